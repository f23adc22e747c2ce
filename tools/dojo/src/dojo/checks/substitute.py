"""Let the team's check and score give the marks of another scorer."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from unicodedata import normalize
from unittest.mock import patch

from dojo.checks.wrong_scorers import Marks
from dojo.spec.wording import results_of
from dojo.support.answer import import_answer


class Substitute:
    """It changes the marks alone: the real code still refuses words, and decides their case.

    It is in place before any test is imported, so it does not matter how one names the functions.
    """

    def __init__(self) -> None:
        self.marks: Marks | None = None
        self.hidden: dict[int, str] = {}  # by the id of the game
        self.kata = import_answer()
        self._replace_check(self.kata.Wordle)
        if hasattr(self.kata, "score"):
            self._replace_score(self.kata.score)

    def _replace_check(self, wordle: Any) -> None:
        real_start = wordle.__init__
        real_check = wordle.check

        def start(game: Any, *words: str, **named: str) -> None:
            if real_start is not object.__init__:  # a NamedTuple gets its word in __new__
                real_start(game, *words, **named)
            self.hidden[id(game)] = [*words, *named.values()][0]

        def uppercase(word: str) -> str:
            return _uppercase(word, lambda: real_check(wordle(word), word))

        def check(game: Any, guess: str) -> Any:
            marks = self.marks
            with patch.object(self, "marks", None):  # one of the real functions may call the other
                real = real_check(game, guess)
                hidden = self.hidden.get(id(game), "")
                if not (marks and _are_two_words(guess, hidden, real)):
                    return real
                return marks(uppercase(guess), uppercase(hidden))

        wordle.__init__ = start
        wordle.check = check

    def _replace_score(self, real_score: Callable[..., Any]) -> None:
        def score(*words: str, **named: str) -> Any:
            marks = self.marks
            with patch.object(self, "marks", None):
                real = real_score(*words, **named)
                named = dict(zip(("guess", "hidden"), words)) | named
                hidden = named["hidden"]
                if not (marks and _are_two_words(named["guess"], hidden, real)):
                    return real
                guess = _letters(real).upper()
                hidden = _uppercase(
                    hidden, lambda: _letters(real_score(guess=hidden, hidden=hidden))
                )
            return [
                self.kata.ScoredLetter(letter=letter, result=self.kata.Result(result))
                for letter, result in zip(guess, results_of(marks(guess, hidden)))
            ]

        for name, module in list(sys.modules.items()):
            if name.startswith("wordle_kata") and getattr(module, "score", None) is real_score:
                vars(module)["score"] = score


def _uppercase(word: str, against_itself: Callable[[], str]) -> str:
    """Return the word as the team's code spells it, if that code is far enough to say so."""
    with suppress(Exception):
        spelling = against_itself()
        if spelling.isalpha() and spelling.isupper():
            return spelling
    return word.upper()


def _letters(scored: Any) -> str:
    return "".join(entry.letter for entry in scored)


def _are_two_words(guess: object, hidden: object, result: Any) -> bool:
    """Return whether the rule applies. For other input, the team decides what the result is."""
    if not (isinstance(guess, str) and isinstance(hidden, str) and isinstance(result, str | list)):
        return False
    words = [normalize("NFC", word.strip()) for word in (guess, hidden)]
    return all(word.isalpha() and len(word) == len(result) for word in words)
