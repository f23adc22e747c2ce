"""Compare a guess with a hidden word."""

from wordle_kata.errors import InvalidWordError
from wordle_kata.results import Result, ScoredLetter


class Wordle:
    """A hidden word of five letters, to check guesses against."""

    def __init__(self, hidden: str) -> None:
        """Keep the hidden word, which may be in any case."""
        self._hidden = hidden.upper()

    def check(self, guess: str) -> str:
        """A mark for each guessed letter: capital if correct, small if misplaced, else a dot."""
        return _marks(guess.upper(), self._hidden)


def score(*, guess: str, hidden: str) -> list[ScoredLetter]:
    """Each guessed letter, as a capital, with its result. Unequal lengths are a ValueError."""
    if len(guess) != len(hidden):
        raise InvalidWordError
    guess, hidden = guess.upper(), hidden.upper()
    marks = _marks(guess, hidden)
    return [ScoredLetter(letter, _result(mark)) for letter, mark in zip(guess, marks)]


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
        return Result.INCORRECT
    return Result.CORRECT if mark.isupper() else Result.MISPLACED
