"""The commands of the loop, called on a real starter."""

import re
import sys

import pytest
from answers import HALF_RIGHT_SCORER, ONE_PASS_SCORER, scorer_with
from workspace import REPEATS, SCORER

from dojo.judge.finding import Catch, Finding, Status, Survivors
from dojo.judge.judge import _Judge
from dojo.loop.round_two import bugs_report, mutants_report


def test_a_step_is_green_and_explains_one_example_and_a_regression_is_red(starter, dojo):
    starter.write(SCORER, HALF_RIGHT_SCORER)
    assert dojo("test", status=1).endswith(
        "· 9 of 24 examples pass: 24 given, 0 added\n\n"
        "Green: nothing is broken. 9 of 24 pass, 15 to do.\n"
        "Refactor now, or take the next example. (make ends with an error until all pass.)\n\n"
        f"Next: {starter.line_of(REPEATS, 'alarm')}  The right place takes priority\n"
        "  hidden    A L T E N\n"
        "  guess     a l a r m\n"
        "  expected  A L . . .\n"
        "  got       A L a . .\n"
        "                ^\n"
        "  because   the first A takes ALTEN's only A\n\n"
        "Ann Test is driving the first turn. Hand over with make turn after 5 minutes.\n"
    )
    starter.replace(SCORER, "hidden.upper()", "hidden")
    said = dojo("spec", status=1)
    assert "3/5  BROKEN: The case of the guess" in said
    assert "Red:" not in said


def test_the_proof_is_explained_as_soon_as_check_passes_its_examples(starter, dojo):
    starter.write(
        SCORER, ONE_PASS_SCORER.replace("    if len(guess)", "    1 / 0\n    if len(guess)")
    )
    said = dojo("test", status=1)
    assert "\nRed: the proof fails. 12 of 24 pass, 12 to do.\n" in said
    assert "\nNext: The proof: check breaks the rule for hidden AAAAB, guess AAABB\n" in said


def test_a_proof_that_ends_the_run_fails_with_its_words(starter, dojo):
    starter.solve(scorer_with("if guess == 'AAAAA': import os; os._exit(0)"))
    assert "during check with hidden AAAAA, guess AAAAA" in dojo("test", status=1)


def test_print_shows_a_sample_when_green_and_the_next_examples_when_red(starter, dojo):
    starter.solve(scorer_with("print(f'saw {guess}\\n' * 2000)"))
    said = dojo("spec")
    assert said.startswith("saw spiro\n")
    assert len(said.splitlines()) < 60
    starter.solve(scorer_with("print('saw', guess); guess = guess.replace('AG', 'IG')"))
    said = dojo("spec", status=1)
    assert "  printed:\n    saw AGREE\n" in said
    assert "saw JEWEL" not in said


def test_check_prints_a_result_or_a_refusal(solved, dojo):
    assert dojo("check", "ALTEN", "alert") == "ALe.t\n"
    solved.solve(scorer_with("import wordle_kata; raise wordle_kata.InvalidWordError('No.')"))
    assert dojo("check", "ALTEN", "alert", status=2) == "No.\n"
    assert dojo("check", "", "", status=1).startswith("Error: Give two words")


@pytest.mark.parametrize(
    ("command", "scorer", "said"),
    [
        ("bugs", HALF_RIGHT_SCORER, "Known bugs are not measured until the examples pass. See"),
        ("mutate", "import os; os._exit(0)", "The code ended the run itself"),
    ],
)
def test_round_two_says_why_it_cannot_start(starter, dojo, command, scorer, said):
    starter.solve(scorer)
    assert f"Error: {said}" in dojo(command, status=1)


def test_bugs_names_the_mistake_and_two_words_and_leaves_the_result_to_the_team():
    catches = [Catch("one", "Oh.", "A / b", "C / d  here:1"), Catch("another", "Ah.", "E / f")]
    assert bugs_report(Finding("Known bugs", Status.MEASURED, "1 of 2 caught", {}, catches)) == (
        "✓ one      caught by C / d  here:1\n✗ another  missed; try E / f\n    Ah.\n\n"
        "• Known bugs: 1 of 2 caught\n"
        "Take a hidden word / guess from above, work out its result, and test that."
    )


def test_survivors_fit_one_screen():
    lines = [Survivors(f"a.py:{n}", "a + 1", ["a - 1", "a + 2"]) for n in range(30)]
    said = mutants_report(Finding("Mutants", Status.MEASURED, "0 of 60 killed", {}, lines))
    assert said.startswith("✗ a.py:0  a + 1\n    2 survivors, such as: a - 1\n")
    assert "... and 22 more lines of code; make review shows them all\n• Mutants: 0 of 60" in said
    assert len(said.splitlines()) <= 24


def test_a_run_that_is_cut_short_in_the_proof_still_updates_what_is_solved(
    solved, dojo, monkeypatch
):
    def ctrl_c(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(_Judge, "_prove", ctrl_c)
    dojo("test", status=130)
    solved.write(SCORER, HALF_RIGHT_SCORER)
    assert "BROKEN" in dojo("spec", status=1)


def test_a_tool_that_does_not_load_gets_one_line(starter, dojo, monkeypatch):
    monkeypatch.setitem(sys.modules, "watchfiles", None)
    assert re.fullmatch(r"Error: .*watchfiles.*To install again.*\n", dojo("watch", status=1))


def test_only_the_commands_that_run_pytest_take_its_arguments(starter, dojo):
    assert "unrecognized arguments: -k" in dojo("bugs", "-k", status=2)
