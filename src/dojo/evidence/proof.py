"""Check the scorer on every way that the letters of two five-letter words can be equal."""

import importlib
import reprlib
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from string import ascii_uppercase
from textwrap import indent
from types import ModuleType

from dojo.evidence.spoilers.rule import marks_by_rule
from dojo.spec.comparison import Comparison
from dojo.spec.marks import results_of
from dojo.support.crash import Crash


@dataclass(frozen=True)
class Proof:
    patterns: int
    failure: str = ""

    def __str__(self) -> str:
        return self.failure or f"check and score follow the rule on all {self.patterns:,} patterns"


def patterns(length: int) -> list[str]:
    """One text for each way that so many letters can be equal, those with fewest letters first."""
    texts = [("", 0)]
    for _ in range(length):
        # The next letter is one of those used so far, or the first that is not.
        texts = [
            (text + ascii_uppercase[letter], used + (letter == used))
            for text, used in texts
            for letter in range(used + 1)
        ]
    return [text for text, _ in sorted(texts, key=lambda pattern: pattern[1])]


def prove() -> Proof:
    kata = importlib.import_module("wordle_kata")
    pairs = patterns(10)
    # A print left in the scorer would otherwise appear 231,950 times.
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        for pair in pairs:
            if failure := _failure(kata, hidden=pair[:5], guess=pair[5:]):
                return Proof(len(pairs), failure)
    return Proof(len(pairs))


def _failure(kata: ModuleType, hidden: str, guess: str) -> str:
    marks = marks_by_rule(guess, hidden)
    function, expected = "check", list(marks)
    try:
        checked = kata.Wordle(hidden).check(guess)
        if checked == marks:
            function, expected = "score", results_of(marks)
            scored = kata.score(guess=guess, hidden=hidden)
            got = [entry.result for entry in scored]
            if got == expected:
                expected, got = list(guess), [entry.letter for entry in scored]
                if got == expected:
                    return ""
        else:
            got = list(checked) if isinstance(checked, str) else [reprlib.repr(checked)]
    except Exception as error:
        detail = f"hidden {hidden}, guess {guess}\n{Crash.of(error)}"
    else:
        rows = {"hidden": hidden, "guess": guess, "expected": expected, "got": got}
        detail = str(Comparison({label: list(map(str, row)) for label, row in rows.items()}))
    return f"{function} breaks the rule. The smallest pair that shows it:\n{indent(detail, '  ')}"
