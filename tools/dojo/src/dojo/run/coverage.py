"""Read the branch coverage of a run. No other module uses the internals of pytest-cov."""

import atexit
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from dojo.run.pass_or_fail import colour_of
from dojo.run.pytest_internals import early_options
from dojo.run.pytest_run import PytestRun
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.terminal import Colour


def ignore_the_gate_of_the_settings(config: pytest.Config) -> None:
    """A selection fails on coverage only if its own arguments ask for that."""
    if "--cov-fail-under" not in " ".join(config.invocation_params.args):
        early_options(config).cov_fail_under = 0


class CoverageReader:
    """A pytest plugin. It takes over the gate and the terminal report of pytest-cov."""

    def __init__(self, run: PytestRun) -> None:
        self.run = run
        self.required = 0.0
        self._pytest_cov: Any = None
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        atexit.register(self._folder.cleanup)
        # Two runs at the same time would collide on the usual file, .coverage.
        os.environ["COVERAGE_FILE"] = str(Path(self._folder.name, "coverage"))

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        plugin: Any = session.config.pluginmanager.get_plugin("_cov")
        if plugin and plugin.cov_controller:
            self._pytest_cov = plugin
            self.required = plugin.options.cov_fail_under or 0.0
            plugin.options.cov_fail_under = 0
            reports = plugin.options.cov_report  # a list, unless the settings ask for a report
            in_files = {kind: reports[kind] for kind in reports if not kind.startswith("term")}
            plugin.options.cov_report = in_files
            plugin.cov_controller.cov_report = in_files

    def pytest_unconfigure(self) -> None:
        """A failing example runs lines too, and would flatter the figure."""
        run = self.run
        is_whole_and_green = not run.is_selection and colour_of(run) is Colour.GREEN
        if run.with_tests and is_whole_and_green and (self.required or not run.to_do):
            run.coverage = self._outcome()

    def _outcome(self) -> CheckOutcome[str]:
        from coverage.exceptions import CoverageException
        from coverage.results import should_fail_under

        if not self._pytest_cov:
            return CheckOutcome("Coverage", Status.NOT_MEASURED, "your settings turn it off")
        coverage = self._pytest_cov.cov_controller.cov
        report_file = Path(self._folder.name, "report.json")
        try:
            total = coverage.json_report(outfile=str(report_file), ignore_errors=True)
        except CoverageException as error:
            status = Status.FAILED if self.required else Status.NOT_MEASURED
            return CheckOutcome("Coverage", status, str(error))
        report = json.loads(report_file.read_bytes())
        totals = report["totals"]
        percent = totals["percent_covered_display"]  # it is 100 only if nothing is missing
        lines = f"{totals['covered_lines']} of {totals['num_statements']} lines"
        branches = f"{totals.get('covered_branches', 0)} of {totals.get('num_branches', 0)}"
        summary = f"{percent}% ({lines}, {branches} branches)"
        status = Status.MEASURED
        if self.required:
            summary += f"; {self.required:g}% is required"
            precision = self._pytest_cov.options.cov_precision
            status = passed_if(not should_fail_under(total, self.required, precision))
        return CheckOutcome("Coverage", status, summary, details=_gaps(report))


def _gaps(report: Any) -> list[str]:
    gaps = []
    for path, file in report["files"].items():
        missing = file["missing_lines"]
        gaps += [f"{path}:{line} never runs" for line in missing]
        for start, end in file.get("missing_branches", []):
            if start not in missing and end not in missing:
                target = f"line {end}" if end > 0 else "the end"
                gaps.append(f"{path}:{start} never goes on to {target}")
    return gaps
