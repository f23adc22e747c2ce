"""What `score` returns."""

from enum import StrEnum
from typing import NamedTuple


class Result(StrEnum):
    """How one guessed letter did."""

    CORRECT = "correct"
    MISPLACED = "misplaced"
    INCORRECT = "incorrect"


class ScoredLetter(NamedTuple):
    """A guessed letter, in uppercase, and how it did."""

    letter: str
    result: Result
