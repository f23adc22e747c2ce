"""The steps of a review. Each adds its checks, and runs the team's code in a child process."""

from pathlib import Path
from typing import Any

from dojo.checks.bugs import known_bugs
from dojo.checks.mutants import mutants
from dojo.proof.provers import prove
from dojo.review.code import read_code
from dojo.review.sealed import run_judges_copy
from dojo.review.solution_checks import SolutionChecks
from dojo.run.coverage import CoverageReader
from dojo.run.pytest_run import PytestRun
from dojo.run.start import run_pytest, run_teams_files
from dojo.spec.wording import CALLS
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.kit import PACKAGE
from dojo.support.limits import limits
from dojo.support.team_files import shared_files


def judge_the_code(root: Path, features: str, code_folder: Path = Path("src")) -> SolutionChecks:
    """Return whether the code works, and how it reads. The team's tests do not run yet."""
    sealed = run_judges_copy(root, features)
    if sealed.every_example_ran:
        functions = [one for one in CALLS if one == "check" or sealed.passes_the_examples_of(one)]
        sealed.proofs = prove(functions, limits.review_proof_seconds, root)
    code, ruff = read_code(root, code_folder, sealed.scorer)
    return SolutionChecks(
        sealed, PytestRun.of_folder(root), shared_files(root), code=code, ruff=ruff
    )


def add_the_teams_tests(checks: SolutionChecks, root: Path) -> None:
    if not checks.sealed.every_example_ran:
        checks.why_no_tests_ran = "not run until the code runs"
        return
    checks.own = run_teams_files(root)
    checks.why_no_tests_ran = ""
    checks.bugs = _not_measured("Known bugs", checks.own) or known_bugs(checks.own, root)


def add_coverage_and_mutants(checks: SolutionChecks) -> None:
    """These two are for the current folder, because they need its tools and leave files in it."""
    if not checks.why_no_tests_ran:
        checks.coverage = _not_measured("Coverage", checks.own) or measure_coverage(checks.own)
        checks.mutants = _not_measured("Mutants", checks.own) or mutants(checks.own, quietly=True)


def _not_measured(name: str, run: PytestRun) -> CheckOutcome[Any] | None:
    if run.tests_cannot_run:
        summary = "not measured until the tests can run"
    elif not (run.total or run.tests or run.skipped_tests):
        summary = "not measured, because pytest finds no tests in this solution"
    elif not (run.passed or run.tests_passed):
        summary = "not measured, because none of the team's own examples and tests pass"
    else:
        return None
    return CheckOutcome(name, Status.NOT_MEASURED, summary)


def measure_coverage(earlier: PytestRun) -> CheckOutcome[str]:
    options = ["--runxfail", f"--cov={PACKAGE}", "--cov-branch"]
    run = run_pytest(earlier.again_with_what_passed(), *options, plugins=[CoverageReader])
    return (
        CheckOutcome.stopped("Coverage", run.problems[-1].failure) if run.problems else run.coverage
    )
