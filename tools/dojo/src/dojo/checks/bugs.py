"""Put each wrong scorer in the place of the team's, and run its examples and tests again."""

from doctest import DocTestFailure, UnexpectedException
from pathlib import Path
from unittest.mock import patch

import pytest

from dojo.checks.substitute import Substitute
from dojo.checks.wrong_scorers import WRONG_SCORERS, Marks, WrongScorer
from dojo.proof.rule import marks_by_rule
from dojo.run.pytest_internals import errors_in
from dojo.run.pytest_run import PytestRun
from dojo.run.start import run_pytest
from dojo.run.weak_tests import require_plain_imports
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.failure import Failure
from dojo.support.limits import limits
from dojo.support.settings import settings_of
from dojo.support.terminal import one_line

Catch = tuple[WrongScorer, str]  # a known bug, and the example or test that catches it, if any

NAME = "Known bugs"
FAILED_CHECKS = (AssertionError, pytest.fail.Exception, DocTestFailure)


def known_bugs(earlier: PytestRun, root: Path = Path()) -> CheckOutcome[Catch]:
    """Return which bugs are caught by the examples and tests that have passed in that run."""
    run = run_pytest(
        earlier.again_with_what_passed(),
        *["--runxfail", "--no-cov"],
        plugins=[BugTrial],
        root=root,
        seconds=5 * limits.child_seconds,  # the tests run many times
    )
    if run.was_cut_short:
        return CheckOutcome.stopped(NAME, run.problems[-1].failure)
    catches = [(scorer, run.caught_by.get(scorer.name, "")) for scorer in WRONG_SCORERS]
    otherwise = Status.FAILED if settings_of(root).needs_full_marks else Status.MEASURED
    status = passed_if(len(run.caught_by) == len(catches), otherwise)
    return CheckOutcome(
        NAME, status, f"{len(run.caught_by)} of {len(catches)} caught", details=catches
    )


class BugTrial:
    """A pytest plugin. It runs the same items again for each scorer, which saves 13 starts."""

    def __init__(self, run: PytestRun) -> None:
        require_plain_imports()
        self.run = run
        self.substitute = Substitute()
        self._errors: list[BaseException] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        examples = [item for item in session.items if item.nodeid in self.run.examples_by_id]
        tests = [item for item in session.items if item.nodeid not in self.run.examples_by_id]
        items = examples if settings_of().needs_full_marks else examples + tests
        for item in items:
            if reason := self._why_it_cannot_judge(item):
                failure = Failure(reason, summary="Run make bugs to see the cause.")
                self.run.stop("the known bugs cannot run", failure)
                return True
        for scorer in WRONG_SCORERS:
            self._try(scorer, items)
        return True

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        """A doctest wraps each error, such as that of an assert."""
        if call.excinfo:
            self._errors += [
                error.exc_info[1] if isinstance(error, UnexpectedException) else error
                for error in errors_in(call.excinfo.value)
            ]

    def _finds_a_wrong_result(self, item: pytest.Item, marks: Marks) -> bool:
        """Return whether an assert fails with this scorer. A crash does not count."""
        self._errors.clear()
        # A doctest that passes forgets the names of its module, and needs them for its next run.
        names = item.dtest.globs if isinstance(item, pytest.DoctestItem) else {}
        with patch.object(self.substitute, "marks", marks), patch.dict(names):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return any(isinstance(error, FAILED_CHECKS) for error in self._errors)

    def _why_it_cannot_judge(self, item: pytest.Item) -> str:
        """Return "" if the example or test passes with a right scorer."""
        example = self.run.examples_by_id.get(item.nodeid)
        if self._finds_a_wrong_result(item, marks_by_rule):
            name = example.place if example else item.nodeid
            failure = (self.run.outcomes | self.run.tests)[name]
            return (
                f"With a right scorer in the place of yours, {name} fails. If the test expects a"
                f" wrong result, correct the test, and then fix your code.\n{failure}"
            )
        if self._errors and example:  # it would catch nothing
            cause = Failure.of(self._errors[0])
            return f"make bugs cannot put another scorer in the place of yours. {cause}"
        return ""

    def _try(self, scorer: WrongScorer, items: list[pytest.Item]) -> None:
        for item in items:
            if self._finds_a_wrong_result(item, scorer.marks):
                example = self.run.examples_by_id.get(item.nodeid)
                by = f"{example.words}  {example.place}" if example else one_line(item.nodeid)
                self.run.caught_by[scorer.name] = by
                return
