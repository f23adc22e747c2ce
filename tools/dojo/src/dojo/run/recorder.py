"""The pytest plugin that watches a run, and writes what happens into a PytestRun.

The loop and the review both use it. It runs no test itself, and it prints nothing.
"""

import os
import re
import sys
from collections.abc import Callable, Generator
from dataclasses import replace
from inspect import isasyncgenfunction, iscoroutinefunction
from pathlib import Path
from typing import Any
from warnings import WarningMessage

import pytest

from dojo.run import bdd
from dojo.run.diagnosis import Diagnoser
from dojo.run.pytest_internals import cause_of, early_options
from dojo.run.pytest_run import Problem, PytestRun
from dojo.run.undefined_step import about_an_undefined_step
from dojo.run.weak_tests import WHOLE_FILE
from dojo.spec.model import Example
from dojo.support.answer import remove_bytecode
from dojo.support.failure import Failure, own_file
from dojo.support.kit import BINDER
from dojo.support.limits import CANNOT_RUN, limits, watchdog
from dojo.support.terminal import one_line

Raised = pytest.ExceptionInfo[BaseException]

MOST_PRINTED = 20_000
CANNOT_START = "the code or the tests cannot run"
NO_THEN = Failure.stated("This scenario does not end with a Then yet.")
DID_NOT_RUN = (
    "pytest did not run this example. If addopts in your settings has an option such as -k, -m,"
    " --lf or --sw, remove it there, and pass it with ARGS when you need it. Otherwise check"
    f" that no hook skips the example, and that {BINDER.as_posix()} binds every feature file."
)


def _at_import(error: BaseException) -> Failure:
    """Python may have imported a scratch file, such as code.py, in the place of its own module."""
    failure = Failure.of(error)
    for name in re.findall(r"  at (\w+)\.py:", failure.trace):
        if name in sys.stdlib_module_names:
            advice = f"Python has a module named {name} too, and may mix them up. Rename {name}.py."
            return replace(failure, advice=advice)
    return failure


class Recorder:
    def __init__(self, run: PytestRun) -> None:
        self.run = run
        self.diagnoser = Diagnoser(run.examples_by_id)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None]:
        """conftest.py imports the steps, and they import the team's code."""
        early_options(early_config).numprocesses = 0  # pytest-xdist would hide every test
        early_config.pluginmanager.register(self.diagnoser)
        remove_bytecode()
        bdd.load_features(self.run.spec)  # before coverage starts, which slows the parser down
        bdd.register_tags(self.run.spec)
        watchdog.start()
        watchdog.allow(limits.example_seconds)
        try:
            yield
        except BaseException as error:
            self._stop_at(error)

    @pytest.hookimpl(wrapper=True, specname="pytest_cmdline_main")
    def pytest_main_ends(self, config: pytest.Config) -> Generator[None, int, int]:
        config.option.numprocesses = 0
        try:
            status = yield
        except BaseException as error:
            self._stop_at(error)
            status = pytest.ExitCode.USAGE_ERROR
        watchdog.allow(0)
        return status

    @pytest.hookimpl(tryfirst=True, specname="pytest_cmdline_main")
    def pytest_main_starts(self) -> int | None:
        return pytest.ExitCode.TESTS_FAILED if self.run.was_cut_short else None

    def _stop_at(self, error: BaseException) -> None:
        watchdog.allow(0)
        error = cause_of(error)
        self.run.was_interrupted = isinstance(error, KeyboardInterrupt | pytest.exit.Exception)
        self.run.stop(CANNOT_START, _at_import(error))

    def pytest_internalerror(self, excinfo: Raised) -> bool:
        self._stop_at(excinfo.value)
        return True

    def pytest_keyboard_interrupt(self, excinfo: Raised) -> None:
        if not isinstance(excinfo.value, pytest.Session.Interrupted):  # as --stepwise raises it
            self._stop_at(excinfo.value)

    def pytest_collectstart(self) -> None:
        watchdog.allow(limits.test_seconds)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.run.skipped_tests += report.skipped
        if not report.passed:
            self.run.collected.add((Path(report.fspath), WHOLE_FILE))

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            failure = _at_import(cause_of(call.excinfo.value))
            self.run.problems.append(Problem(f"{node.nodeid} does not import", failure))
            self.run.has_a_broken_test_file = True

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        name = item.name.partition("[")[0]
        self.run.collected.add((Path(os.path.relpath(item.path)), name))
        self.run.collected.add((Path(item.location[0]), name))  # a test may be inherited from there

    def pytest_warning_recorded(self, warning_message: WarningMessage, nodeid: str) -> None:
        """If a library has issued the warning, its place is the test that was running."""
        text = one_line(f"{warning_message.category.__name__}: {warning_message.message}")
        file = own_file(warning_message.filename, Path.cwd())
        place = f"{file}:{warning_message.lineno}" if file else nodeid
        self.run.pytest_warnings.setdefault(text, f"{place}  {text}".strip())

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None]:
        run = self.run
        for nodeid, example in bdd.examples_of(items, run.spec).items():
            if example:
                run.examples_by_id[nodeid] = example
            else:
                run.not_passed.add(nodeid)
        not_to_run = run.left_out | run.not_passed
        items[:] = [item for item in items if item.nodeid not in not_to_run]
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if self.run.was_cut_short:
            return True  # each of the other examples could take as long
        is_an_example = item.nodeid in self.run.examples_by_id
        watchdog.allow(limits.example_seconds if is_an_example else limits.test_seconds)
        return None

    def pytest_bdd_step_func_lookup_error(self, request: pytest.FixtureRequest, step: Any) -> None:
        example = self._started_example(request)
        if example and not self.run.problems:  # only the first problem is shown
            step_as_it_ran = bdd.step_as_it_ran(step, example)
            failure = about_an_undefined_step(step_as_it_ran, example, request.node, self.run.spec)
            self.run.problems.append(Problem("a step is not defined", failure))
            self.run.outcomes[example.place] = replace(failure, paste="")

    def pytest_bdd_before_step_call(
        self, request: pytest.FixtureRequest, step: Any, step_func: Callable[..., object]
    ) -> None:
        """pytest-bdd would let an async step pass without running it."""
        if iscoroutinefunction(step_func) or isasyncgenfunction(step_func):
            message = (
                f"The definition of `{step.keyword} {step.name}` is an async function, which"
                " pytest-bdd does not run. Write def in place of async def."
            )
            if example := self._started_example(request):
                failure = Failure.stated(one_line(message), f"{example.path}:{step.line_number}")
                self.run.problems.append(Problem("a step cannot run", failure))
            pytest.fail(message)

    def _started_example(self, request: pytest.FixtureRequest) -> Example | None:
        example = self.run.examples_by_id.get(request.node.nodeid)
        return example if example and example.place not in self.run.excused else None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        error = call.excinfo  # for a unittest.TestCase, pytest has set it only now
        if error and isinstance(error.value, CANNOT_RUN):
            self._note_that_it_cannot_run(item, error.value)
        if error or not report.passed:
            self.run.not_passed.add(item.nodeid)
        if item.nodeid in self.run.examples_by_id:
            self._note_example(item, report, error)
        elif report.skipped:
            self.run.skipped_tests += 1
        else:
            self._note(self.run.tests, item.nodeid, item, report, error)
        return report

    def _note_that_it_cannot_run(self, item: pytest.Item, error: BaseException) -> None:
        watchdog.allow(limits.test_seconds)
        example = self.run.examples_by_id.get(item.nodeid)
        during = f"{example.place} ({example.words})" if example else item.nodeid
        failure = replace(Failure.of(error), rows={"during": one_line(during)})
        if isinstance(error, SystemExit):
            self.run.problems.append(Problem("the code calls exit()", failure))
        else:
            self.run.stop("the code does not finish", failure)

    def _note_example(
        self, item: pytest.Item, report: pytest.TestReport, error: Raised | None
    ) -> None:
        example = self.run.examples_by_id[item.nodeid]
        if report.when == "setup" and example.is_todo and not item.config.getoption("runxfail"):
            self.run.excused.add(example.place)
        if report.failed:  # then pytest fails, whatever the tags say
            self.run.excused.discard(example.place)
        if not example.ends_with_a_then:  # pytest-bdd would pass it
            self.run.outcomes[example.place] = NO_THEN
            self.run.not_passed.add(item.nodeid)
        elif example.is_todo or not (error and error.errisinstance(pytest.skip.Exception)):
            self._note(self.run.outcomes, example.place, item, report, error)

    def _note(
        self,
        outcomes: dict[str, Failure | None],
        name: str,
        item: pytest.Item,
        report: pytest.TestReport,
        error: Raised | None,
    ) -> None:
        printed = (report.capstdout + report.capstderr)[:MOST_PRINTED]
        if outcomes.get(name):
            return  # the first failure counts, as when a test goes on after a subtest
        if error or report.failed:
            failure = (
                self.diagnoser.diagnose(item, error) if error else Failure(report.longreprtext)
            )
            outcomes[name] = replace(failure, printed=printed)
        elif report.when == "call":
            outcomes[name] = None
            self.run.printed = (self.run.printed + printed)[:MOST_PRINTED]

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Say which subtest failed first. Only this later report knows its parameters."""
        name = report.nodeid if isinstance(report, pytest.SubtestReport) else ""
        if report.failed and (failure := self.run.tests.get(name)):
            parameters = str(report.head_line).removeprefix(report.location[2]).strip()
            rows = {"subtest": one_line(parameters)} | failure.rows
            self.run.tests[name] = replace(failure, rows=rows)

    def pytest_sessionfinish(self) -> None:
        watchdog.allow(limits.test_seconds)


def require_a_whole_run(run: PytestRun, status: int) -> None:
    """Note it if a required example did not run, or if pytest failed for another reason."""
    if run.problems:
        return
    missing = [example for example in run.required if example.place not in run.outcomes]
    has_passed = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if missing:
        failure = Failure.stated(DID_NOT_RUN, missing[0].place)
        run.problems.append(Problem("an example did not run", failure))
    elif not (has_passed or run.has_failures):
        message = f"pytest ended with status {int(status)}. To see why, run: make test ARGS=-v"
        run.problems.append(Problem("pytest fails", Failure.stated(message)))
