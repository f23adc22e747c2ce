"""The team's own tests, and the branch coverage of those with the examples."""

import json
import os
import tomllib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dojo.spec.outcomes import Outcome
from dojo.support.errors import DojoError
from dojo.support.kit import BINDER, PACKAGE, STEPS
from dojo.support.supervisor import Child

# The proof is the workspace's check. Its test is there for those who run plain pytest.
WHERE = ["-o", "testpaths=tests", "--ignore=tests/test_proof.py"]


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
    tests: dict[str, Outcome]  # a file that does not import counts as one test that fails
    skipped: int
    coverage: Coverage | None

    @property
    def failing(self) -> dict[str, Outcome]:
        return {name: outcome for name, outcome in self.tests.items() if outcome.failure}

    @property
    def passed(self) -> int:
        return len(self.tests) - len(self.failing)

    def __str__(self) -> str:
        counted = f"{self.passed} of {len(self.tests)} pass" if self.tests else "none"
        return f"{counted}, {self.skipped} skipped" if self.skipped else counted


def start_suite(
    root: Path = Path(),
    arguments: tuple[str, ...] = (),
    *,
    with_coverage: bool = False,
    keyboard: bool = False,
) -> Child[Suite]:
    return Child(partial(_run, arguments, with_coverage), root, keyboard=keyboard)


def _run(arguments: tuple[str, ...], with_coverage: bool) -> Suite:
    files = [*Path("tests").rglob("test_*.py"), *Path("tests").rglob("*_test.py")]
    if not with_coverage and files in ([], [BINDER]):
        return Suite({}, 0, None)

    from dojo.spec.reader import read_spec  # only the child needs these
    from dojo.spec.sessions import Listener

    places = {example.place for example in read_spec(Path()).examples} if with_coverage else set()
    listener = Listener(places, with_tests=True)
    with TemporaryDirectory() as folder:
        report = Path(folder, "coverage.json")
        os.environ["COVERAGE_FILE"] = f"{folder}/data"
        measuring = [f"--cov={PACKAGE}", "--cov-branch", f"--cov-report=json:{report}"]
        options = [*measuring, "--cov-fail-under=0"] if with_coverage else []
        listener.run(*WHERE, "-p", "pytest_cov", *options, *arguments)
        if any(problem.place for problem in listener.problems):  # in the features or their steps
            listener = Listener(set(), with_tests=True)
            listener.run(*WHERE, f"--ignore={STEPS}", *arguments, plugins=[])
            report.unlink(missing_ok=True)
        if listener.problems:
            raise DojoError(str(listener.problems[0]))
        coverage = _coverage(json.loads(report.read_bytes())) if report.exists() else None
    tests = {name: Outcome(crash) for name, crash in listener.uncollected.items()}
    tests |= {name: outcome for name, outcome in listener.outcomes.items() if name not in places}
    return Suite(tests, listener.skipped, coverage)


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
    settings = tomllib.loads(Path("pyproject.toml").read_text("utf-8")).get("tool", {})
    totals = report["totals"]
    return Coverage(
        lines=totals["num_statements"],
        covered_lines=totals["covered_lines"],
        branches=totals["num_branches"],
        covered_branches=totals["covered_branches"],
        gaps=gaps,
        required=settings.get("coverage", {}).get("report", {}).get("fail_under", 0),
    )
