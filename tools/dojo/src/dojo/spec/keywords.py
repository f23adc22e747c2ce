"""The keywords of Gherkin in one language, for reading a line and for giving advice."""

from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

STEPS = ["given", "when", "then"]
HEADINGS = ["background", "scenario", "scenarioOutline"]


class Keywords:
    def __init__(self, dialect: Any) -> None:
        self._dialect = dialect  # the spellings of each kind of keyword

    def spellings(self, *kinds: str) -> list[str]:
        return [word.strip() for kind in kinds for word in self._dialect[kind] if word != "* "]

    def step(self, kind: str) -> str:
        return self.spellings(kind)[0]

    def heading(self, kind: str) -> str:
        """Return a heading such as 'Scenario:'. For that one, Gherkin lists a synonym first."""
        return f"'{self.spellings(kind)[-1 if kind == 'scenario' else 0]}:'"

    @property
    def steps(self) -> str:
        given, when, then = map(self.step, STEPS)
        return f"{given}, {when}, {then} or {self.spellings('and')[0]}"

    def is_a_step(self, line: str) -> bool:
        starts = [start for kind in [*STEPS, "and", "but"] for start in self._dialect[kind]]
        return line.startswith(tuple(starts))

    def resembles(self, word: str, *kinds: str) -> bool:
        """Return whether the word is one of these keywords, perhaps misspelt."""
        keywords = [_plain(keyword) for keyword in self.spellings(*kinds)]
        return bool(get_close_matches(_plain(word), keywords, cutoff=0.75))


def _plain(text: str) -> str:
    return normalize("NFKC", text).strip().casefold()
