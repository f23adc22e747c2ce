"""The features and the other tests of wordle_kata, with branch coverage, in another process."""

import json
import os
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from click import ClickException

from dojo.spec.runner import PLUGINS

PYTEST = [sys.executable, "-m", "pytest", "--quiet", "--tb=short"]


@dataclass(frozen=True)
class Coverage:
    lines: int
    covered_lines: int
    branches: int
    covered_branches: int
    gaps: list[str]
    required: float  # a percentage; 0 where coverage is only reported

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means all."""
        return 100 * (self.covered_lines + self.covered_branches) // (self.lines + self.branches)

    @property
    def enough(self) -> bool:
        return self.percent >= self.required

    def __str__(self) -> str:
        lines = f"{self.covered_lines} of {self.lines} lines"
        return f"{self.percent}% ({lines}, {self.covered_branches} of {self.branches} branches)"


@dataclass(frozen=True)
class Suite:
    passed: bool
    output: str
    coverage: Coverage

    @property
    def summary(self) -> str:
        return self.output.splitlines()[-1].partition(" in ")[0]


def run_suite() -> Suite:
    with TemporaryDirectory() as folder:
        report = Path(folder, "coverage.json")
        options = ["-p", "pytest_cov", "--cov", f"--cov-report=json:{report}", "--cov-fail-under=0"]
        pytest = subprocess.run(
            [*PYTEST, *PLUGINS, *options, "--ignore=tests/test_proof.py", "--color=no"],
            env=os.environ | {"COVERAGE_FILE": f"{folder}/data", "PYTHONBREAKPOINT": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if not report.exists():
            raise ClickException(f"The tests did not run:\n{pytest.stdout}")
        coverage = _coverage(json.loads(report.read_bytes()))
    return Suite(pytest.returncode == 0, pytest.stdout.strip(), coverage)


def _coverage(report: Any) -> Coverage:
    gaps = []
    for path, file in report["files"].items():
        missing = file["missing_lines"]
        gaps += [f"{path}:{line} never runs" for line in missing]
        gaps += [
            f"{path}:{start} never goes on to {f'line {end}' if end > 0 else 'the end'}"
            for start, end in file["missing_branches"]
            if start not in missing and end not in missing
        ]
    settings = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["coverage"]
    totals = report["totals"]
    return Coverage(
        lines=totals["num_statements"],
        covered_lines=totals["covered_lines"],
        branches=totals["num_branches"],
        covered_branches=totals["covered_branches"],
        gaps=gaps,
        required=settings.get("report", {}).get("fail_under", 0),
    )
