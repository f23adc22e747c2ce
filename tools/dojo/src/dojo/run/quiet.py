"""The pytest plugin for a run that dojo reports, in the place of pytest."""

from collections.abc import Generator
from typing import Any

import pytest


class Quiet:
    """pytest goes on after a failure, and prints almost nothing."""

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
