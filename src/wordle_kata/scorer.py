"""Compare a guess with a hidden word."""

from functools import cache

from wordle_kata.results import Result, ScoredLetter
from wordle_kata.words import in_capitals

CORRECT, MISPLACED, INCORRECT = Result  # plain names are quicker than Result.CORRECT
_scored_letter = cache(ScoredLetter)  # they never change, and sharing one beats making one


class Wordle:
    """A hidden word of five letters, to check guesses against."""

    def __init__(self, hidden: str) -> None:
        """Keep the hidden word, which may be in any case."""
        self._hidden = in_capitals(hidden, "hidden word", length=5)

    def check(self, guess: str) -> str:
        """A mark for each guessed letter: capital if correct, small if misplaced, else a dot."""
        return _marks(in_capitals(guess, "guess", length=5), self._hidden)


def score(*, guess: str, hidden: str) -> list[ScoredLetter]:
    """Each guessed letter, as a capital, with its result. Unequal lengths are a ValueError."""
    hidden = in_capitals(hidden, "hidden word")
    guess = in_capitals(guess, "guess", length=len(hidden))
    marks = _marks(guess, hidden)
    return [_scored_letter(letter, _result(mark)) for letter, mark in zip(guess, marks)]


def _marks(guess: str, hidden: str) -> str:
    """The marks for two words in capitals: ALERT against ALTEN gives "ALe.t"."""
    # The right place has priority: only the other hidden letters are left to be found.
    unmatched = ""
    for letter, hidden_letter in zip(guess, hidden):
        if letter != hidden_letter:
            unmatched += hidden_letter

    # From left to right, each misplaced letter uses up one unmatched copy.
    marks = ""
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            marks += letter
        elif letter in unmatched:
            marks += letter.lower()
            unmatched = unmatched.replace(letter, "", 1)
        else:
            marks += "."
    return marks


def _result(mark: str) -> Result:
    """The result that a mark stands for."""
    if mark == ".":
        return INCORRECT
    return CORRECT if mark.isupper() else MISPLACED
