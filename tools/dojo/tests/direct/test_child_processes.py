"""Code that never returns is stopped, with its line, and nothing outlives its command."""

import os
import runpy
from functools import partial
from pathlib import Path

import pytest
from workspace import SCORER, Workspace, eventually, is_running

from dojo.support.errors import DojoError
from dojo.support.limits import limits
from dojo.support.supervisor import Child
from dojo.support.supervisor_child import import_answer

pytestmark = pytest.mark.usefixtures("measured_children")
DOING = "from dojo.support.limits import watchdog; import os, time; watchdog.doing('a task')\n"


@pytest.fixture
def folder(tmp_path, short_limits):
    """Its name has what faulthandler escapes, and what it does not, as a path on Windows has."""
    return Workspace(tmp_path / "C:\\Users\\Zoë")


def job(folder, code):
    folder.write(
        SCORER, f"{DOING}{code}\nraise __import__('dojo').support.failure.DojoError('done')"
    )
    return partial(runpy.run_path, str(folder.root / SCORER))


def ending(folder, code):
    with pytest.raises(DojoError) as error, Child(job(folder, code), folder.root) as child:
        child.result()
    return str(error.value)


@pytest.mark.parametrize("code", ["while True: pass", "sum(iter(int, 1))", "time.sleep(60)"])
def test_an_endless_loop_is_shown_with_its_line_and_task(folder, code):
    assert ending(folder, code) == (
        f"The code did not finish in 0.5 s, and was stopped.\n  at {SCORER}:2  {code}\n"
        "  during a task"
    )


def test_the_limit_is_for_one_task_and_not_for_the_run(folder):
    assert ending(folder, "for _ in range(8): watchdog.doing('more'); time.sleep(0.1)") == "done"


def test_code_that_gets_little_of_the_processor_gets_more_time(folder, monkeypatch):
    monkeypatch.setattr(limits, "processor_seconds", 1.5)
    busy_laptop = (
        "for _ in range(20):\n    end = time.process_time() + 0.005\n"
        "    while time.process_time() < end: pass\n    time.sleep(0.04)"
    )
    assert ending(folder, busy_laptop) == "done"


def test_the_limit_waits_for_a_debugger(folder):
    assert ending(folder, "__name__ = 'pdb'; time.sleep(0.8)") == "done"


@pytest.mark.parametrize("item", ["'x' * 100_000 + str(len(kept))", "[len(kept)] * 40"])
def test_memory_has_a_cap(folder, monkeypatch, item):
    monkeypatch.setattr(limits, "megabytes", 300)
    monkeypatch.setattr(limits, "example_seconds", 20)
    assert ending(folder, f"kept = []\nwhile True: kept.append({item})").startswith(
        f"The code used more than 300 MB of memory, and was stopped.\n  at {SCORER}:3  while"
    )


def test_one_request_for_too_much_memory_is_refused(folder):
    assert ending(folder, "bytearray(3 * 10**9)").startswith(f"MemoryError\n  at {SCORER}:2")


def test_code_that_ends_the_process_has_no_result(folder):
    assert ending(folder, "os._exit(0)") == (
        "The code ended the run itself, with status 0.\n  during a task"
    )


def test_input_is_explained(folder):
    assert "The guess is the parameter of check.\n  at src/" in ending(folder, "input('Guess? ')")


@pytest.mark.parametrize(
    "rest", ['"Invalid input(s)")', '"Invalid")  # not input()', '"Invalid",\n)']
)
def test_the_word_input_in_a_string_or_a_comment_is_not_a_call(folder, rest):
    assert ending(folder, f"raise ValueError({rest}").startswith("ValueError: Invalid")


def test_another_solution_on_the_path_is_not_imported(folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[4] / "src"))
    folder.write(SCORER, "")
    with pytest.raises(DojoError) as error, Child(import_answer, folder.root) as child:
        child.result()
    assert str(error.value) == "There is no src/wordle_kata/__init__.py."


def test_processes_and_temporary_files_end_with_the_child(folder):
    code = (
        "import subprocess, tempfile; other = subprocess.Popen(['sleep', '600'])\n"
        "print(os.getpid(), other.pid, tempfile.mkdtemp(), file=open('half', 'w'), flush=True)\n"
        "os.rename('half', 'left'); watchdog.doing('waiting', 60); time.sleep(60)"
    )
    with Child(job(folder, code), folder.root):
        assert eventually((folder.root / "left").exists)
    *processes, temporary = folder.read("left").split()
    assert eventually(lambda: not any(map(is_running, processes)))
    assert not os.access(temporary, os.F_OK)
