"""One run of pytest, without its report: each test has a time limit, and its outcome is kept."""

import gc
import importlib
import io
import sys
import warnings
from collections.abc import Callable, Generator, Set
from contextlib import redirect_stderr
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from dojo.judge.checks.diagnosis import Comparison, FailedStep, diagnose
from dojo.judge.outcomes import Outcomes
from dojo.judge.solution import read_settings
from dojo.spec.bdd import EXAMPLE, SPEC, is_defined, load_features
from dojo.spec.model import Spec
from dojo.spec.stubs import undefined_steps
from dojo.support.failure import DojoError, Failure
from dojo.support.kit import BINDER, GIVEN_STEP_MODULES
from dojo.support.limits import limits, watchdog
from dojo.support.supervisor_child import breakpoint_warnings
from dojo.support.terminal import one_line, printable

# It imports pytest-bdd before pytest does, and pytest would warn about that.
JUDGES_PLUGIN = ["-p", "dojo.spec.bdd", "-W", "ignore::pytest.PytestAssertRewriteWarning"]
OPTIONS = [
    *JUDGES_PLUGIN,
    *["--rootdir=.", "--tb=no", "--continue-on-collection-errors"],
    *["-p", "no:faulthandler", "-p", "no:terminalprogress"],  # the watchdog and the loop do these
]
USUAL_STATUSES = [
    pytest.ExitCode.OK,
    pytest.ExitCode.TESTS_FAILED,
    pytest.ExitCode.NO_TESTS_COLLECTED,
]
MOST_PRINTED = 20_000


class PytestRun:
    """A pytest plugin. It runs the examples at these places, and perhaps the other tests."""

    def __init__(
        self,
        spec: Spec,
        places: set[str],
        *,
        with_tests: bool = False,
        with_args: bool = False,
        for_coverage: Set[str] = frozenset(),
    ) -> None:
        self.spec = spec
        self.places = places
        self.with_tests = with_tests
        self.with_args = with_args  # the user's ARGS may leave out some of the examples
        self.for_coverage = for_coverage  # examples that run last, and whose outcome is not kept
        self.has_examples = bool(places or for_coverage)
        self.outcomes = Outcomes()
        self.errors: dict[str, BaseException] = {}  # the first of each example and test
        self.collected_files: set[Path] = set()  # in which pytest found a test, or tried to
        self.why_stopped = ""
        self._definitions: dict[str, str] = {}  # the file and line of each test
        self._comparison: Comparison | None = None
        self._failed_step: FailedStep | None = None

    def run_as_the_team_does(self, *arguments: str) -> Outcomes:
        """Run with the team's settings, conftest.py and plugins, as plain pytest would."""
        options = [f"--ignore={path}" for path in read_settings(Path()).other_tests]
        if not self.with_tests and BINDER.exists():
            options += ["-o", f"testpaths={BINDER.as_posix()}"]
        return self.run(*options, *arguments)

    def run(self, *arguments: str) -> Outcomes:
        watchdog.doing("the start of pytest", limits.test_seconds)
        if self.has_examples:
            load_features(self.spec)  # before coverage starts, which would slow the parser down
        gc.freeze()  # pytest ends by collecting garbage, and need not look through the imports
        with redirect_stderr(io.StringIO()) as complaint:
            status = pytest.main([*OPTIONS, *arguments], plugins=[self])
        print(complaint.getvalue(), end="", file=sys.stderr)  # with -s, the code's own output
        if self.why_stopped:
            raise DojoError(self.why_stopped)
        if status not in USUAL_STATUSES:
            said = complaint.getvalue().strip() or f"Its status is {int(status)}."
            raise DojoError(f"pytest cannot run. {said}")
        self.outcomes.warnings += breakpoint_warnings
        return self.outcomes

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        config.option.numprocesses = 0  # under pytest-xdist, this plugin would see no test
        config.option.maxfail = 0  # with -x, an example that is to do would hide a real failure
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SPEC] = self.spec if self.has_examples else Spec()
        config.pluginmanager.unregister(name="terminalreporter")
        silent = pytest.TerminalReporter(config, io.StringIO())
        config.pluginmanager.register(silent, "terminalreporter")

    def pytest_sessionstart(self) -> None:
        if sys.breakpointhook is not sys.__breakpointhook__:  # no keyboard, so skip these as well
            vars(importlib.import_module("pdb"))["set_trace"] = sys.breakpointhook

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if not self.has_examples and collection_path.match(BINDER.as_posix()):
            return True
        return None

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        watchdog.doing(f"the import of {collector.nodeid}", limits.test_seconds)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.outcomes.skipped_tests += report.skipped
        if not report.passed:
            self.collected_files.add(Path(report.fspath))

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        file, line, _ = item.location
        self.collected_files.add(Path(file))
        self._definitions[item.nodeid] = f"{Path(file).as_posix()}:{(line or 0) + 1}"

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        examples = [
            item for item in items if EXAMPLE in item.stash and name_of(item) in self.places
        ]
        tests = [item for item in items if EXAMPLE not in item.stash and self.with_tests]
        started = [item.stash[EXAMPLE] for item in examples if not item.stash[EXAMPLE].is_todo]
        self.outcomes.problems = undefined_steps(started, self.spec, is_defined)
        if not (self.outcomes.problems or self.with_args):
            self.outcomes.problems = self._unbound(examples)
        if config.pluginmanager.has_plugin("_cov"):
            for item in examples:
                if item.stash[EXAMPLE].is_todo:
                    item.add_marker("no_cover")
        for_coverage = [item for item in items if name_of(item) in self.for_coverage]
        items[:] = tests if self.outcomes.problems else examples + tests + for_coverage

    def _unbound(self, examples: list[pytest.Item]) -> list[Failure]:
        """Return a problem if pytest has no test for one of the examples that should run."""
        missing = self.places - set(map(name_of, examples))
        unbound = [example.place for example in self.spec.examples if example.place in missing]
        if not unbound:
            return []
        message = (
            f"pytest did not collect this example. Let {BINDER.as_posix()} bind every feature file,"
            " and select examples only with ARGS."
        )
        return list(self.outcomes.import_failures.values()) or [Failure(message, unbound[0])]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if name_of(item) in self.for_coverage and any(self.outcomes.tests.values()):
            return True  # do not run it: after a failing test, coverage is not reported
        self._comparison = None
        self._failed_step = None
        if EXAMPLE in item.stash:
            watchdog.doing(printable(f"{name_of(item)} ({item.stash[EXAMPLE].words})"))
        else:
            watchdog.doing(printable(name_of(item)), limits.test_seconds)
        return None

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        if op == "==" and repr(left) != repr(right):
            self._comparison = Comparison(left, right)

    @pytest.hookimpl(optionalhook=True)
    def pytest_bdd_step_error(
        self,
        request: pytest.FixtureRequest,
        scenario: Any,
        step: Any,
        step_func: Callable[..., Any],
    ) -> None:
        if EXAMPLE in request.node.stash:
            steps = request.node.stash[EXAMPLE].steps[: scenario.steps.index(step) + 1]
            result = request.getfixturevalue("result") if "result" in request.fixturenames else None
            self._failed_step = FailedStep(
                steps, result, step_func.__module__ in GIVEN_STEP_MODULES
            )

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        error = call.excinfo.value if call.excinfo else None
        report = yield
        name = name_of(item)
        if name in self.for_coverage:
            return report
        is_an_example = EXAMPLE in item.stash
        outcomes = self.outcomes.examples if is_an_example else self.outcomes.tests
        printed = (report.capstdout + report.capstderr)[:MOST_PRINTED]
        if report.skipped and not is_an_example:
            self.outcomes.skipped_tests += 1
        elif name in self.errors:
            pass  # the first failure counts, as when a test goes on after a subtest
        elif error is not None or report.failed:
            self.errors[name] = Exception() if error is None else error
            failure = Failure(str(report.longrepr))  # a doctest has its own words
            if error is not None and isinstance(item, pytest.Function):
                failure = diagnose(error, self._comparison, self._failed_step)
            outcomes[name] = replace(failure, printed=printed)
        elif call.when == "call":
            outcomes[name] = None
            self.outcomes.printed = (self.outcomes.printed + printed)[:MOST_PRINTED]
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Say which subtest failed first. Only this later report knows its parameters."""
        failure = self.outcomes.tests.get(report.nodeid)
        if isinstance(report, pytest.SubtestReport) and report.failed and failure:
            parameters = report.head_line.removeprefix(report.location[2]).strip()
            rows = {"subtest": one_line(parameters)} | failure.rows
            self.outcomes.tests[report.nodeid] = replace(failure, rows=rows)

    def pytest_warning_recorded(
        self, warning_message: warnings.WarningMessage, nodeid: str
    ) -> None:
        # The first is pytest's warning, and the second is unittest's.
        returns_a_value = warning_message.category is pytest.PytestReturnNotNoneWarning
        returns_a_value |= "deprecated to return a value" in str(warning_message.message)
        if returns_a_value and nodeid in self._definitions:
            advice = "This test returns a value, which checks nothing. Write assert, not return."
            self.outcomes.warnings.append(f"{self._definitions[nodeid]}  {advice}")

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            error = call.excinfo.value
            self.outcomes.import_failures[node.nodeid] = Failure.of(error.__cause__ or error)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.why_stopped = f"pytest failed. {Failure.of(excinfo.value)}"
        return True

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.why_stopped = f"{Failure.of(excinfo.value)}\n  during {watchdog.task}"

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        watchdog.doing("the end of pytest", limits.test_seconds)


def name_of(item: pytest.Item) -> str:
    return item.stash[EXAMPLE].place if EXAMPLE in item.stash else item.nodeid
