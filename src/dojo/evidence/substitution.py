"""Put each wrong scorer in the place of the team's, and run its examples and tests again."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from dojo.evidence.bugs import Trial
from dojo.evidence.suite import WHERE
from dojo.judge.spoilers.rule import marks_by_rule
from dojo.judge.spoilers.wrong_scorers import WRONG_SCORERS, Marks, WrongScorer
from dojo.spec.binding import EXAMPLE
from dojo.spec.phrases import results_of
from dojo.spec.reader import read_spec
from dojo.spec.sessions import Listener, name_of
from dojo.support.errors import DojoError
from dojo.support.supervisor_child import import_answer


class Substitute:
    """Changes the marks alone: the real code still refuses words and puts them in capitals.

    It is in place before any test is imported, so it does not matter how one names the functions.
    """

    def __init__(self) -> None:
        self.marks: Marks | None = None
        self.hidden: dict[int, str] = {}  # by the id of the game
        kata = import_answer()
        self._replace_check(kata.Wordle)
        if hasattr(kata, "score"):
            self._replace_score(kata.score)

    @contextmanager
    def using(self, marks: Marks | None) -> Iterator[None]:
        before, self.marks = self.marks, marks
        try:
            yield
        finally:
            self.marks = before

    def _replace_check(self, wordle: Any) -> None:
        real_start, real_check = wordle.__init__, wordle.check

        def start(game: Any, *words: str, **named: str) -> None:
            real_start(game, *words, **named)
            self.hidden[id(game)] = [*words, *named.values()][0]

        def check(game: Any, guess: str) -> Any:
            marks = self.marks
            with self.using(None):  # one of the real functions may call the other
                real = real_check(game, guess)
                if not marks:
                    return real
                words = guess, self.hidden[id(game)]
                return marks(*(real_check(wordle(word), word) for word in words))

        wordle.__init__, wordle.check = start, check

    def _replace_score(self, real_score: Callable[..., Any]) -> None:
        kata = sys.modules["wordle_kata"]

        def score(*words: str, **named: str) -> Any:
            marks = self.marks
            with self.using(None):
                real = real_score(*words, **named)
                if not marks:
                    return real
                hidden = (dict(zip(("guess", "hidden"), words)) | named)["hidden"]
                itself = real_score(guess=hidden, hidden=hidden)
            guess, hidden = ("".join(entry.letter for entry in word) for word in (real, itself))
            marked = results_of(marks(guess.upper(), hidden.upper()))
            return list(map(kata.ScoredLetter, guess, map(kata.Result, marked)))

        for name, module in list(sys.modules.items()):
            if name.startswith("wordle_kata") and getattr(module, "score", None) is real_score:
                vars(module)["score"] = score


class Trials(Listener):
    """Runs the collected items again for each scorer, which spares 13 starts of pytest."""

    def __init__(self) -> None:
        super().__init__({e.place for e in read_spec(Path()).examples}, with_tests=True)
        self.substitute = Substitute()
        self.trials: list[Trial] = []
        self.against_the_rule = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        examples = [item for item in session.items if EXAMPLE in item.stash]
        tests = [item for item in session.items if EXAMPLE not in item.stash]
        if wrong := next((e for e in examples if self._error(e, marks_by_rule)), None):
            self.against_the_rule = name_of(wrong)
        else:
            self.trials = [self._try(scorer, examples, tests) for scorer in WRONG_SCORERS]
        return True

    def _try(
        self, scorer: WrongScorer, examples: list[pytest.Item], tests: list[pytest.Item]
    ) -> Trial:
        def catches(item: pytest.Item) -> bool:
            return isinstance(self._error(item, scorer.marks), AssertionError)  # a crash does not

        if item := next(filter(catches, examples), None):
            example = item.stash[EXAMPLE]
            return Trial(scorer.name, scorer.mistake, example.words, example=example.place)
        sound = (name_of(t) for t in tests if catches(t) and not self._error(t, marks_by_rule))
        words = f"{scorer.hidden} / {scorer.guess}"
        return Trial(scorer.name, scorer.mistake, words, test=next(sound, ""))

    def _error(self, item: pytest.Item, marks: Marks) -> BaseException | None:
        with self.substitute.using(marks):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return self.errors.get(name_of(item))


def run_trials() -> list[Trial]:
    listener = Trials()
    listener.run(*WHERE)
    if listener.problems:
        raise DojoError(str(listener.problems[0]))
    if listener.against_the_rule:
        raise DojoError(
            f"A right scorer fails {listener.against_the_rule}, so the features cannot judge."
            " Check that example's result, and that a word checked against itself is all capitals."
        )
    return listener.trials
