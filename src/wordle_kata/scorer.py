"""Compare a guess with a hidden word."""

from wordle_kata.results import Result, ScoredLetter
from wordle_kata.words import uppercase_word


def marks(guess: str, hidden: str) -> str:
    """Return a mark for each letter, given two uppercase words: ALERT, ALTEN gives "ALe.t"."""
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
        self._hidden = uppercase_word(hidden, "hidden word", length=5)

    def check(self, guess: str) -> str:
        """Return each guessed letter: uppercase if correct, lowercase if misplaced, else a dot."""
        return marks(uppercase_word(guess, "guess", length=5), self._hidden)


def score(*, guess: str, hidden: str) -> list[ScoredLetter]:
    """Return each guessed letter, in uppercase, with its result. The words have one length."""
    hidden = uppercase_word(hidden, "hidden word")
    guess = uppercase_word(guess, "guess", length=len(hidden))
    results = map(result_of, marks(guess, hidden))
    return [ScoredLetter(letter, result) for letter, result in zip(guess, results)]


def result_of(mark: str) -> Result:
    """Return the result that a mark stands for."""
    if mark == ".":
        return Result.INCORRECT
    return Result.CORRECT if mark.isupper() else Result.MISPLACED
