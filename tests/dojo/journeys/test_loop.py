"""The loop through real make, with the real limits and the whole proof."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from answers import ONE_FILE, RIGHT_SCORER, scorer_where, scorer_with
from workspace import PROJECT, SCORER, Workspace, eventually, is_running


def test_a_right_answer_is_green_whatever_lies_around(installed, tmp_path):
    installed.solve().write("random.py", "raise SystemExit('scratch')")
    said = installed.make("test", PYTHONIOENCODING="cp1252", LC_ALL="POSIX")
    assert "\n✓ Proof: check passes all 115,975 patterns; score passes all 115,975 " in said
    assert "\nGreen: nothing is broken. 24 of 24 pass.\n" in said
    on_windows = installed.run(".venv/bin/python", "-m", "dojo", "spec", PYTHONIOENCODING="cp1252")
    assert "✓ 24 of 24" in on_windows.stdout


def test_plain_pytest_runs_the_examples_and_stops_for_one_that_would_not_run(installed, tmp_path):
    (tmp_path / "link").symlink_to(installed.solve().root)
    as_an_editor_does = [".venv/bin/python", "-m", "pytest", ".", f"--rootdir={tmp_path / 'link'}"]
    assert "24 passed" in installed.run(*as_an_editor_does).stdout
    installed.write("features/new.feature", "@skip\nFeature: A\nScenario: B\nThen it is refused")
    run = installed.run(*as_an_editor_does)
    assert (run.returncode, "features/new.feature:1  @skip hides" in run.stdout) == (4, True)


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


def test_watch_gives_the_verdict_of_make_test_and_a_save_ends_the_last_run(installed):
    def until(words):
        lines = []
        while not lines or words not in lines[-1]:
            lines.append(watch.stdout.readline())
            assert lines[-1], lines
        return "".join(lines)

    signal.alarm(120)  # a line that never comes would otherwise hang the test run
    stuck_in_the_proof = "while guess == 'AAAAA': __import__('time').sleep(1)"
    with installed.solve(scorer_with(stuck_in_the_proof)).start(
        "watch", start_new_session=True
    ) as watch:
        try:
            until("✓ 24 of 24")
            installed.write(SCORER, "def oops(:")
            assert until("Amber: ").count("\n") < 3  # and nothing from the proof
            until("Watching")
            installed.make("turn")
            until("Björn Test is driving")
            installed.write("tests/test_ours.py", "def test_it(): assert 1 == 2")
            installed.solve(scorer_where(check="if guess == 'spiro': breakpoint()"))
            said = until("Red: 1 test of yours fails.")
            assert said.count("A breakpoint cannot stop here.") == 1
            assert "Coverage" not in said
        finally:
            os.killpg(watch.pid, signal.SIGTERM)
            signal.alarm(0)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_nothing_outlives_a_turn_that_is_cut_short(installed, tmp_path, ending):
    desk = Workspace(tmp_path)
    starts_another = "import os, subprocess; other = subprocess.Popen(['sleep', '600'])"
    tells = f"print(os.getpid(), other.pid, file=open('{tmp_path}/pids', 'a'), flush=True)"
    installed.solve(scorer_with(f"{starts_another}; {tells}; sum(iter(int, 1))"))
    desk.write("pids", "")
    with installed.start("turn", start_new_session=True, stderr=subprocess.STDOUT) as make:
        assert eventually(lambda: desk.read("pids"))
        os.killpg(make.pid, ending)
        assert ("The turn is not recorded" in make.stdout.read()) == (ending == signal.SIGINT)
    assert eventually(lambda: not any(map(is_running, desk.read("pids").split())))
    assert installed.git("rev-list", "--count", "HEAD") == "1"


def test_only_and_args_run_a_part_which_has_no_light(installed):
    installed.write(SCORER, RIGHT_SCORER)
    said = installed.make("test", "ONLY=PICK", green=False)
    assert "partial: 4 of 24 examples ran, and 0 passed\n\nNext: features/brief/5_" in said
    assert "partial: 4 of 24 examples ran, and 4 passed" in installed.make("spec", "ONLY=3")
    said = installed.make("spec", "ONLY=9", green=False)
    assert ("ONLY=9 matches no feature" in said, said.count(".feature")) == (True, 5)
    installed.write("tests/test_ours.py", "def test_ours():\n    assert 1 + 1 == 3\n")
    assert "partial: 1 of 24" in installed.make("test", "ARGS=-k alarm -x")
    said = installed.make("test", "ARGS=tests/test_ours.py", green=False)
    assert "expected  3\n  got       2" in said
    assert "partial: 0 of 24" in installed.make("spec", "ARGS=-k no_such_name", green=False)


def test_a_team_with_no_feature_file_is_fine(new_starter, tmp_path):
    bare = new_starter(tmp_path / "ours", "none")
    shutil.rmtree(bare.root / "features")
    bare.write(SCORER, ONE_FILE.replace('"".join(marks)', '"....."'))

    def dojo(command):  # the shared .venv has another starter's judge
        return bare.run(sys.executable, "-I", "-m", "dojo", command).stdout

    assert "Red: nothing passes yet.\nWrite a first test.\n" in dojo("test")
    bare.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\n"
        "def test_it(): assert Wordle('ALTEN').check('spiro') == '.....'",
    )
    assert "is recorded, driven by Ann Test: 1 of 1 tests pass\nGreen: " in dojo("turn")
    assert "Known bugs: 0 of 12 caught" in dojo("bugs")


def test_here_an_untested_branch_is_red_and_the_plugin_of_windows_does_no_harm(project):
    project.with_tools(PROJECT / ".venv")
    assert "72 of 72 examples ran, and 72 passed" in project.make(
        "spec", "ARGS=-p terminalprogress"
    )
    project.write("src/wordle_kata/extra.py", "def unused():\n    return 'never'\n")
    said = project.make("test", green=False)
    assert "✗ Coverage: 99%" in said
    assert "src/wordle_kata/extra.py:2 never runs\n\nRed: coverage is too low." in said
