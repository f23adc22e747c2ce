"""Measure branch coverage with pytest-cov, as pytest --cov does."""

import json
import os
from pathlib import Path
from typing import Any

from dojo.judge.finding import Finding, Status, passed_if
from dojo.spec.model import Spec
from dojo.support.failure import DojoError
from dojo.support.kit import PACKAGE


def coverage_options(coverage_file: Path) -> list[str]:
    """Return the options with which pytest adds the lines that it runs to this file."""
    os.environ["COVERAGE_FILE"] = str(coverage_file)
    return [
        f"--cov={PACKAGE}",
        "--cov-branch",
        "--cov-append",
        "--cov-report=",
        "--cov-fail-under=0",
    ]


def measure_coverage(spec: Spec, places: set[str], coverage_file: Path) -> Finding[str]:
    """Return the coverage of the team's own suite, together with the examples at these places."""
    from coverage import Coverage

    if places:
        _cover_examples(spec, places, coverage_file)
    if not coverage_file.exists():
        raise DojoError("pytest-cov measured nothing. The settings of pytest may turn it off.")
    report_file = coverage_file.with_name("report.json")
    coverage = Coverage(data_file=coverage_file)
    coverage.load()
    coverage.json_report(outfile=str(report_file), ignore_errors=True)  # as pytest-cov does

    report = json.loads(report_file.read_bytes())
    totals = report["totals"]
    percent = totals["percent_covered_display"]  # it is 100 only if nothing is missing
    lines = f"{totals['covered_lines']} of {totals['num_statements']} lines"
    branches = f"{totals['covered_branches']} of {totals['num_branches']} branches"
    summary = f"{percent}% ({lines}, {branches})"
    status = Status.MEASURED
    if required := coverage.config.fail_under:
        summary += f"; {required:g}% is required"
        status = passed_if(float(percent) >= required)
    return Finding("Coverage", status, summary, details=_gaps(report))


def _cover_examples(spec: Spec, places: set[str], coverage_file: Path) -> None:
    from dojo.judge.checks.pytest_run import PytestRun

    run = PytestRun(spec, places=set(), for_coverage=places)
    run.run_as_the_team_does(*coverage_options(coverage_file))


def _gaps(report: Any) -> list[str]:
    gaps = []
    for path, file in report["files"].items():
        missing = file["missing_lines"]
        gaps += [f"{path}:{line} never runs" for line in missing]
        for start, end in file["missing_branches"]:
            if start not in missing and end not in missing:
                target = f"line {end}" if end > 0 else "the end"
                gaps.append(f"{path}:{start} never goes on to {target}")
    return gaps
