"""Compare a guess with a hidden word."""

from wordle_kata.results import Result, ScoredLetter
from wordle_kata.words import valid_capitals


def marks(guess: str, hidden: str) -> str:
    """A mark for each guessed letter: ALERT against ALTEN gives "ALe.t"."""
    # The right place has priority: each correct letter uses up its own copy first.
    unmatched = hidden
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            unmatched = unmatched.replace(letter, "", 1)

    # Then, from left to right, each misplaced letter uses up a copy that is left.
    marked = ""
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            marked += letter
        elif letter in unmatched:
            marked += letter.lower()
            unmatched = unmatched.replace(letter, "", 1)
        else:
            marked += "."
    return marked


class Wordle:
    """A hidden word of five letters, to check guesses against."""

    def __init__(self, hidden: str) -> None:
        self._hidden = valid_capitals(hidden, "hidden word", length=5)

    def check(self, guess: str) -> str:
        """A mark for each guessed letter: capital if correct, small if misplaced, else a dot."""
        return marks(valid_capitals(guess, "guess", length=5), self._hidden)


def score(*, guess: str, hidden: str) -> list[ScoredLetter]:
    """Each guessed letter, as a capital, with its result. Unequal lengths are a ValueError."""
    hidden = valid_capitals(hidden, "hidden word")
    guess = valid_capitals(guess, "guess", length=len(hidden))
    results = map(result_of, marks(guess, hidden))
    return [ScoredLetter(letter, result) for letter, result in zip(guess, results)]


def result_of(mark: str) -> Result:
    """The result that a mark stands for."""
    if mark == ".":
        return Result.INCORRECT
    return Result.CORRECT if mark.isupper() else Result.MISPLACED
