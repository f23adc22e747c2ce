"""Run the team's own examples and tests, with its own settings and steps."""

from collections.abc import Sequence
from pathlib import Path

from dojo.judge.checks.coverage import coverage_options
from dojo.judge.checks.weak_tests import warnings_about_tests
from dojo.judge.finding import Finding, Status, passed_if
from dojo.judge.outcomes import Outcomes
from dojo.spec.model import Spec


def run_own_suite(
    spec: Spec,
    places: set[str],
    arguments: Sequence[str],
    *,
    with_tests: bool,
    coverage_file: Path | None,
    for_coverage: set[str],
) -> Outcomes:
    """Run the examples at these places and the tests, and note in `coverage_file` which lines run.

    The given examples in `for_coverage` run as well, so that a green run needs no second pytest.
    """
    from dojo.judge.checks.pytest_run import PytestRun

    run = PytestRun(
        spec, places, with_tests=with_tests, with_args=bool(arguments), for_coverage=for_coverage
    )
    options = coverage_options(coverage_file) if coverage_file else []
    outcomes = run.run_as_the_team_does(*options, *arguments)
    if with_tests and not arguments:
        outcomes.warnings += warnings_about_tests(run.collected_files)
    return outcomes


def tests_finding(outcomes: Outcomes) -> Finding[tuple[str, bool]]:
    tests = outcomes.tests
    failures = {name: failure for name, failure in tests.items() if failure}
    status = passed_if(not failures) if tests else Status.MEASURED
    parts = [f"{len(tests) - len(failures)} of {len(tests)} pass" if tests else "no unit test ran"]
    if outcomes.skipped_tests:
        parts.append(f"{outcomes.skipped_tests} skipped")
    if unimported := outcomes.import_failures:
        status = Status.CANNOT_RUN
        parts.append(f"{next(iter(unimported))} does not import")
        failures = {f"{path} does not import": why for path, why in unimported.items()} | failures
    details = [(name, not failure) for name, failure in (unimported | tests).items()]
    return Finding("Tests", status, ", ".join(parts), failures, details)
