"""Compare a guess with a hidden word."""

from wordle_kata.results import Result, ScoredLetter
from wordle_kata.words import uppercase_word

CORRECT = Result.CORRECT
MISPLACED = Result.MISPLACED
INCORRECT = Result.INCORRECT


def results_of(guess: str, hidden: str) -> list[Result]:
    """Return the result of each guessed letter. A hidden letter matches at most one of them."""
    # The right place has priority, so the correct letters take their hidden letters first.
    unmatched = list(hidden)
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            unmatched.remove(letter)

    # Then, from left to right, each other letter takes a hidden letter that is left.
    results = []
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            results.append(CORRECT)
        elif letter in unmatched:
            results.append(MISPLACED)
            unmatched.remove(letter)
        else:
            results.append(INCORRECT)
    return results


class Wordle:
    """A hidden word of five letters, to check guesses against."""

    def __init__(self, hidden: str) -> None:
        self._hidden = uppercase_word(hidden, "hidden word", length=5)

    def check(self, guess: str) -> str:
        """Return a mark for each guessed letter. For ALTEN, the guess "alert" gives "ALe.t"."""
        guess = uppercase_word(guess, "guess", length=5)
        results = results_of(guess, self._hidden)
        return "".join(map(mark, guess, results))


def mark(letter: str, result: Result) -> str:
    if result is CORRECT:
        return letter  # it is in uppercase already
    if result is MISPLACED:
        return letter.lower()
    return "."


def score(*, guess: str, hidden: str) -> list[ScoredLetter]:
    """Return each guessed letter, in uppercase, with its result. The words have one length."""
    hidden = uppercase_word(hidden, "hidden word")
    guess = uppercase_word(guess, "guess", length=len(hidden))
    results = results_of(guess, hidden)
    return [ScoredLetter(letter, result) for letter, result in zip(guess, results)]
