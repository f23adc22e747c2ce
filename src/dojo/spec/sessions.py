"""Call pytest inside the supervisor's child, without pytest's own report."""

import gc
import importlib.util
import io
import os
import sys
from collections.abc import Generator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import pytest
import pytest_bdd.plugin

from dojo.spec import binding, plugin
from dojo.spec.binding import EXAMPLE, SPEC
from dojo.spec.comparison import MismatchError
from dojo.spec.model import Example
from dojo.spec.outcomes import Outcome, SpecRun
from dojo.support.failure import Failure
from dojo.support.kit import BINDER, given_steps
from dojo.support.limits import limits
from dojo.support.supervisor_child import import_answer, skipped_breakpoints
from dojo.support.terminal import printable
from dojo.support.watchdog import watchdog

OPTIONS = [
    *["--rootdir=.", "-o", "addopts=", "--tb=no", "--continue-on-collection-errors"],
    # Loading no other plugin halves the time, and faulthandler is the watchdog's.
    *["--disable-plugin-autoload", "-p", "no:faulthandler"],
]
NOTHING_OF_THE_TEAMS = [
    *["-c", os.devnull, "--noconftest", "--assert=plain"],
    *["--pyargs", "-o", "testpaths=dojo.spec.given_scenarios"],
]
MOST_PRINTED = 20_000


class Listener:
    """A pytest plugin that times each test, and keeps its outcome."""

    def __init__(self, places: set[str], *, with_tests: bool = False) -> None:
        self.places, self.with_tests = places, with_tests
        self.outcomes: dict[str, Outcome] = {}  # by an example's place, or else by pytest's id
        self.errors: dict[str, BaseException] = {}
        self.uncollected: dict[str, Failure] = {}
        self.problems: list[Failure] = []
        self.skipped = 0
        self.running = ""

    def run(self, *arguments: str, plugins: Sequence[ModuleType] = (plugin,)) -> None:
        sys.dont_write_bytecode = True
        gc.freeze()  # pytest ends by collecting garbage, and need not look through the imports
        watchdog.doing("the start of pytest")
        # In its usual folder, pytest would end by deleting what other projects' runs left there.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            options = [*OPTIONS, f"--basetemp={folder}/tests", *arguments]
            status = pytest.main(options, plugins=[pytest_bdd.plugin, *plugins, self])
        is_explained = self.problems or status in (0, 1, pytest.ExitCode.NO_TESTS_COLLECTED)
        if not is_explained:
            remedy = "See its message above, or run .venv/bin/pytest."
            text = f"pytest stopped with status {int(status)}. {remedy}"
            self.problems.append(Failure(text))

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.unregister(name="terminalreporter")
        silent = pytest.TerminalReporter(config, io.StringIO())
        config.pluginmanager.register(silent, "terminalreporter")

    def pytest_sessionstart(self) -> None:
        if sys.breakpointhook is not sys.__breakpointhook__:  # no keyboard, so skip these as well
            vars(importlib.import_module("pdb"))["set_trace"] = sys.breakpointhook

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        watchdog.doing(f"the import of {collector.nodeid}")

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [
            item
            for item in items
            if (name_of(item) in self.places if EXAMPLE in item.stash else self.with_tests)
        ]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        words = f" ({item.stash[EXAMPLE].words})" if EXAMPLE in item.stash else ""
        self.running = printable(name_of(item) + words)
        self.errors.pop(name_of(item), None)
        self.outcomes.pop(name_of(item), None)
        watchdog.doing(self.running, 0 if EXAMPLE in item.stash else limits.test_seconds)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.skipped and EXAMPLE not in item.stash:
            self.skipped += 1
            return report
        has_failed = name_of(item) in self.errors  # as in a subtest, after which the test goes on
        if not has_failed and (call.excinfo or call.when == "call"):
            failure: Failure | None = None
            if call.excinfo:
                error = self.errors[name_of(item)] = call.excinfo.value
                failure = error.failure if isinstance(error, MismatchError) else Failure.of(error)
            elif report.failed:
                failure = Failure(str(report.longrepr))
            printed = (report.capstdout + report.capstderr)[:MOST_PRINTED]
            self.outcomes[name_of(item)] = Outcome(failure, printed)
        return report

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            error = call.excinfo.value
            self.uncollected[node.nodeid] = Failure.of(error.__cause__ or error)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if self.running:
            self.problems.append(Failure(f"{Failure.of(excinfo.value)}\n  during {self.running}"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        watchdog.doing("the end of pytest", limits.test_seconds)
        self.problems += session.config.stash[SPEC].problems


def name_of(item: pytest.Item) -> str:
    return item.stash[EXAMPLE].place if EXAMPLE in item.stash else item.nodeid


def run_examples(run: SpecRun, wanted: list[Example], arguments: Sequence[str]) -> None:
    """The given examples run first, with the judge's steps, before any of the team's is loaded."""
    try:
        import_answer()
    except BaseException as error:
        run.spec.problems.append(Failure.of(error))
        return
    places = {example.place for example in wanted}
    given, added = Listener(places & run.given.places), Listener(places - run.given.places)
    if given.places:
        plugins = [binding, *map(_loaded, given_steps())]
        given.run(*NOTHING_OF_THE_TEAMS, *arguments, plugins=plugins)
    if added.places and not given.problems:
        added.run("-o", f"testpaths={BINDER.as_posix()}", *arguments)
    run.outcomes = given.outcomes | added.outcomes
    run.was_cut_short = any(not problem.place for problem in given.problems + added.problems)
    run.skipped_breakpoints = sorted(skipped_breakpoints)
    run.spec.problems += given.problems + added.problems
    left_out = [example for example in wanted if example.place not in run.outcomes]
    if left_out and not arguments and not run.spec.problems:
        count = f"Only {len(run.outcomes)} of {len(wanted)} examples ran, not this one."
        remedy = f"Let {BINDER.as_posix()} bind every file, and filter only with ARGS."
        causes = list(added.uncollected.values())
        run.spec.problems += causes or [Failure(f"{count} {remedy}", left_out[0].place)]


def _loaded(path: Path) -> ModuleType:
    found: Any = importlib.util.spec_from_file_location(f"given_{path.stem}", path)
    module = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module
