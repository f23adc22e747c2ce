"""The commands of the loop, called on a real starter."""

import os
import re
import sys

import pytest
from answers import HALF_RIGHT_SCORER, ONE_PASS_SCORER, RIGHT_SCORER, scorer_with
from logs import logged
from prepared import run_of
from workspace import FIRST, PROJECT, REPEATS, SCORER

from dojo.checks.survivors import Survivors
from dojo.checks.wrong_scorers import WRONG_SCORERS
from dojo.loop.bugs_and_mutants import bugs_report, mutants_report
from dojo.loop.next_step import what_next
from dojo.loop.watch import polled_saves
from dojo.loop.whole_run import add_warnings_and_proofs
from dojo.run.pass_or_fail import colour_of
from dojo.support.check_outcome import CheckOutcome, Status


@pytest.mark.usefixtures("measured_children")
def test_make_next_changes_nothing_while_the_light_is_red(fresh, dojo):
    fresh.start_rules(1)
    said = dojo("next", status=1)
    assert said.startswith("No rule was started, because the light is red.")
    assert f"Next: {FIRST}:17 " in said
    assert fresh.tags_left == 16


def test_a_second_edit_within_one_second_is_not_hidden_by_bytecode(solved, dojo):
    solved.run("python3", "-m", "compileall", "src")
    saved = (solved.root / SCORER).stat()
    solved.replace(SCORER, "a == b", "a != b")
    os.utime(solved.root / SCORER, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert "\nRed: " in dojo("test", status=1)


def test_old_bytecode_and_pytests_variable_change_nothing(solved, dojo, monkeypatch):
    solved.run("python3", "-m", "compileall", "--invalidation-mode=unchecked-hash", "src")
    solved.write(SCORER, HALF_RIGHT_SCORER)
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k spiro")
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "src"))
    assert "13 of 24 pass" in dojo("test", status=1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def oops(:", "SyntaxError: invalid syntax"),
        ("exit(0)", "The code called exit()"),
        ("while True: pass", "The code did not finish in 0.4 s"),
    ],
)
def test_code_that_does_not_import_is_amber_with_its_line(starter, dojo, short_limits, code, cause):
    starter.write(SCORER, f"\n{code}")
    said = dojo("test", status=1)
    assert said.startswith(
        f"Amber: the code or the tests cannot run.\n\nNext: fix this error\n  {cause}"
    )
    assert f"at {SCORER}:2  {code}" in said
    assert logged() == ("A", "C")


def test_an_endless_loop_is_amber_even_in_an_example_that_is_to_do(fresh, dojo, short_limits):
    fresh.start_rules(1).solve(scorer_with("while guess == 'JEWEL': pass"))
    said = dojo("test", status=1)
    assert said.startswith("\nAmber: the code does not finish.")
    assert "(SIEGE / JEWEL)" in said
    assert f"at {SCORER}:16  while" in said


def test_code_that_ends_pytest_makes_an_amber_turn(starter, dojo):
    starter.write(SCORER, "import os; os._exit(0)")
    assert "\nAmber: the code or the tests cannot run.\n" in dojo("turn")


def test_check_prints_a_result_or_a_refusal(solved, dojo):
    def check():
        run = solved.run(sys.executable, "-I", "-m", "dojo", "check", "ALTEN", "alert")
        return run.returncode, run.stdout

    assert check() == (0, "ALe.t\n")
    solved.solve(scorer_with("import wordle_kata; raise wordle_kata.InvalidWordError('No.')"))
    assert check() == (2, "No.\n")
    assert dojo("check", "ALTEN", "", status=1).startswith("Error: Give two words")


@pytest.mark.parametrize(
    ("command", "scorer", "said"),
    [
        ("bugs", HALF_RIGHT_SCORER, "An example or a test fails. Run make test"),
        ("mutate", "import os; os._exit(0)", "The tests must run first. The code ended the run"),
    ],
)
def test_bugs_and_mutate_say_why_they_cannot_start(starter, dojo, command, scorer, said):
    starter.solve(scorer)
    assert f"Error: {said}" in dojo(command, status=1)


def test_bugs_gives_the_count_and_the_words_of_three_that_were_missed():
    catches = [(bug, "") for bug in WRONG_SCORERS[:5]]
    catches[0] = (WRONG_SCORERS[0], "an example")
    said = bugs_report(CheckOutcome("Known bugs", Status.MEASURED, "1 of 5 caught", {}, catches))
    assert said.startswith("• Known bugs: 1 of 5 caught\n")
    assert "do not notice 4 of them" in said
    assert re.findall(r"guess (\w+)", said) == ["speed", "siege", "ender"]


def test_survivors_fit_one_screen():
    lines = [Survivors(f"a.py:{n}", "a + 1", ["a - 1", "a + 2"]) for n in range(30)]
    said = mutants_report(CheckOutcome("Mutants", Status.MEASURED, "0 of 60 killed", {}, lines))
    assert said.startswith("✗ a.py:0  a + 1\n    2 survivors, such as: a - 1\n")
    assert "... and 23 more lines of code; make review shows them all\n• Mutants: 0 of 60" in said
    assert len(said.splitlines()) <= 24


def test_a_tool_that_does_not_load_gets_one_line(starter, dojo, monkeypatch):
    monkeypatch.setitem(sys.modules, "watchfiles", None)
    monkeypatch.delitem(sys.modules, "dojo.loop.watch", raising=False)
    assert re.fullmatch(r"Error: .*watchfiles.*to see why pip cannot.\n", dojo("watch", status=1))


def test_only_the_commands_that_run_pytest_take_its_arguments(starter, dojo):
    assert "unrecognized arguments: -k" in dojo("bugs", "-k", status=2)


@pytest.mark.parametrize("command", ["next", "turn", "team"])
def test_in_the_reference_a_command_for_a_team_names_make_kata(fresh, dojo, command):
    (fresh.root / "tools/dojo/src/dojo").mkdir(parents=True)
    said = dojo(command, status=1)
    assert f"make {command} belongs in a starter" in said
    assert "make kata DIR=" in said
    assert fresh.git("status", "--porcelain") == ""


def test_a_red_run_shows_no_coverage_whatever_reports_the_settings_ask_for(starter, dojo):
    reports = '"--cov-report=term-missing", "--cov-report=html"'
    starter.replace("pyproject.toml", '"--tb=short"', reports)
    assert "%" not in dojo("test", status=1)


@pytest.mark.parametrize(
    ("scorer", "row", "is_doubted"),
    [
        (RIGHT_SCORER, "SERVE | refer | rE.er", True),
        (ONE_PASS_SCORER, "ABIDE | erase | ..a.E", False),
        (RIGHT_SCORER, "ÉCOLE | ecole | ECOLE", False),
        (RIGHT_SCORER, "SERVED | refers | ......", False),
    ],
    ids=["right code", "wrong code", "an accent", "six letters"],
)
def test_a_teams_example_is_doubted_only_if_the_proof_speaks_against_it(
    starter, scorer, row, is_doubted
):
    starter.solve(scorer).append(REPEATS, f"| {row} | ours |\n")
    run = run_of(starter, [" / ".join(row.split(" | ")[:2])])
    add_warnings_and_proofs(run)
    assert colour_of(run) == "red"
    assert ("passes the proof, so this example may be wrong" in what_next(run)) == is_doubted


def test_where_watch_must_poll_it_sees_each_save_once_and_nothing_else(fresh, monkeypatch):
    monkeypatch.setattr("dojo.loop.watch.SECONDS_BETWEEN_POLLS", 0)
    saves = polled_saves()
    next(saves)
    for path in ".venv/lib/a.py", "build/runs.jsonl", "README.md":
        fresh.write(path, "")
    assert not next(saves)
    for path in SCORER, "pytest.ini":
        fresh.write(path, "")
        assert (next(saves), next(saves)) == (True, False)
    (fresh.root / "pytest.ini").unlink()
    assert (next(saves), next(saves)) == (True, False)
