"""Steps for Wordle.check."""

from functools import cache

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from dojo.spec.comparison import cells
from dojo.spec.phrases import spelt


class Game:
    def __init__(self):
        self.hidden = self.guess = None
        # One Wordle for all the guesses of a scenario, as in a real game.
        self.wordle = cache(lambda hidden: wordle_kata.Wordle(hidden))

    def play(self, guess, attempt, call):
        self.guess = guess
        attempt.inputs = {"hidden": cells(self.hidden), "guess": cells(guess)}
        attempt.make(call)


@pytest.fixture
def game():
    return Game()


@given(parsers.re(r'the hidden word is "(?P<hidden>.*)"'), converters={"hidden": spelt})
def hide(game, hidden):
    game.hidden = hidden


@when("I start a game")
def start(game, attempt):
    attempt.inputs = {"hidden": cells(game.hidden)}
    attempt.make(lambda: game.wordle(game.hidden))


@when(parsers.re(r'another game starts with the hidden word "(?P<hidden>.*)"'))
def start_another(game, hidden):
    game.wordle(game.hidden)
    wordle_kata.Wordle(hidden)


@when(parsers.re(r'I guess "(?P<guess>.*)"'), converters={"guess": spelt})
def check(game, attempt, guess):
    game.play(guess, attempt, lambda: game.wordle(game.hidden).check(guess))


@then(parsers.re(r'the result is "(?P<result>.*)"'))
def result_is(attempt, result):
    if not isinstance(attempt.answer(), str) or attempt.answer() != result:
        raise attempt.mismatch(cells(result), cells(attempt.answer()))
