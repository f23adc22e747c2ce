"""make bugs and make mutate: how good the team's examples and tests are."""

from dojo.checks.bugs import Catch, known_bugs
from dojo.checks.mutants import mutants
from dojo.checks.survivors import Survivors
from dojo.run.pytest_run import PytestRun
from dojo.run.start import run_teams_files
from dojo.run.weak_tests import checks_of_nothing, teams_python_files
from dojo.support.check_outcome import CheckOutcome
from dojo.support.errors import DojoError
from dojo.support.terminal import capped, one_line, plural, show, signed, wrapped

MOST_BUGS_SHOWN = 3
MOST_LINES_SHOWN = 7


def bugs() -> bool:
    found = known_bugs(_run_without_failures())
    _require_a_result(found)
    show(bugs_report(found))
    return found.passed


def mutate(command: str) -> bool:
    found = mutants(_run_without_failures(), command or "run")
    _require_a_result(found)
    show(mutants_report(found))
    return found.passed


def _run_without_failures() -> PytestRun:
    """A failing test catches nothing, so the advice would ask for a test that the team has."""
    run = run_teams_files()
    if run.problems:
        raise DojoError(f"The tests must run first. {run.problems[0].failure}")
    if run.has_failures:
        raise DojoError("An example or a test fails. Run make test, and make it pass first.")
    if not (run.passed or run.tests_passed):
        raise DojoError("No example or test passes yet. Run make test to see what to do.")
    # A test that checks nothing, or that returns a value, catches nothing either.
    for warning in [*checks_of_nothing(teams_python_files()), *run.pytest_warnings.values()]:
        print(signed("!", wrapped(warning)))
    return run


def _require_a_result(outcome: CheckOutcome[Catch] | CheckOutcome[Survivors]) -> None:
    if outcome.cannot_run:
        raise DojoError(str(next(iter(outcome.failures.values()))))


def bugs_report(bugs: CheckOutcome[Catch]) -> str:
    missed = [bug for bug, caught_by in bugs.details if not caught_by]
    if not missed:
        return str(bugs)
    explanation = (
        "A known bug is a wrong scorer, which make bugs puts in the place of yours. Your examples"
        f" and tests do not notice {len(missed)} of them. These words would catch some:"
    )
    lines = [str(bugs), "", wrapped(explanation, hanging=0), ""]
    lines += [f"  hidden {bug.hidden}, guess {bug.guess}" for bug in missed[:MOST_BUGS_SHOWN]]
    lines += ["", "Work out the right result for a pair, and add it as an example or a test."]
    return "\n".join(lines)


def mutants_report(found: CheckOutcome[Survivors]) -> str:
    groups = []
    for line in found.details:
        heading = signed("✗", wrapped(f"{line.place}  {one_line(line.code, 70)}", hanging=4))
        example = f"{plural(len(line.changes), 'survivor')}, such as: {line.changes[0]}"
        groups.append(heading + "\n" + wrapped(f"    {one_line(example, 96)}", hanging=6))
    lines = capped(groups, MOST_LINES_SHOWN, " lines of code; make review shows them all")
    lines += map(wrapped, found.remarks)
    lines.append(str(found))
    if found.details:
        advice = (
            "A survivor is a small change to your code that no example or test notices. Add a test"
            " that notices it, or make the code simpler. If the change makes no difference to any"
            " result, no test can notice it, and you may leave it."
        )
        lines.append(wrapped(advice, hanging=0))
    return "\n".join(lines)
