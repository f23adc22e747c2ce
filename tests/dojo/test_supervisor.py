"""Code that never returns is stopped, and nothing outlives its command."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from answers import scorer_where, scorer_with
from workspace import SCORER

FOR_EVER = "while True: pass"


@pytest.mark.parametrize(
    ("code", "arguments", "words"),
    [
        (FOR_EVER, ["spec"], "(ALTEN / spiro)"),
        ("sum(iter(int, 1))", ["check", "HIDDEN=ALTEN", "GUESS=alert"], "ALTEN, guess alert"),
        ("while guess == 'AABBB': __import__('time').sleep(1)", ["test"], "AAAAA, guess AABBB"),
    ],
    ids=["in an example", "inside C", "asleep, in the proof"],
)
def test_an_endless_loop_is_shown_with_its_words_and_line(starter, code, arguments, words):
    said = starter.solve(scorer_with(code)).make(*arguments, green=False)
    assert "did not finish in time" in said
    assert f"at {starter.line_of(SCORER, code)}  {code}" in said
    assert words in said


def test_an_endless_import_does_not_block_the_hand_over(starter):
    starter.write(SCORER, "while True: print('again')")
    assert "during the import of wordle_kata" in starter.make("turn")
    assert starter.git("log", "-1").endswith("Kata-Examples: unknown")


def test_the_limit_is_for_one_example_and_not_for_the_run(starter):
    starter.solve(scorer_where(check="import time; time.sleep(0.9)"))
    assert "24 of 24" in starter.make("spec")


def test_a_unit_test_may_take_longer_than_an_example(solved):
    solved.write("tests/test_ours.py", "import time\ndef test_slow(): time.sleep(10)")
    assert "Tests: 1 of 1 pass" in solved.make("test")


def test_the_leftovers_of_other_test_runs_are_not_cleared_on_a_teams_time(solved):
    solved.write(
        "tests/test_ours.py", "def test_it(tmp_path): assert 'pytest-of' not in str(tmp_path)"
    )
    assert "Tests: 1 of 1 pass" in solved.make("test")


def test_code_that_gets_little_of_the_processor_gets_more_time(starter):
    busy_laptop = (
        "import time\nfor _ in range(90):\n    end = time.process_time() + 0.01\n"
        "    while time.process_time() < end: pass\n    time.sleep(0.09)\n"
    )
    starter.solve().append(SCORER, busy_laptop)
    assert starter.make("check", "HIDDEN=ALTEN", "GUESS=alert") == "ALe.t\n"


@pytest.mark.parametrize(
    "arguments", [["spec", "ARGS=-k alarm"], ["check", "HIDDEN=ALTEN", "GUESS=alarm"]]
)
def test_a_breakpoint_stops_and_the_limit_waits(starter, arguments):
    starter.solve(scorer_with("breakpoint()"))
    with starter.start(*arguments, stdin=subprocess.PIPE) as make:
        time.sleep(11)
        said, _ = make.communicate("p guess + hidden\nc\n")
    assert ("'alarmALTEN'" in said, make.returncode) == (True, 0)


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and " Z " not in status.read_text()


def eventually(condition):
    return any(condition() or time.sleep(0.05) for _ in range(100))


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL])
def test_nothing_outlives_its_command(starter, ending):
    starts_another = "import os, subprocess; other = subprocess.Popen(['sleep', '600'])"
    tells = "print(os.getpid(), other.pid, file=open('pids', 'a'), flush=True)"
    starter.solve(scorer_with(f"{starts_another}; {tells}; sum(iter(int, 1))"))
    starter.write("pids", "")
    with starter.start("turn", start_new_session=True) as make:
        while make.poll() is None and not starter.read("pids"):
            time.sleep(0.05)
        os.killpg(make.pid, ending)
    assert eventually(lambda: not any(map(is_running, starter.read("pids").split())))
