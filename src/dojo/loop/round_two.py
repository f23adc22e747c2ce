"""make bugs and make mutate: how good the team's examples and tests are."""

from pathlib import Path
from textwrap import fill
from typing import Any

from dojo.judge.finding import Catch, Finding, Survivors
from dojo.judge.findings import Findings
from dojo.judge.judge import Check, judge
from dojo.support.failure import DojoError
from dojo.support.terminal import capped, columns, one_line, plural, printable, signed

MOST_LINES_SHOWN = 8


def bugs() -> bool:
    found = judge(Path(), Check.EXAMPLES | Check.BUGS)
    print(bugs_report(_measured(found.bugs, found)))
    return found.bugs.passed


def mutate() -> bool:
    print("Running the examples and the tests against each mutant ...", flush=True)
    found = judge(Path(), Check.EXAMPLES | Check.TESTS | Check.MUTANTS)
    print(mutants_report(_measured(found.mutants, found)))
    return found.mutants.passed


def _measured(finding: Finding[Any], found: Findings) -> Finding[Any]:
    """Return the finding, or end the command with the reason why it has no result."""
    for stopped in found.given, finding:
        if stopped.cannot_run:
            raise DojoError("\n".join(map(str, stopped.failures.values())))
    if not finding.has_result:
        raise DojoError(f"{finding.name} are {finding.summary}. See make test.")
    return finding


def bugs_report(bugs: Finding[Catch]) -> str:
    rows = [
        [c.name, printable(f"caught by {c.caught_by}" if c.caught_by else f"missed; try {c.words}")]
        for c in bugs.details
    ]
    lines = []
    for catch, row in zip(bugs.details, columns(rows)):
        lines.append(signed("✓" if catch.caught_by else "✗", row))
        if not catch.caught_by:
            lines.append(fill(catch.mistake, 100, initial_indent="    ", subsequent_indent="    "))
    lines += ["", str(bugs)]
    if not bugs.passed:
        lines.append("Take a hidden word / guess from above, work out its result, and test that.")
    return "\n".join(lines)


def mutants_report(mutants: Finding[Survivors]) -> str:
    groups = []
    for line in mutants.details:
        heading = signed("✗", f"{line.place}  {one_line(line.code, 70)}")
        example = f"{plural(len(line.changes), 'survivor')}, such as: {line.changes[0]}"
        groups.append(f"{heading}\n    {one_line(example, 96)}")
    lines = capped(groups, MOST_LINES_SHOWN, " lines of code; make review shows them all")
    lines += [*mutants.remarks, str(mutants)]
    if mutants.details:
        lines.append("Kill each with an example or a test that teaches something, or simpler code.")
    return "\n".join(lines)
