"""What `score` returns."""

from enum import StrEnum
from typing import NamedTuple


class Result(StrEnum):
    """Whether a guessed letter is in the right place, in a wrong place, or has no match."""

    CORRECT = "correct"
    MISPLACED = "misplaced"
    INCORRECT = "incorrect"


class ScoredLetter(NamedTuple):
    """A guessed letter, in uppercase, and its result."""

    letter: str
    result: Result
