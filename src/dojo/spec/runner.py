"""Run the features with pytest, in this process and without pytest's own report."""

import importlib
import io
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import pytest
from click import ClickException

from dojo.spec.binding import EXAMPLE, SPEC
from dojo.spec.comparison import MismatchError
from dojo.spec.model import Example, Problem, Spec
from dojo.spec.outcomes import Outcome, SpecRun
from dojo.spec.reader import read_spec
from dojo.support.crash import Crash

OPTIONS = ["-o", "testpaths=tests/steps", "--tb=native"]
# Loading no other plugin halves the time.
PLUGINS = ["--disable-plugin-autoload", "-p", "pytest_bdd.plugin"]


class Listener:
    """A pytest plugin that keeps the outcome of each example."""

    def __init__(self) -> None:
        self.spec: Spec | None = None
        self.problems: list[Problem] = []
        self.outcomes: dict[str, Outcome] = {}
        self.running: Example | None = None

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.unregister(name="terminalreporter")
        silent = pytest.TerminalReporter(config, io.StringIO())
        config.pluginmanager.register(silent, "terminalreporter")

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if EXAMPLE in item.stash]

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.running = item.stash[EXAMPLE]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.excinfo or call.when == "call":
            error = call.excinfo.value if call.excinfo else None
            failure = error.comparison if isinstance(error, MismatchError) else None
            printed = report.capstdout + report.capstderr
            crash = Crash.of(error) if error and not failure else None
            self.outcomes[item.stash[EXAMPLE].place] = Outcome(failure or crash, printed)
        return report

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            self.cannot_import(call.excinfo.value.__cause__ or call.excinfo.value)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if self.running:
            text = f"Stopped during this example.\n{Crash.of(excinfo.value)}"
            self.problems.append(Problem(self.running.place, text))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self.spec = session.config.stash.get(SPEC, None)

    def cannot_import(self, error: BaseException) -> None:
        crash = Crash.of(error)
        text = f"The code does not import.\n{crash.summary}\n  {crash.code}".strip()
        self.problems.append(Problem(crash.place, text))


def run_spec(arguments: Sequence[str] = (), listener: Listener | None = None) -> SpecRun:
    listener = listener or Listener()
    try:
        importlib.import_module("wordle_kata")
        status = pytest.main([*OPTIONS, *PLUGINS, *arguments], plugins=[listener])
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        listener.cannot_import(error)
        status = pytest.ExitCode.INTERRUPTED
    spec = listener.spec or read_spec(Path.cwd())
    spec.problems += listener.problems
    run = SpecRun(spec, listener.outcomes, partial=bool(arguments))
    spec.problems = spec.problems or _unexplained(run, status)
    return run


def require_green(listener: Listener | None = None) -> None:
    """Run the features before they judge other code."""
    if not run_spec(listener=listener).green:
        raise ClickException("The features are red, so they cannot judge. See make spec.")


def _unexplained(run: SpecRun, status: int) -> list[Problem]:
    if status not in (0, 1, pytest.ExitCode.NO_TESTS_COLLECTED):
        remedy = "See its message above, or run .venv/bin/pytest."
        return [Problem("", f"pytest stopped with status {int(status)}. {remedy}")]
    left_out = [example for example in run.spec.examples if example.place not in run.outcomes]
    if left_out and not run.partial:
        count = f"Only {len(run.outcomes)} of {len(run.spec.examples)} examples ran, not this one."
        remedy = "Let tests/steps/test_features.py bind every file, and filter only with ARGS."
        return [Problem(left_out[0].place, f"{count} {remedy}")]
    return []
