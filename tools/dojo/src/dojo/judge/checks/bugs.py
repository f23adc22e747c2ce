"""Put each wrong scorer in the place of the team's, and run its examples and tests again."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pytest

from dojo.judge.checks.pytest_run import PytestRun, name_of
from dojo.judge.checks.weak_tests import require_plain_imports
from dojo.judge.finding import Catch, Finding, Status, passed_if
from dojo.judge.solution import read_settings
from dojo.judge.spoilers import WRONG_SCORERS, Marks, WrongScorer, marks_by_rule
from dojo.spec.bdd import EXAMPLE
from dojo.spec.model import Spec
from dojo.spec.wording import results_of
from dojo.support.supervisor_child import import_answer


def try_bugs(spec: Spec, places: set[str]) -> Finding[Catch]:
    require_plain_imports()
    strict = read_settings(Path()).strict
    run = BugRun(spec, places, with_tests=not strict)
    run.run_as_the_team_does()
    caught = sum(bool(catch.caught_by) for catch in run.catches)
    status = passed_if(caught == len(WRONG_SCORERS), Status.FAILED if strict else Status.MEASURED)
    summary = f"{caught} of {len(WRONG_SCORERS)} caught"
    return Finding("Known bugs", status, summary, details=run.catches)


class BugRun(PytestRun):
    """It runs the collected items again for each scorer, which saves 13 starts of pytest."""

    def __init__(self, spec: Spec, places: set[str], *, with_tests: bool) -> None:
        super().__init__(spec, places, with_tests=with_tests)
        self.substitute = Substitute()
        self.catches: list[Catch] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        items = session.items  # the examples come first
        examples = [item for item in items if EXAMPLE in item.stash]
        if self.outcomes.problems:
            self.why_stopped = str(self.outcomes.problems[0])
        elif wrong := next((item for item in examples if self._error(item, marks_by_rule)), None):
            self.why_stopped = (
                f"With a right scorer in the place of yours, {name_of(wrong)} fails. Either its"
                " result is wrong, or make bugs cannot replace your scorer.\n"
                f"{self.outcomes.examples[name_of(wrong)]}"
            )
        else:
            self.catches = [self._try(scorer, items) for scorer in WRONG_SCORERS]
        return True

    def _try(self, scorer: WrongScorer, items: list[pytest.Item]) -> Catch:
        """Return what catches it first. A crash is no catch, and a right scorer must pass."""
        words = f"hidden {scorer.hidden}, guess {scorer.guess}"
        for item in items:
            is_wrong = isinstance(self._error(item, scorer.marks), AssertionError)
            if is_wrong and not self._error(item, marks_by_rule):
                by = name_of(item)
                if EXAMPLE in item.stash:
                    by = f"{item.stash[EXAMPLE].words}  {by}"
                return Catch(scorer.name, scorer.mistake, words, by)
        return Catch(scorer.name, scorer.mistake, words)

    def _error(self, item: pytest.Item, marks: Marks) -> BaseException | None:
        self.errors.clear()
        with patch.object(self.substitute, "marks", marks):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return self.errors.get(name_of(item))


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
            real_start(game, *words, **named)
            self.hidden[id(game)] = [*words, *named.values()][0]

        def uppercase(word: str) -> str:
            itself = str(real_check(wordle(word), word))
            is_finished = itself.isalpha() and itself.isupper()
            return itself if is_finished else word.upper()

        def check(game: Any, guess: str) -> Any:
            marks = self.marks
            with patch.object(self, "marks", None):  # one of the real functions may call the other
                real = real_check(game, guess)
                return marks(uppercase(guess), uppercase(self.hidden[id(game)])) if marks else real

        wordle.__init__ = start
        wordle.check = check

    def _replace_score(self, real_score: Callable[..., Any]) -> None:
        def score(*words: str, **named: str) -> Any:
            marks = self.marks
            with patch.object(self, "marks", None):
                real = real_score(*words, **named)
                if not marks:
                    return real
                hidden = (dict(zip(("guess", "hidden"), words)) | named)["hidden"]
                itself = real_score(guess=hidden, hidden=hidden)
            guess, hidden = ("".join(entry.letter for entry in word) for word in (real, itself))
            return [
                self.kata.ScoredLetter(letter=letter, result=self.kata.Result(result))
                for letter, result in zip(guess, results_of(marks(guess.upper(), hidden.upper())))
            ]

        for name, module in list(sys.modules.items()):
            if name.startswith("wordle_kata") and getattr(module, "score", None) is real_score:
                vars(module)["score"] = score
