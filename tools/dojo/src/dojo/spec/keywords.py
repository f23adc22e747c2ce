"""The keywords of Gherkin in one language, for reading a line and for giving advice."""

from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from gherkin.dialect import DIALECTS
from gherkin.gherkin_line import GherkinLine
from gherkin.token import Token
from gherkin.token_matcher import TokenMatcher

STEPS = ["given", "when", "then"]
HEADINGS = ["background", "scenario", "scenarioOutline"]
LINE_KINDS = ["Feature", "Rule", "Background", "Scenario", "Examples", "Step"]


class Keywords:
    def __init__(self, language: str) -> None:
        self.language = language
        self._dialect: Any = DIALECTS[language]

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

    def kind_of(self, line: str) -> str:
        """Return what the parser would take the line for in the right place, such as "Step"."""
        matcher = TokenMatcher(self.language)
        token = Token(GherkinLine(line, 1), {"line": 1})
        kinds = (kind for kind in LINE_KINDS if getattr(matcher, f"match_{kind}Line")(token))
        return next(kinds, "")

    def resembles(self, word: str, *kinds: str) -> bool:
        """Return whether the word is one of these keywords, perhaps misspelt."""
        keywords = [_plain(keyword) for keyword in self.spellings(*kinds)]
        return bool(get_close_matches(_plain(word), keywords, cutoff=0.75))


def _plain(text: str) -> str:
    return normalize("NFKC", text).strip().casefold()
