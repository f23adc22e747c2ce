"""One run of pytest, without its report: each test is timed, and its outcome is kept."""

import gc
import importlib
import io
import re
import sys
from collections.abc import Generator, Sequence
from contextlib import redirect_stderr
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from dojo.judge.solution import read_settings
from dojo.spec.binding import EXAMPLE, SPEC, STOP_AT_PROBLEMS
from dojo.spec.comparison import MismatchError, cells
from dojo.spec.model import Spec
from dojo.support.failure import DojoError, Failure, Row
from dojo.support.limits import limits, watchdog
from dojo.support.terminal import one_line, printable

OPTIONS = [
    *["--rootdir=.", "--tb=no", "--continue-on-collection-errors", "--maxfail=0"],
    *["-p", "no:faulthandler", "-p", "no:terminalprogress"],  # the watchdog and the loop do these
    *["-W", "ignore::pytest.PytestAssertRewriteWarning"],  # about plugins that dojo has imported
]
MOST_PRINTED = 20_000
# As a rule, the expected value stands on the right. A literal on the left is the expected one.
EXPECTED_COMES_FIRST = re.compile(r"""assert (\[?("[^"]*"|'[^']*'|\d+)(,.*)?\]?|expected\w*) *==""")


class PytestRun:
    """A pytest plugin. It runs the examples at these places, and perhaps the other tests."""

    def __init__(self, spec: Spec, places: set[str], *, with_tests: bool = False) -> None:
        self.spec, self.places, self.with_tests = spec, places, with_tests
        self.outcomes: dict[str, Failure | None] = {}  # by an example's place, or by pytest's id
        self.errors: dict[str, BaseException] = {}
        self.import_failures: dict[str, Failure] = {}
        self.files: set[Path] = set()  # in which pytest found a test, or tried to
        self.skipped = 0
        self.printed = ""
        self._compared: tuple[Row, Row] | None = None
        self.why_stopped = ""

    def run_as_the_team_does(self, *arguments: str) -> None:
        """With its settings, its conftest.py and its plugins, as plain pytest would."""
        ignored = [f"--ignore={path}" for path in read_settings(Path()).other_tests]
        self.run("-p", "dojo.spec.plugin", *ignored, *arguments)

    def run(self, *arguments: str, plugins: Sequence[ModuleType] = ()) -> None:
        gc.freeze()  # pytest ends by collecting garbage, and need not look through the imports
        watchdog.doing("the start of pytest", limits.test_seconds)
        with redirect_stderr(io.StringIO()) as complaint:
            status = pytest.main([*OPTIONS, *arguments], plugins=[*plugins, self])
        print(complaint.getvalue(), end="", file=sys.stderr)  # with -s, the code's own
        if self.why_stopped:
            raise DojoError(self.why_stopped)
        if status not in (0, 1, pytest.ExitCode.NO_TESTS_COLLECTED) and not self.spec.problems:
            said = complaint.getvalue().strip() or f"Its status is {int(status)}."
            raise DojoError(f"pytest cannot run. {said}")

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        config.option.numprocesses = 0  # under pytest-xdist, this plugin would see no test
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SPEC], config.stash[STOP_AT_PROBLEMS] = self.spec, not self.with_tests
        config.pluginmanager.unregister(name="terminalreporter")
        silent = pytest.TerminalReporter(config, io.StringIO())
        config.pluginmanager.register(silent, "terminalreporter")

    def pytest_sessionstart(self) -> None:
        if sys.breakpointhook is not sys.__breakpointhook__:  # no keyboard, so skip these as well
            vars(importlib.import_module("pdb"))["set_trace"] = sys.breakpointhook

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        watchdog.doing(f"the import of {collector.nodeid}", limits.test_seconds)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.skipped += report.skipped
        if not report.passed:
            self.files.add(Path(report.fspath))

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self.files.add(Path(item.location[0]))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [
            item
            for item in items
            if (name_of(item) in self.places if EXAMPLE in item.stash else self.with_tests)
        ]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        self._compared = None
        self.errors.pop(name_of(item), None)
        if EXAMPLE in item.stash:
            watchdog.doing(printable(f"{name_of(item)} ({item.stash[EXAMPLE].words})"))
        else:
            watchdog.doing(printable(name_of(item)), limits.test_seconds)

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        if op == "==" and repr(left) != repr(right):
            self._compared = _shown(left), _shown(right)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        failure = self._failure(call.excinfo.value) if call.excinfo else None
        report = yield
        name, printed = name_of(item), report.capstdout + report.capstderr
        if report.skipped and EXAMPLE not in item.stash:
            self.skipped += 1
        elif name in self.errors:
            pass  # the first failure counts, as after a subtest, where the test goes on
        elif failure or report.failed:
            self.errors[name] = call.excinfo.value if call.excinfo else Exception()
            if not (failure and isinstance(item, pytest.Function)):  # a doctest has its own words
                failure = Failure(str(report.longrepr))
            self.outcomes[name] = replace(failure, printed=printed[:MOST_PRINTED])
        elif call.when == "call":
            self.outcomes[name] = None
            self.printed = (self.printed + printed)[:MOST_PRINTED]
        return report

    def _failure(self, error: BaseException) -> Failure:
        if isinstance(error, MismatchError):
            return error.failure
        failure = Failure.of(error)
        if not (isinstance(error, AssertionError) and self._compared and failure.code):
            return failure
        got, expected = self._compared
        if EXPECTED_COMES_FIRST.match(failure.code):
            got, expected = expected, got
        return replace(failure, message="", rows={"expected": expected, "got": got})

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            error = call.excinfo.value
            self.import_failures[node.nodeid] = Failure.of(error.__cause__ or error)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.why_stopped = f"pytest failed. {Failure.of(excinfo.value)}"
        return True

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if not (self.spec.problems and isinstance(excinfo.value, pytest.exit.Exception)):
            self.why_stopped = f"{Failure.of(excinfo.value)}\n  during {watchdog.task}"

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        watchdog.doing("the end of pytest", limits.test_seconds)


def name_of(item: pytest.Item) -> str:
    return item.stash[EXAMPLE].place if EXAMPLE in item.stash else item.nodeid


def _shown(value: object) -> Row:
    letters = cells(value)
    return letters if isinstance(letters, list) else one_line(repr(value))
