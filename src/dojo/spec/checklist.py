"""Show a run of the spec: the progress, and the one thing to fix next."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from dojo.spec.model import Example
from dojo.spec.outcomes import Outcome, SpecRun
from dojo.spec.phrases import GUESS, HIDDEN
from dojo.support.kit import KIT
from dojo.support.terminal import paint, plural, printable, verdict

MOST_LINES_PRINTED = 30


def checklist(run: SpecRun) -> str:
    if run.spec.problems:
        # Not indented, so that a stub can be pasted.
        return "\n\n".join(f"{paint('Fix:', 'red', 'bold')} {p}" for p in run.spec.problems)
    failing = run.first_failing
    # What the next example printed is all that matters, if it printed anything.
    printed = "".join(outcome.printed for outcome in run.outcomes.values())
    if failing and run.outcomes[failing.place].printed:
        printed = ""
    return "\n\n".join(filter(None, [_sample(printed), "\n".join(_progress(run)), _total(run)]))


def next_example(run: SpecRun) -> str:
    if run.spec.problems:
        return ""
    if run.given.missing:
        return explained("Put back what was given", how_to_restore(run.given.missing))
    if not (example := run.first_failing):
        return ""
    outcome = run.outcomes[example.place]
    lines = [str(outcome.failure)]
    if outcome.failure and not outcome.failure.rows:
        lines[:0] = [printable(str(step)) for step in example.steps]
    elif because := example.cells.get("because"):
        lines.append(f"{'because':<10}{printable(because)}")
    return explained(f"{example.place}  {example.title}", "\n".join(lines), outcome)


def explained(heading: str, text: str, outcome: Outcome | None = None) -> str:
    if outcome and outcome.printed:
        text += f"\nprinted:\n{indent(_sample(outcome.printed), '  ')}"
    return f"{paint(f'Next: {printable(heading)}', 'yellow', 'bold')}\n{indent(text, '  ')}"


def how_to_restore(missing: list[Example]) -> str:
    first = missing[0]
    original, folder = os.path.relpath(KIT / first.path), Path(first.path).parent.as_posix()
    remedy = f"Copy it back from {original}:{first.line}"
    if not Path(first.path).exists():
        remedy = f"Get its file back with: mkdir -p {folder} && cp {shlex.quote(original)} {folder}"
    count = plural(len(missing), "given example is", "given examples are")
    lines = [f"{count} gone or changed, and cannot pass. The first was {first.place}:"]
    for step in first.steps:
        lines += [f"  {step}", *(f"    | {' | '.join(row)} |" for row in step.table)]
    return "\n".join([*lines, remedy])


def breakpoint_advice(run: SpecRun) -> str:
    """For a run that had no keyboard."""
    if not run.skipped_breakpoints:
        return ""
    example = run.first_failing or run.spec.examples[0]
    hidden, guess = example.says(HIDDEN), example.says(GUESS)
    command = "make spec"
    if example.calls("check"):
        command = printable(f"make check HIDDEN={shlex.quote(hidden)} GUESS={shlex.quote(guess)}")
    return f"The breakpoint at {run.skipped_breakpoints[0]} cannot stop here. Debug with: {command}"


def _sample(printed: str) -> str:
    lines = [line[:300] for line in printed.splitlines()]
    rest = ["... (ARGS=-s shows it all)"] if len(lines) > MOST_LINES_PRINTED else []
    return "\n".join(lines[:MOST_LINES_PRINTED] + rest)


def _progress(run: SpecRun) -> Iterator[str]:
    for feature in run.spec.features:
        if run.ran(feature.examples):
            yield paint(printable(feature.name), "bold")
        for rule in feature.children:
            if ran := run.ran(rule.examples):
                count = f"{run.passed(ran)}/{len(ran)}"
                line = f"{count:>5}  {printable(rule.name)}"
                yield "  " + verdict(run.passed(ran) == len(ran), line)


def _total(run: SpecRun) -> str:
    passed = run.passed(run.spec.examples)
    if run.partial:
        return f"partial: {len(run.outcomes)} of {run.total} examples ran, and {passed} passed"
    return verdict(run.green, f"{passed} of {run.total} examples pass: {run.shares}")
