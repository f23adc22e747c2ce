"""Steps for Wordle.check and score."""

import reprlib
from functools import cache

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from dojo.spec.phrases import VALUE, value


class Game:
    def __init__(self):
        self.hidden = self.guess = None
        # One Wordle for all the guesses of a scenario, as in a real game.
        self.wordle = cache(wordle_kata.Wordle)

    def play(self, guess, attempt, call):
        self.guess = guess
        attempt.inputs = {"hidden": cells(self.hidden), "guess": cells(guess)}
        attempt.make(call)


def cells(word):
    return list(word) if isinstance(word, str) and 0 < len(word) < 30 else reprlib.repr(word)


@pytest.fixture
def game():
    return Game()


@given(parsers.re(rf"the hidden word is (?P<hidden>{VALUE})"), converters={"hidden": value})
def hide(game, hidden):
    game.hidden = hidden


@when("I start a game")
def start(game, attempt):
    attempt.inputs = {"hidden": cells(game.hidden)}
    attempt.make(lambda: game.wordle(game.hidden))


@when(parsers.re(rf"I guess (?P<guess>{VALUE})"), converters={"guess": value})
def check(game, attempt, guess):
    game.play(guess, attempt, lambda: game.wordle(game.hidden).check(guess))


@when(parsers.re(rf"I score (?P<guess>{VALUE})"), converters={"guess": value})
def score(game, attempt, guess):
    game.play(guess, attempt, lambda: wordle_kata.score(guess=guess, hidden=game.hidden))


@then(parsers.re(r'the result is "(?P<result>.*)"'))
def result_is(attempt, result):
    if attempt.answer() != result:
        raise attempt.mismatch(cells(result), cells(attempt.answer()))


@then(parsers.re("every letter is (?P<result>correct|misplaced|incorrect)"))
def every_letter_is(game, attempt, result):
    expect_scores(attempt, [(letter, result) for letter in game.guess.upper()])


@then("the letters are scored:")
def letters_are_scored(attempt, datatable):
    expect_scores(attempt, [(letter, result) for letter, result in datatable[1:]])


def expect_scores(attempt, expected):
    scored = attempt.answer()
    letters = [letter for letter, _ in expected]
    results = [result for _, result in expected]
    if not isinstance(scored, list) or not all(hasattr(entry, "result") for entry in scored):
        raise attempt.mismatch(results, f"{reprlib.repr(scored)}, not a list of ScoredLetter")
    if [entry.result for entry in scored] != results:
        raise attempt.mismatch(results, [str(entry.result) for entry in scored])
    if [entry.letter for entry in scored] != letters:
        raise attempt.mismatch(letters, [str(entry.letter) for entry in scored])
