"""make bugs: run the features again with each wrong scorer in place of the real one."""

import importlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import pytest
from click import ClickException

from dojo.evidence.spoilers.rule import marks_by_rule
from dojo.evidence.spoilers.wrong_scorers import WRONG_SCORERS, Marks, WrongScorer
from dojo.spec.binding import EXAMPLE
from dojo.spec.comparison import Comparison
from dojo.spec.marks import results_of
from dojo.spec.model import Example
from dojo.spec.runner import Listener, require_green
from dojo.support.terminal import columns, verdict


@dataclass(frozen=True)
class Trial:
    scorer: WrongScorer
    caught_by: Example | None
    words: str = ""

    @property
    def row_to_add(self) -> str:
        hidden, guess = self.scorer.hidden, self.scorer.guess
        return f"| {hidden} | {guess} | {marks_by_rule(guess.upper(), hidden)} | (say why) |"


@contextmanager
def scoring_by(marks: Marks) -> Iterator[None]:
    """Change the marks alone. The real code still refuses words and puts them in capitals."""
    kata = importlib.import_module("wordle_kata")
    real_wordle, real_score = kata.Wordle, kata.score

    class Wordle:
        def __init__(self, hidden: str) -> None:
            self.real, self.hidden = real_wordle(hidden), hidden

        def check(self, guess: str) -> str:
            self.real.check(guess)
            return marks(*(real_wordle(word).check(word) for word in (guess, self.hidden)))

    def letters(guess: str, hidden: str) -> str:
        return "".join(entry.letter for entry in real_score(guess=guess, hidden=hidden))

    def score(*, guess: str, hidden: str) -> list[Any]:
        guessed = letters(guess, hidden)
        results = results_of(marks(guessed.upper(), letters(hidden, hidden).upper()))
        return list(map(kata.ScoredLetter, guessed, map(kata.Result, results)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kata, "Wordle", Wordle)
        patch.setattr(kata, "score", score)
        yield


class Trials(Listener):
    """Runs the collected examples again for each scorer, which spares 13 starts of pytest."""

    def __init__(self) -> None:
        super().__init__()
        self.trials: list[Trial] = []
        self.against_the_rule: Example | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        result = yield
        real_outcomes, self.outcomes = self.outcomes, {}
        if not session.testsfailed:
            with scoring_by(marks_by_rule):
                self.against_the_rule, _ = next(self._failures(session), (None, None))
            self.trials = [self._try(scorer, session) for scorer in WRONG_SCORERS]
        self.outcomes = real_outcomes
        return result

    def _try(self, scorer: WrongScorer, session: pytest.Session) -> Trial:
        with scoring_by(scorer.marks):
            for example, failure in self._failures(session):
                if isinstance(failure, Comparison):  # a crash is no catch
                    words = ("".join(failure.rows.get(word, "")) for word in ("hidden", "guess"))
                    return Trial(scorer, example, " / ".join(words))
        return Trial(scorer, None)

    def _failures(self, session: pytest.Session) -> Iterator[tuple[Example, object]]:
        for item in session.items:
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            if failure := self.outcomes[item.stash[EXAMPLE].place].failure:
                yield item.stash[EXAMPLE], failure


def try_bugs() -> list[Trial]:
    listener = Trials()
    require_green(listener)
    if example := listener.against_the_rule:
        raise ClickException(
            f"A right scorer fails {example.place}, so the features cannot judge."
            " Check that example's result, and that a word checked against itself is all capitals."
        )
    return listener.trials


def report(trials: list[Trial]) -> str:
    rows = [
        [trial.scorer.name, f"caught by {trial.words}  {trial.caught_by.place}"]
        if trial.caught_by
        else [trial.scorer.name, f"got through; try  {trial.row_to_add}"]
        for trial in trials
    ]
    lines = [verdict(bool(trial.caught_by), row) for trial, row in zip(trials, columns(rows))]
    caught = sum(bool(trial.caught_by) for trial in trials)
    lines += ["", f"The features catch {caught} of {len(trials)} wrong scorers."]
    if caught < len(trials):
        lines.append("Add a row to a table in features/brief/3_repeated_letters.feature.")
    return "\n".join(lines)
