"""Check a Wordle guess, score it letter by letter, and pick a word."""

from wordle_kata.errors import InvalidWordError, NoMatchingWordError
from wordle_kata.picker import pick_word
from wordle_kata.results import Result, ScoredLetter
from wordle_kata.scorer import Wordle, score

__version__ = "1.6.0"
__all__ = [
    "InvalidWordError",
    "NoMatchingWordError",
    "Result",
    "ScoredLetter",
    "Wordle",
    "pick_word",
    "score",
]
