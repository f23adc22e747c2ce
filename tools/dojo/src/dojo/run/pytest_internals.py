"""What dojo uses of pytest, although pytest does not document it."""

from argparse import Namespace
from collections.abc import Generator
from typing import Any

import pytest
from _pytest.doctest import MultipleDoctestFailures


class Quiet:
    """A plugin for a run that dojo reports. pytest goes on after a failure, and prints little."""

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        config.option.maxfail = 0
        config.option.continue_on_collection_errors = True
        config.option.verbose = -2
        config.option.no_summary = True
        config.option.tbstyle = "no"
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, Any, tuple[str, str, str]]:
        category, _, _ = yield
        return category, "", ""  # no letter and no word


def early_options(config: pytest.Config) -> Namespace:
    """Return the options as they are before conftest.py is loaded."""
    return config.known_args_namespace


def cause_of(error: BaseException) -> BaseException:
    """Return the team's own error, which pytest may have wrapped in one of its own."""
    while error.__cause__ and type(error).__module__.startswith(("_pytest", "pytest")):
        error = error.__cause__
    return error


def errors_in(error: BaseException) -> list[BaseException]:
    """Return the error, or its parts. Hypothesis and doctests can raise several errors as one."""
    if isinstance(error, MultipleDoctestFailures):
        return list(error.failures)
    if isinstance(error, BaseExceptionGroup):
        return [one for part in error.exceptions for one in errors_in(part)]
    return [error]


def short_report(item: pytest.Item, excinfo: pytest.ExceptionInfo[BaseException]) -> str:
    """Return what pytest --tb=short says. It takes time, so Quiet does not ask for it each time."""
    style = item.config.option.tbstyle
    item.config.option.tbstyle = "short"
    report = str(item.repr_failure(excinfo))
    item.config.option.tbstyle = style
    return report


def accept_markers(names: set[str]) -> None:
    """A line in the settings cannot register a name such as issue:12."""
    pytest.mark._markers.update(names)


def fixture_manager(item: pytest.Item) -> Any:
    return item.session._fixturemanager
