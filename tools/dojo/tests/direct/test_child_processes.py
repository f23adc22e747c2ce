"""Code that never returns is stopped, with its line."""

import os
import sys
from tempfile import mkdtemp

import pytest
from workspace import PROJECT, SCORER, Workspace

from dojo.support.answer import import_answer
from dojo.support.child import in_a_child
from dojo.support.errors import DojoError
from dojo.support.limits import limits
from dojo.support.terminal import one_line

pytestmark = pytest.mark.usefixtures("measured_children")
INIT = "src/wordle_kata/__init__.py"


@pytest.fixture
def folder(tmp_path, short_limits):
    return Workspace(tmp_path)


def ending(folder, code, seconds=0):
    folder.write(INIT, f"import os, time\n{code}\nraise ValueError('done')")
    with pytest.raises(DojoError) as error:
        in_a_child(import_answer, folder.root, seconds)
    return str(error.value).removeprefix("The code does not import. ")


def test_an_endless_loop_is_shown_with_its_line_even_if_it_catches_every_exception(folder):
    code = "while True:\n    try: any(False for _ in iter(int, 1))\n    except Exception: pass"
    assert ending(folder, code).startswith(
        f"The code did not finish in 0.4 s, and was stopped.\n  at {INIT}:3  try:"
    )


SLOW_TO_END = """\
try:
    any(False for _ in iter(int, 1))
finally:
    until = time.process_time() + 0.15
    while time.process_time() < until: pass"""


def test_what_follows_a_stop_is_not_stopped_again(folder):
    assert ending(folder, SLOW_TO_END).endswith(f"at {INIT}:3  any(False for _ in iter(int, 1))")


def test_time_in_which_the_code_waits_does_not_count(folder):
    assert ending(folder, "time.sleep(0.6)").startswith("ValueError: done")


@pytest.mark.parametrize("code", ["sum(iter(int, 1))", "time.sleep(60)"])
def test_a_child_that_sleeps_or_is_stuck_inside_c_has_a_limit_by_the_clock(folder, code):
    assert ending(folder, code, seconds=1) == (
        f"The run did not finish in 1 s, and was stopped.\n  at {INIT}:2  {code}"
    )


def test_memory_has_a_cap(folder, monkeypatch):
    monkeypatch.setattr(limits, "megabytes", 400)
    monkeypatch.setattr(limits, "example_seconds", 20)
    code = "kept = []\nwhile True: kept.append('x' * 100_000 + str(len(kept)))"
    assert ending(folder, code).startswith(
        f"The code used more than 400 MB of memory, and was stopped.\n  at {INIT}:3  while"
    )


def test_one_request_for_too_much_memory_is_refused(folder):
    assert ending(folder, "bytearray(3 * 10**9)").startswith(f"MemoryError\n  at {INIT}:2")


def test_code_that_ends_the_process_has_no_result(folder):
    assert ending(folder, "os._exit(0)") == "The code ended the run itself, with status 0."


def test_a_failure_has_paths_from_the_top_folder(folder):
    said = ending(folder, "open(os.path.abspath('tests/words.txt'))")
    assert said.startswith("FileNotFoundError: [Errno 2] No such file or directory: 'tests/words")


def test_another_solution_on_the_path_is_not_imported(folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "src"))
    folder.write(SCORER, "")
    with pytest.raises(DojoError, match=f"^There is no {INIT}"):
        in_a_child(import_answer, folder.root)


def test_temporary_files_end_with_the_child(folder):
    assert not os.access(in_a_child(mkdtemp, folder.root), os.F_OK)


def test_the_folder_of_the_tools_is_shortened_too():
    assert one_line(f"({sys.prefix}/lib/a.py)") == "(.venv/lib/a.py)"
