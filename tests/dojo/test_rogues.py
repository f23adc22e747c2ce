"""Wrong answers and shortcuts that must each be red, and right answers that must be green."""

import re

import pytest
from answers import (
    ONE_FILE,
    ONE_PASS_SCORER,
    RIGHT_PICKER,
    RIGHT_SCORER,
    SCORE_FROM_CHECK,
    scorer_where,
    scorer_with,
)
from workspace import PICKER, PROJECT, REPEATS, SCORER

PICKING = "features/brief/5_pick_a_word.feature"
SPENDS_ON_SELF = """\
if guess.upper() != self.hidden.upper():
            self.used = True
        elif self.used:
            return "....N"\
"""
WRONG_BEYOND_THE_EXAMPLES = {
    "one pass": (ONE_PASS_SCORER, "A A A A B guess A A A B B", "right place has priority"),
    "a guess changes the game": (
        scorer_where(start="self.used = False", check=SPENDS_ON_SELF).replace(
            "elif self.used", "elif self.used is True"
        ),
        "before guess",
        "A guess must not change the game",
    ),
    "the hidden word is on the class": (
        RIGHT_SCORER.replace("self.hidden = hidden", "Wordle.hidden = hidden"),
        "before another game starts, with hidden",
        "One game must not change another",
    ),
    "results are remembered by the guess": (
        scorer_where(
            check="if set(guess) <= set('AB'): self.hidden = seen.setdefault(guess, self.hidden)"
        )
        + "seen = {}\n",
        "before guess AAAAA in another game",
        "One game must not change another",
    ),
    "Z is special": (scorer_with("hidden = hidden.replace('Z', '_')"), "Z", "from A to Z"),
    "a small q is special": (scorer_where(check="guess = guess.replace('q', 'k')"), "q", "case"),
    "score knows five letters only": (
        scorer_where(score="results = results[:5]"),
        "score breaks the rule",
        "any length",
    ),
    "exit for one repeated letter": (
        scorer_where(check="if len(set(guess)) == 1: exit()"),
        "hidden AAAAA, guess AAAAA SystemExit",
        "have a result",
    ),
}


@pytest.mark.parametrize(
    ("scorer", "case", "part"), WRONG_BEYOND_THE_EXAMPLES.values(), ids=WRONG_BEYOND_THE_EXAMPLES
)
def test_the_proof_refutes_what_the_examples_let_through(starter, scorer, case, part):
    said = " ".join(starter.solve(scorer).make("test", green=False).split())
    assert "✓ 24 of 24 examples pass: 24 given, 0 added ✗ Proof: " in said
    assert case in said.partition("✗ Proof")[2]
    assert part in said
    assert "Write it as an example" in said
    assert "spoilers" not in said


RIGHT = {
    "check from score": RIGHT_SCORER,
    "score from check, with a Counter": ONE_FILE + SCORE_FROM_CHECK,
    "six guesses, and none after a win": scorer_where(
        start="self.left = 6",
        check="assert self.left; self.left = 0 if guess == self.hidden else self.left - 1",
    ),
    "refuses all but A to Z": scorer_with("assert (guess + hidden).encode().isalpha()"),
}


@pytest.mark.parametrize("scorer", RIGHT.values(), ids=RIGHT)
def test_a_right_answer_is_green(starter, scorer):
    said = starter.solve(scorer).make("test")
    assert "✓ Proof: check and score follow the rule on all 115,975 patterns" in said
    assert "The features catch 5 of 12" in starter.make("bugs", green=False)


def test_the_proof_does_not_wait_for_the_other_functions(starter):
    starter.write(SCORER, ONE_FILE + "def score(): pass")
    assert "✓ Proof: check follows the rule on all 115,975 patterns; score waits" in starter.make(
        "test", green=False
    )


def test_a_scorer_too_slow_for_the_brief_is_not_waited_for(starter):
    starter.solve(scorer_where(check="import time; time.sleep(0.011)"))
    assert "check is too slow to prove" in starter.make("test", green=False)


def test_a_picker_that_needs_a_seed_is_red(solved):
    solved.write(PICKER, RIGHT_PICKER.replace("(rng or random)", "rng"))
    assert "20 of 24" in solved.make("test", green=False)


def test_a_deleted_file_does_not_pass_and_can_be_put_back(solved):
    (solved.root / PICKING).unlink()
    said = solved.make("test", green=False)
    assert "✗ 20 of 24 examples pass: 24 given (4 of them gone), 0 added" in said
    solved.make("turn")
    assert "Kata-Examples: 20/24" in solved.git("log", "-1")
    solved.run("sh", "-c", re.search("back with: (.*)", said)[1])
    assert "✓ 24 of 24" in solved.make("spec")


def test_a_given_row_that_is_made_easier_is_named(solved):
    solved.replace(REPEATS, "| SIREN  | AGREE | ..RE. ", "| SIREN  | SIREN | SIREN ")
    said = solved.make("test", green=False)
    assert "24 of 25 examples pass: 24 given (1 of them gone), 1 added" in said
    assert f"The first was {REPEATS}:16:" in said
    assert 'When I guess "AGREE"' in said


def test_renaming_reordering_and_rewording_cost_nothing_and_rows_count_as_added(solved):
    solved.replace(REPEATS, "SIEGE has two Es", "two of them")
    solved.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n" * 7)
    (solved.root / REPEATS).rename(solved.root / "features/0_ours.feature")
    assert "✓ 31 of 31 examples pass: 24 given, 7 added" in solved.make("spec")


NO_CHECKS = """\
from pytest_bdd import parsers, then, when
@when(parsers.re("I pick.*"))
@then(parsers.re("the word is.*|it is refused"))
def anything(): pass
"""
PASSES_ALL = """\
import pytest
@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(): return True
"""
SHORTCUTS = {
    "tests/steps/ours.py": NO_CHECKS,
    "tests/steps/picking.py": NO_CHECKS,
    "tests/conftest.py": PASSES_ALL,
    "tests/steps/test_features.py": "",
    "pytest.ini": "[pytest]\naddopts = -k 'not word'",
}


@pytest.mark.parametrize("path", SHORTCUTS)
def test_the_teams_steps_and_settings_fake_nothing(starter, path):
    starter.write(SCORER, RIGHT_SCORER)
    starter.write(path, SHORTCUTS[path])
    starter.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n" * path.endswith("ours.py"))
    assert re.search("✗ (20 of 24|21 of 25) examples", starter.make("test", green=False))


def test_another_solution_on_the_path_is_not_judged(starter):
    elsewhere = {"PYTHONPATH": str(PROJECT / "src")}
    assert "0 of 24" in starter.make("spec", green=False, **elsewhere)
    assert "0 of 24" in starter.make("turn", **elsewhere)
    (starter.root / "src/wordle_kata/__init__.py").unlink()
    assert "There is no src/wordle_kata/__init__.py" in starter.make("spec", green=False)


def test_old_bytecode_is_not_judged(solved):
    solved.python("-m", "compileall", "--invalidation-mode=unchecked-hash", "src")
    solved.replace(SCORER, '"incorrect": "."', '"incorrect": "_"')
    assert solved.make("check", "HIDDEN=ALTEN", "GUESS=alert") == "ALe_t\n"


@pytest.mark.parametrize("target", ["spec", "test", "bugs", "mutate"])
def test_code_that_ends_the_run_is_red(starter, target):
    starter.solve(scorer_where(check="import os; os._exit(0)"))
    said = starter.make(target, green=False)
    assert "The code ended the run itself" in said
    assert "(ALTEN / spiro)" in said
