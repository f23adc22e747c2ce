"""The loop through real make, with the real limits and the whole proof."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from answers import HALF_RIGHT_SCORER, ONE_FILE, RIGHT_SCORER, scorer_where, scorer_with
from workspace import PROJECT, SCORER, Workspace, eventually, is_running


def test_a_right_answer_is_green_whatever_lies_around(installed, tmp_path):
    installed.solve().write("random.py", "raise SystemExit('scratch')")
    said = installed.make("test", PYTHONIOENCODING="cp1252", LC_ALL="POSIX", PYTEST_ADDOPTS="-k x")
    assert "\n✓ Proof: check passes all 115,975 patterns\n✓ Proof: score passes all " in said
    assert "\nGreen: 24 of 24 examples pass.\n" in said
    on_windows = installed.run(".venv/bin/python", "-m", "dojo", "spec", PYTHONIOENCODING="cp1252")
    assert "✓  1/1" in on_windows.stdout


def test_lint_flags_what_is_left_in_and_format_tidies(installed):
    installed.append(SCORER, "import os\nx=1\n")
    assert "make format" in installed.make("lint", green=False)
    installed.make("format", "lint")
    installed.append(SCORER, "print(x)\nbreakpoint()\n")
    said = installed.make("lint", green=False)
    assert "`print` found" in said
    assert "`breakpoint` used" in said


@pytest.mark.parametrize(
    "arguments", [["spec", "ARGS=-k alarm"], ["check", "HIDDEN=ALTEN", "GUESS=alarm"]]
)
def test_a_breakpoint_stops(installed, arguments):
    installed.solve(scorer_with("breakpoint()"))
    assert "'alarmALTEN'" in installed.make(*arguments, stdin="p guess + hidden\nc\n")


@contextmanager
def watching(workspace):
    """Yield a function that returns what make watch prints, up to a line with some words."""

    def until(words):
        lines = []
        while not lines or words not in lines[-1]:
            lines.append(watch.stdout.readline())
            assert lines[-1], lines
        return "".join(lines)

    signal.alarm(120)  # a line that never comes would otherwise hang the test run
    with workspace.start("watch", start_new_session=True) as watch:
        try:
            yield until
        finally:
            os.killpg(watch.pid, signal.SIGTERM)
            signal.alarm(0)


def test_watch_gives_the_light_of_make_test_and_a_save_ends_the_last_run(installed):
    says_so = "open('../stuck', 'w').close(); __import__('time').sleep(1)"
    with watching(installed.solve(scorer_with(f"while guess == 'AAAAA': {says_so}"))) as until:
        assert eventually((installed.root.parent / "stuck").exists)
        installed.write(SCORER, "def oops(:")
        assert "Proof" not in until("Amber: ")
        until("Watching")
        installed.make("turn")
        until("Björn Test is driving")
        installed.write("tests/test_ours.py", "def test_it(): assert 1 == 2")
        installed.solve(scorer_where(check="if guess == 'spiro': breakpoint()"))
        said = until("Red: 1 test fails.")
        assert said.count("make watch skips a breakpoint.") == 1


def test_watch_follows_replaced_files_and_ignores_what_a_run_writes(fresh, tools, tmp_path):
    fresh.with_tools(tools).start_rules(1).write(SCORER, HALF_RIGHT_SCORER)
    writes = "import time\ndef test_it(): open('tests/out.txt', 'w').write(str(time.time()))"
    fresh.write("tests/test_ours.py", writes)
    with watching(fresh) as until:
        assert "Green: 9 of 24" in until("Watching")
        assert fresh.tags_left == 16
        for _ in range(2):
            shutil.copy(fresh.root / "pyproject.toml", tmp_path / "saved")
            (tmp_path / "saved").rename(fresh.root / "pyproject.toml")
            assert until("Watching").count("Green: 9 of 24") == 1
        (fresh.root / "features").rename(tmp_path / "features")
        assert "Green" not in until("Red: 24 given examples were removed.")
        shutil.copytree(tmp_path / "features", fresh.root / "features")
        until("Green: ")
        fresh.start_rules(4)
        until("Red: 2 examples fail.")


@pytest.mark.parametrize(
    ("command", "fact"),
    [("test", f"KeyboardInterrupt\n  at {SCORER}:"), ("turn", "The turn is not recorded")],
)
def test_ctrl_c_ends_code_that_waits_and_records_no_turn(installed, tmp_path, command, fact):
    desk = Workspace(tmp_path)
    tells = f"import os, time; print(os.getpid(), file=open('{tmp_path}/pid', 'a'), flush=True)"
    installed.solve(scorer_with(f"{tells}; time.sleep(600)"))
    desk.write("pid", "")
    with installed.start(command, start_new_session=True, stderr=subprocess.STDOUT) as make:
        assert eventually(lambda: desk.read("pid"))
        os.killpg(make.pid, signal.SIGINT)
        said = make.stdout.read()
    assert fact in said
    assert not is_running(desk.read("pid").strip())
    assert installed.git("rev-list", "--count", "HEAD") == "1"


def test_only_and_args_run_a_part_which_has_no_light(installed):
    installed.write(SCORER, RIGHT_SCORER)
    said = installed.make("test", "ONLY=PICK", green=False)
    assert "4 of 24 examples were selected, and 0 passed.\n\nNext: features/brief/5_" in said
    assert "4 of 24 examples were selected, and 4 passed" in installed.make("spec", "ONLY=3")
    said = installed.make("spec", "ONLY=9", green=False)
    assert ("ONLY=9 matches none" in said, said.count(".feature")) == (True, 5)
    installed.write("tests/test_ours.py", "def test_ours():\n    assert 1 + 1 == 3\n")
    assert "1 passed, 24 deselected" in installed.make("test", "ARGS=-k alarm -x")
    assert "assert (1 + 1) == 3" in installed.make("test", "ARGS=tests/test_ours.py", green=False)
    said = installed.make("spec", "ARGS=-k alarm -v --gherkin-terminal-reporter")
    assert "Feature: Repeated letters" in said
    assert "24 deselected" in installed.make("spec", "ARGS=-k no_such_name", green=False)
    assert "Write ONLY=, and not only=." in installed.make("test", "only=3", green=False)


def test_a_team_with_no_feature_file_is_fine(new_starter, tmp_path):
    bare = new_starter(tmp_path / "ours", "none")
    shutil.rmtree(bare.root / "features")
    bare.write(SCORER, ONE_FILE.replace('"".join(marks)', '"....."'))

    def dojo(command):  # the shared .venv has another starter's judge
        return bare.run(sys.executable, "-I", "-m", "dojo", command).stdout

    assert "Red: nothing is started.\n\nNext: write a scenario or a unit test.\n" in dojo("test")
    bare.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\n"
        "def test_it(): assert Wordle('ALTEN').check('spiro') == '.....'",
    )
    assert "is recorded, driven by Ann Test.\nGreen: " in dojo("turn")
    assert "Known bugs: 0 of 12 caught" in dojo("bugs")


def test_here_an_untested_branch_is_red(project):
    project.with_tools(PROJECT / ".venv")
    project.write("src/wordle_kata/extra.py", "def unused():\n    return 'never'\n")
    said = project.make("test", green=False)
    assert "✗ Coverage: 99%" in said
    assert "src/wordle_kata/extra.py:2 never runs\n\nRed: coverage is too low." in said
    assert "PASSED" in project.make("spec", "ARGS=-v").partition("words_share_no_letter")[2][:20]
