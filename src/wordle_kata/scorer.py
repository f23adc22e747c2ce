"""Compare a guess with a hidden word."""

from wordle_kata.results import Result, ScoredLetter
from wordle_kata.words import uppercase_word

CORRECT = Result.CORRECT
MISPLACED = Result.MISPLACED
INCORRECT = Result.INCORRECT


def results_of(guess: str, hidden: str) -> list[Result]:
    """Return the result of each guessed letter. A hidden letter matches at most one of them."""
    # The right place has priority, so collect only the hidden letters that it has not matched.
    unmatched = []
    for place, hidden_letter in enumerate(hidden):
        if hidden_letter != guess[place]:
            unmatched.append(hidden_letter)

    # From left to right, each misplaced letter uses up one of the unmatched letters.
    results = []
    for place, letter in enumerate(guess):
        if letter == hidden[place]:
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
        """Return each guessed letter: uppercase if correct, lowercase if misplaced, else a dot."""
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
    """Return each guessed letter, in uppercase, with its result. The lengths must be equal."""
    hidden = uppercase_word(hidden, "hidden word")
    guess = uppercase_word(guess, "guess", length=len(hidden))
    results = results_of(guess, hidden)
    return [ScoredLetter(letter, result) for letter, result in zip(guess, results)]
