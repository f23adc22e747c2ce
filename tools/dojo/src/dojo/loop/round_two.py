"""make bugs and make mutate: how good the team's examples and tests are."""

from pathlib import Path
from typing import TypeVar

from dojo.judge.evidence import Evidence
from dojo.judge.finding import Catch, Finding, Survivors
from dojo.judge.judge import Check, judge
from dojo.support.failure import DojoError
from dojo.support.terminal import capped, one_line, plural, show, signed, wrapped

T = TypeVar("T")
MOST_BUGS_SHOWN = 3
MOST_LINES_SHOWN = 7


def bugs() -> bool:
    found = judge(Path(), Check.EXAMPLES | Check.BUGS)
    show(bugs_report(_measured(found.bugs, found)), _what_counted(found))
    return found.bugs.passed


def mutate() -> bool:
    print("Running the examples and the tests against each mutant ...", flush=True)
    found = judge(Path(), Check.EXAMPLES | Check.TESTS | Check.MUTANTS)
    show(mutants_report(_measured(found.mutants, found)), _what_counted(found))
    return found.mutants.passed


def _measured(finding: Finding[T], found: Evidence) -> Finding[T]:
    """Return the finding, or end the command with the reason why it has no result."""
    if stopped := found.stopped or (finding if finding.cannot_run else None):
        raise DojoError(str(next(iter(stopped.failures.values()))))
    if not finding.has_result:
        raise DojoError(f"{finding.name} are {finding.summary}. Run make test to see what to do.")
    return finding


def _what_counted(found: Evidence) -> str:
    if not found.run.to_do:
        return ""
    return "Rules with @todo did not count. Their examples may catch more later."


def bugs_report(bugs: Finding[Catch]) -> str:
    missed = [catch for catch in bugs.details if not catch.caught_by]
    if not missed:
        return str(bugs)
    explanation = (
        "A known bug is a wrong scorer, which make bugs puts in the place of yours. Your examples"
        f" and tests still pass with {len(missed)} of them. These words would catch some:"
    )
    lines = [str(bugs), "", wrapped(explanation, hanging=0), ""]
    lines += [f"  {catch.words}" for catch in missed[:MOST_BUGS_SHOWN]]
    lines += ["", "Work out the right result for a pair, and add it as an example or a test."]
    return "\n".join(lines)


def mutants_report(mutants: Finding[Survivors]) -> str:
    groups = []
    for line in mutants.details:
        heading = signed("✗", f"{line.place}  {one_line(line.code, 70)}")
        example = f"{plural(len(line.changes), 'survivor')}, such as: {line.changes[0]}"
        groups.append(f"{heading}\n    {one_line(example, 96)}")
    lines = capped(groups, MOST_LINES_SHOWN, " lines of code; make review shows them all")
    lines += map(wrapped, mutants.remarks)
    lines.append(str(mutants))
    if mutants.details:
        advice = (
            "A survivor is a small change to your code that no example or test notices. Add a test"
            " that notices it, or make the code simpler. Some changes make no difference."
        )
        lines.append(wrapped(advice, hanging=0))
    return "\n".join(lines)
