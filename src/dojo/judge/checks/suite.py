"""Run the team's own tests, and measure the branch coverage of those with the examples."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from dojo.judge.checks.pytest_run import PytestRun
from dojo.judge.finding import Finding, Status, passed_if
from dojo.judge.solution import files_of, is_among, read_settings
from dojo.spec.reader import read_spec
from dojo.support.kit import PACKAGE
from dojo.support.supervisor_child import breakpoint_remarks
from dojo.support.terminal import printable

DEFINES_A_TEST = re.compile(rb"(?m)^[ \t]*(async )?def test[_A-Z]")


def run_tests(
    arguments: Sequence[str], with_coverage: bool
) -> tuple[Finding[tuple[str, bool]], Finding[str]]:
    spec, report = read_spec(Path()), Path(gettempdir(), "coverage.json")
    places = {example.place for example in spec.examples} if with_coverage else set()
    options = [f"--cov={PACKAGE}", "--cov-branch", f"--cov-report=json:{report}"]
    os.environ["COVERAGE_FILE"] = str(report.with_suffix(".data"))
    run = PytestRun(spec, places, with_tests=True)
    run.run_as_the_team_does(*(options if with_coverage else []), *arguments)
    remarks = breakpoint_remarks + ([] if arguments else _files_not_run(run))
    coverage = _coverage(json.loads(report.read_bytes())) if report.exists() else None
    return _tests(run, remarks), coverage or Finding("Coverage")


def _tests(run: PytestRun, remarks: list[str]) -> Finding[tuple[str, bool]]:
    outcomes = {name: failure for name, failure in run.outcomes.items() if name not in run.places}
    failures = {name: failure for name, failure in outcomes.items() if failure}
    parts = [f"{len(outcomes) - len(failures)} of {len(outcomes)} pass" if outcomes else "none"]
    status = passed_if(not failures) if outcomes else Status.MEASURED
    if run.skipped:
        parts.append(f"{run.skipped} skipped")
    if unimported := run.import_failures | run.spec.step_failures:
        status = Status.NO_RESULT
        parts.append(f"{next(iter(unimported))} does not import")
        failures = {f"Let {path} import": one for path, one in unimported.items()} | failures
    details = [(name, not failure) for name, failure in (unimported | outcomes).items()]
    return Finding("Tests", status, ", ".join(parts), failures, details, remarks, run.skipped)


def _files_not_run(run: PytestRun) -> list[str]:
    settings = read_settings(Path())
    remedy = "Put its tests in tests/, in a file named test_*.py, as functions or in a class Test*."
    return [
        printable(f"Nothing runs {file.as_posix()}. {remedy}")
        for file in files_of(Path())
        if file.suffix == ".py"
        and file not in run.files
        and not is_among(file, settings.other_code + settings.other_tests)
        and DEFINES_A_TEST.search(file.read_bytes())
    ]


def _coverage(report: Any) -> Finding[str]:
    from coverage import Coverage

    gaps = []
    for path, file in report["files"].items():
        missing = file["missing_lines"]
        gaps += [f"{path}:{line} never runs" for line in missing]
        for start, end in file["missing_branches"]:
            if start not in missing and end not in missing:
                target = f"line {end}" if end > 0 else "the end"
                gaps.append(f"{path}:{start} never goes on to {target}")
    totals = report["totals"]
    lines = f"{totals['covered_lines']} of {totals['num_statements']} lines"
    branches = f"{totals['covered_branches']} of {totals['num_branches']} branches"
    percent = int(totals["percent_covered"])  # rounded down, so 100 means all
    summary = f"{percent}% ({lines}, {branches})"
    required = Coverage().config.fail_under
    if not required:
        return Finding("Coverage", Status.MEASURED, summary, details=gaps)
    summary += f"; {required:g}% is required"
    return Finding("Coverage", passed_if(percent >= required), summary, details=gaps)
