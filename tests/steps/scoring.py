"""Steps for score."""

import pytest
from pytest_bdd import parsers, then, when

import wordle_kata
from tests.steps.invisible import as_typed
from tests.steps.refusals import result_or_refusal

NOT_SCORED = "This step expects a list of ScoredLetter, which score must return for `I score`."


def is_scored(result):
    return isinstance(result, list) and all(
        hasattr(scored, "letter") and hasattr(scored, "result") for scored in result
    )


@pytest.fixture
def guesses():
    return []


@when(parsers.re('I score "(?P<guess>[^"]*)"'), target_fixture="result")
def score_guess(hidden, guesses, guess):
    guesses.append(as_typed(guess))
    return result_or_refusal(wordle_kata.score, guess=guesses[-1], hidden=hidden)


@then(parsers.re("every letter is (?P<expected>correct|misplaced|incorrect)"))
def every_letter_is(result, guesses, expected):
    assert is_scored(result), NOT_SCORED
    letters = list(guesses[-1].upper())
    assert [scored.result for scored in result] == [expected] * len(letters)
    assert [scored.letter for scored in result] == letters


@then("the letters are scored:")
def letters_are_scored(result, datatable):
    header, *rows = datatable
    if len(header) != 2 or header[1] in ("correct", "misplaced", "incorrect"):
        pytest.fail("Start the table with the row | letter | result |")
    assert is_scored(result), NOT_SCORED
    assert [scored.result for scored in result] == [expected for _, expected in rows]
    assert [scored.letter for scored in result] == [letter for letter, _ in rows]
