"""Steps for Wordle.check. A word is read with parsers.re, which also matches an empty word."""

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from tests.steps.invisible import as_typed
from tests.steps.refusals import result_or_refusal


@pytest.fixture
def game(hidden):
    return wordle_kata.Wordle(hidden)


@given(parsers.re('the hidden word is "(?P<word>[^"]*)"'), target_fixture="hidden")
def hidden_word(request, word):
    if "game" in request.fixturenames:  # an earlier step has used the game
        pytest.fail("The game has started. For another hidden word, write another scenario.")
    return as_typed(word)


@when("I start a game", target_fixture="result")
def start_game(request):
    return result_or_refusal(request.getfixturevalue, "game")


@when(parsers.re('another game starts with the hidden word "(?P<word>[^"]*)"'))
def start_another_game(game, word):
    """Asking for `game` starts the scenario's own game first."""
    wordle_kata.Wordle(word)


@when(parsers.re('a game with the hidden word "(?P<word>[^"]*)" gets the guess "(?P<guess>[^"]*)"'))
def guess_in_another_game(word, guess):
    wordle_kata.Wordle(word).check(guess)


@when(parsers.re('I guess "(?P<guess>[^"]*)"'), target_fixture="result")
def check_guess(game, guess):
    return result_or_refusal(game.check, as_typed(guess))


@then(parsers.re('the result is "(?P<expected>[^"]*)"'))
def result_is(result, expected):
    assert result == expected
    assert isinstance(result, str)
