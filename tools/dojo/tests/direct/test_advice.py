"""A team that does exactly what a message says gets further."""

import re
import shutil

import pytest
from answers import ONE_PASS_SCORER, RIGHT_PICKER, RIGHT_SCORER, scorer_where
from workspace import PICKER, SCORER

from dojo.proof.provers import prove

OURS = "features/ours.feature"
OUR_STEPS = "tests/steps/ours.py"
HIDDEN = 'Given the hidden word is "ALTEN"\n'
GUESS = 'When I guess "alten"\n'
WON = 'Then the result is "ALTEN"\n'


def paste(workspace, advice):
    where, _, text = advice.partition("\n\n")
    path = re.search(r"\w+/[\w/]+\.\w+", where)[0]
    before = workspace.read(path) + "\n\n" if (workspace.root / path).exists() else ""
    workspace.write(path, f"{before}{text}\n")


def feature(*scenarios):
    return "Feature: Ours\n" + "".join(
        f"Scenario: S{n}\n{one}\n" for n, one in enumerate(scenarios)
    )


def failures(run):
    return [str(failure) for failure in run.explained(run.failed).values()]


USES_THE_GAME_UP = RIGHT_SCORER.replace(
    "self.hidden = hidden\n", "self.hidden = hidden\n        self.guesses = 0\n"
).replace("guess=guess, hidden=self.hidden", "guess=guess, hidden=self.next_word()") + (
    "Wordle.next_word = lambda game: game.hidden if vars(game).pop('guesses', 1) == 0 else 'Q' * 5"
)
REMEMBERS = "seen = {}\n"
WRONG_ANSWERS = {
    "one pass": ("check", ONE_PASS_SCORER, 'When I guess "AAABB"\n    Then'),
    "an earlier guess": ("check", USES_THE_GAME_UP, "def test_check_"),
    "another game starts": (
        "check",
        RIGHT_SCORER.replace("self.hidden = hidden", "Wordle.hidden = hidden"),
        "game2 = ",
    ),
    "a guess in another game": (
        "check",
        scorer_where(
            check="if len(set(guess)) == 1: self.hidden = seen.setdefault(guess, self.hidden)"
        )
        + REMEMBERS,
        "game1.check(",
    ),
    "a wrong score": ("score", scorer_where(score="results[5:] = []"), "the letters are scored"),
    "a score in which the case matters": (
        "score",
        scorer_where(check="guess, self.hidden = guess.upper(), self.hidden.upper()").replace(
            "guess, hidden = guess.upper(), hidden.upper()", "guess = guess.upper()"
        ),
        "the letters are scored",
    ),
    "an earlier score": (
        "score",
        scorer_where(score="if len(set(guess)) == 1: results = seen.setdefault(guess, results)")
        + REMEMBERS,
        "def test_score_",
    ),
    "rng is ignored": ("pick_word", RIGHT_PICKER.replace("rng or random", "random"), "Random(1)"),
    "the first 50 words": (
        "pick_word",
        RIGHT_PICKER.replace("    for word", "    words = words[:50]\n    for word"),
        "test_every_word_can_come_up",
    ),
}


@pytest.mark.parametrize(("function", "code", "part"), WRONG_ANSWERS.values(), ids=WRONG_ANSWERS)
def test_what_the_proof_prints_fails_with_the_teams_code_and_passes_with_right_code(
    solved, function, code, part
):
    solved.write(PICKER if function == "pick_word" else SCORER, code)
    [proof] = prove([function], seconds=10)
    assert part in proof.failure.paste
    paste(solved, proof.failure.paste)
    shutil.rmtree(solved.root / "features/brief")  # only what was pasted must run
    wrong = solved.run_files()
    assert len(wrong.failed) + len(wrong.failed_tests) == 1
    right = solved.solve().run_files()
    assert right.passed + right.tests_passed == 1


@pytest.mark.parametrize(
    ("function", "path", "name"),
    [("check", SCORER, "Wordle.check"), ("pick_word", PICKER, "pick_word")],
)
def test_a_function_that_was_renamed_must_get_its_name_back(solved, function, path, name):
    for file in path, "src/wordle_kata/__init__.py":
        solved.write(file, solved.read(file).replace(function, "renamed"))
    [proof] = prove([function], seconds=10)
    assert proof.summary == f"{name} is missing"
    assert f"Keep the name {name}" in proof.failure.message
    assert not proof.failure.paste


OWN_DEFINITIONS = """\
from pytest_bdd import given, parsers, then, when
from wordle_kata import Wordle

@given("a secret")
def _(): return "ALTEN"

@when("I peek")
def _(secret): ...

@when("I wait")
def _(): ...

@when(parsers.parse('I score "{guess}" against "{word}"'), target_fixture="result")
def _(guess, word): return Wordle(word).check(guess)

@given("nothing", target_fixture="hidden")
def _(): ...

@when(parsers.parse('Ann says "{word}"'))
def _(game, guess): ...

@when(parsers.parse("I try {word}"), target_fixture="result")
def _(game, word): return game.check(word)

@then(parsers.parse("I see {marks}"))
def _(result, marks): assert result == marks

@then("each letter has a mark")
def _(result, guess): ...
"""
EXPLAINED = {
    GUESS + WON: f"This is such a step: {HIDDEN.strip()}",
    "Given a secret\n" + GUESS + WON: 'its decorator has target_fixture="hidden"',
    "Given a secret\nWhen I peek\n" + WON: "`When I peek` needs `secret`",
    GUESS + HIDDEN + WON: "The earlier steps give: nothing.",
    HIDDEN + GUESS + "Then each letter has a mark": "The earlier steps give: hidden, result.",
    "Given nothing\n" + GUESS + WON: "your Given step must return the word",
    HIDDEN + 'When Ann says "hi"\n' + WON: "The pattern of this step gives: word.",
    HIDDEN + "When I try it\nThen it is refused": "return result_or_refusal(lambda: ...)",
    HIDDEN + "When I wait\nThen I see ALTEN": "`Then I see ALTEN` needs `result`",
    HIDDEN + WON: 'This is such a step: When I guess "alert"',
    HIDDEN + "When I wait\n" + WON: 'its decorator has target_fixture="result"',
    'When I score "<guess>" against "ALTEN"\nThen I see <marks>\n'
    "Examples:\n| guess | marks |\n| alert | ALe.. |": (
        'When I score "alert" against "ALTEN"\nThen I see ALe..\nleft      A L e . t\n'
    ),
}


@pytest.mark.usefixtures("measured_children")
def test_a_scenario_with_the_teams_own_phrases_fails_with_its_cause_and_its_values(solved):
    solved.write(OUR_STEPS, OWN_DEFINITIONS)
    solved.write(OURS, feature(*EXPLAINED))
    for failure, said in zip(failures(solved.run_files()), EXPLAINED.values(), strict=True):
        assert said in failure
        assert "FixtureLookupError" not in failure
        assert 'target_fixture="guess"' not in failure


def test_make_bugs_names_a_step_that_checks_nothing_before_it_asks_for_examples(solved, dojo):
    solved.replace("tests/steps/checking.py", "assert isinstance(result, str)", "return result")
    solved.write("tests/test_ours.py", "def test_it(): return False")
    said = dojo("bugs", status=1)
    assert said.startswith("! tests/steps/checking.py:")
    assert "\n! tests/test_ours.py::test_it  PytestReturnNotNoneWarning" in said
