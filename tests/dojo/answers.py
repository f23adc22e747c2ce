"""What a team might write, in another way than the reference answer."""

HALF_RIGHT_SCORER = """\
from wordle_kata.results import Result, ScoredLetter


class Wordle:
    def __init__(self, hidden):
        self.hidden = hidden.upper()

    def check(self, guess):
        return "".join(
            letter if letter == self.hidden[i] else letter.lower() if letter in self.hidden else "."
            for i, letter in enumerate(guess.upper())
        )


def score(*, guess, hidden):
    raise NotImplementedError
"""

RIGHT_SCORER = """\
from wordle_kata.results import Result, ScoredLetter


class Wordle:
    def __init__(self, hidden):
        self.hidden = hidden

    def check(self, guess):
        return "".join(
            {"correct": letter, "misplaced": letter.lower(), "incorrect": "."}[result]
            for letter, result in score(guess=guess, hidden=self.hidden)
        )


def score(*, guess, hidden):
    if len(guess) != len(hidden):
        raise ValueError("The words differ in length")
    guess, hidden = guess.upper(), hidden.upper()
    results = [Result.CORRECT if a == b else Result.INCORRECT for a, b in zip(guess, hidden)]
    for sought in (b for a, b in zip(guess, hidden) if a != b):
        for i, letter in enumerate(guess):
            if letter == sought and results[i] is Result.INCORRECT:
                results[i] = Result.MISPLACED
                break
    return list(map(ScoredLetter, guess, results))
"""

RIGHT_PICKER = """\
import random


def pick_word(words, length=5, *, allow_repeats=True, rng=None):
    for word in (rng or random).sample(words, len(words)):
        if len(word) == length and (allow_repeats or len(set(word)) == length):
            return word
    raise ValueError("Nothing fits")
"""
