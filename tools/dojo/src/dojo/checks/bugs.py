"""Put each wrong scorer in the place of the team's, and run its examples and tests again."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

from dojo.checks.substitute import Substitute
from dojo.checks.wrong_scorers import WRONG_SCORERS, Marks, WrongScorer
from dojo.proof.rule import marks_by_rule
from dojo.run.passing_only import PassingOnly
from dojo.run.recorder import Recorder, name_of_a_test
from dojo.run.run import Run
from dojo.run.unattended import run_pytest
from dojo.run.weak_tests import require_plain_imports
from dojo.support.child import in_a_child
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.finding import Finding, Status, passed_if
from dojo.support.limits import limits
from dojo.support.settings import settings_of
from dojo.support.terminal import one_line

NAME = "Known bugs"


@dataclass(frozen=True)
class Catch:
    """How one known bug did."""

    name: str
    mistake: str
    words: str  # two that show the mistake
    caught_by: str = ""  # an example's words and place, or a test's name


def known_bugs(run: Run, root: Path = Path()) -> Finding[Catch]:
    """Return which bugs are caught by the examples and tests that have passed in this run."""
    seconds = 5 * limits.child_seconds  # the tests run many times
    try:
        catches = in_a_child(partial(_try_bugs, run), root, seconds)
    except DojoError as error:
        return Finding.stopped(NAME, error)
    caught = sum(bool(catch.caught_by) for catch in catches)
    otherwise = Status.FAILED if settings_of(root).needs_full_marks else Status.MEASURED
    status = passed_if(caught == len(catches), otherwise)
    return Finding(NAME, status, f"{caught} of {len(catches)} caught", details=catches)


def _try_bugs(earlier: Run) -> list[Catch]:
    require_plain_imports()
    recorder = Recorder(Run(earlier.spec, earlier.matches))
    trial = BugTrial(recorder)
    run_pytest(recorder, "--runxfail", "--no-cov", plugins=(PassingOnly(earlier.not_passed), trial))
    if trial.why_stopped:
        raise DojoError(trial.why_stopped)
    if recorder.run.was_cut_short:
        raise DojoError(str(recorder.run.problems[-1].failure))
    return trial.catches


class BugTrial:
    """A pytest plugin. It runs the same items again for each scorer, which saves 13 starts."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.substitute = Substitute()
        self.catches: list[Catch] = []
        self.why_stopped = ""
        self._errors: list[BaseException] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        items = [item for item in session.items if item.nodeid in self.recorder.examples]
        if not settings_of().needs_full_marks:
            items += [item for item in session.items if item.nodeid not in self.recorder.examples]
        for item in items:
            if self._finds_a_wrong_result(item, marks_by_rule):
                self.why_stopped = self._about_a_wrong_test(item)
                return True
            if self._errors and item.nodeid in self.recorder.examples:  # it would catch nothing
                cause = Failure.of(self._errors[0])
                self.why_stopped = (
                    f"make bugs cannot put another scorer in the place of yours. {cause}"
                )
                return True
        self.catches = [self._try(scorer, items) for scorer in WRONG_SCORERS]
        return True

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            self._errors.append(call.excinfo.value)

    def _finds_a_wrong_result(self, item: pytest.Item, marks: Marks) -> bool:
        """Return whether an assert fails with this scorer. A crash does not count."""
        self._errors.clear()
        with patch.object(self.substitute, "marks", marks):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return any(
            isinstance(error, AssertionError | pytest.fail.Exception) for error in self._errors
        )

    def _try(self, scorer: WrongScorer, items: list[pytest.Item]) -> Catch:
        words = f"hidden {scorer.hidden}, guess {scorer.guess}"
        for item in items:
            if self._finds_a_wrong_result(item, scorer.marks):
                example = self.recorder.examples.get(item.nodeid)
                by = f"{example.words}  {example.place}" if example else one_line(item.nodeid)
                return Catch(scorer.name, scorer.mistake, words, by)
        return Catch(scorer.name, scorer.mistake, words)

    def _about_a_wrong_test(self, item: pytest.Item) -> str:
        run = self.recorder.run
        example = self.recorder.examples.get(item.nodeid)
        name = example.place if example else name_of_a_test(item.nodeid)
        return (
            f"With a right scorer in the place of yours, {name} fails. Below, `got` is the right"
            " result. If the test expects another result, correct the test, and then fix your"
            f" code.\n{(run.outcomes | run.tests)[name]}"
        )
