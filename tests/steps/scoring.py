"""Steps for score."""

from pytest_bdd import parsers, then, when

import wordle_kata
from dojo.spec.comparison import described, is_scored
from dojo.spec.phrases import spelt


@when(parsers.re(r'I score "(?P<guess>.*)"'), converters={"guess": spelt})
def score(game, attempt, guess):
    game.play(guess, attempt, lambda: wordle_kata.score(guess=guess, hidden=game.hidden))


@then(parsers.re("every letter is (?P<result>correct|misplaced|incorrect)"))
def every_letter_is(game, attempt, result):
    expect_scores(attempt, [(letter, result) for letter in game.guess.upper()])


@then("the letters are scored:")
def letters_are_scored(attempt, datatable):
    expect_scores(attempt, datatable[1:])


def expect_scores(attempt, expected):
    scored = attempt.answer()
    letters = [letter for letter, _ in expected]
    results = [result for _, result in expected]
    if not is_scored(scored):
        raise attempt.mismatch(results, f"{described(scored)}, not a list of ScoredLetter")
    if [entry.result for entry in scored] != results:
        raise attempt.mismatch(results, [str(entry.result) for entry in scored])
    if [entry.letter for entry in scored] != letters:
        raise attempt.mismatch(
            f"the letters {letters}", f"the letters {[e.letter for e in scored]}"
        )
