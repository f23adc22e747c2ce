"""What a team might write. The tests change these, and never the reference answer."""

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


def scorer_with(code):
    """The right scorer, with code that runs at the start of every check and score."""
    return RIGHT_SCORER.replace("    if len(guess) !=", f"    {code}\n    if len(guess) !=")


def scorer_where(check="", start="", score=""):
    """The right scorer, with lines added to Wordle.check, Wordle.__init__ or the end of score."""
    return (
        RIGHT_SCORER.replace(
            "def check(self, guess):\n", f"def check(self, guess):\n        {check}\n"
        )
        .replace("self.hidden = hidden\n", f"self.hidden = hidden\n        {start}\n")
        .replace("    return list(map(", f"    {score}\n    return list(map(")
    )


# One pass from the left, which saves no copy for a later right place. It passes the brief.
ONE_PASS_SCORER = """\
from wordle_kata.results import Result, ScoredLetter


class Wordle:
    def __init__(self, hidden):
        self.hidden = hidden.upper()

    def check(self, guess):
        left, marks = list(self.hidden), ""
        for letter, other in zip(guess.upper(), self.hidden):
            marks += letter if letter == other else letter.lower() if letter in left else "."
            if letter in left:
                left.remove(letter)
        return marks


def score(*, guess, hidden):
    if len(guess) != len(hidden):
        raise ValueError
    names = {True: Result.CORRECT, False: Result.MISPLACED}
    return [
        ScoredLetter(letter, Result.INCORRECT if mark == "." else names[mark.isupper()])
        for letter, mark in zip(guess.upper(), Wordle(hidden).check(guess))
    ]
"""

# The shape of the original kata: one file, and check alone.
ONE_FILE = """\
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Wordle:
    hidden: str

    def check(self, guess):
        pairs = list(zip(guess.upper(), self.hidden.upper()))
        spare, marks = Counter(b for a, b in pairs if a != b), []
        for a, b in pairs:
            spare[a] -= a != b
            marks.append(a if a == b else a.lower() if spare[a] >= 0 else ".")
        return "".join(marks)
"""
SCORE_FROM_CHECK = """

def score(*, guess, hidden):
    from wordle_kata.results import ScoredLetter

    if len(guess) != len(hidden):
        raise ValueError
    return [
        ScoredLetter(a, "incorrect" if m == "." else "correct" if m.isupper() else "misplaced")
        for a, m in zip(guess.upper(), Wordle(hidden).check(guess))
    ]
"""

RIGHT = {
    "check from score": RIGHT_SCORER,
    "score from check, with a Counter": ONE_FILE + SCORE_FROM_CHECK,
    "six guesses, and none after a win": scorer_where(
        start="self.left = 6",
        check="assert self.left; self.left = 0 if guess == self.hidden else self.left - 1",
    ),
    "refuses all but A to Z": scorer_with("assert (guess + hidden).encode().isalpha()"),
}
