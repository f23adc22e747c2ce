"""Show a run of the spec: the progress, and the one thing to fix next."""

from collections.abc import Iterator
from textwrap import indent

from dojo.spec.comparison import Comparison
from dojo.spec.model import Example
from dojo.spec.outcomes import SpecRun
from dojo.support.terminal import paint, printable, verdict

MOST_LINES_PRINTED = 30


def checklist(run: SpecRun) -> str:
    if run.spec.problems:
        problems = [f"{paint('Fix:', 'red', bold=True)} {p}" for p in run.spec.problems]
        return "\n".join(problem.replace("\n", "\n  ") for problem in problems)
    failing = run.first_failing
    # What the next example printed is all that matters, if it printed anything.
    printed = "".join(outcome.printed for outcome in run.outcomes.values())
    if failing and run.outcomes[failing.place].printed:
        printed = ""
    parts = [printed.rstrip(), "\n".join(_progress(run)), _total(run)]
    if failing:
        parts.append(_next(run, failing))
    return "\n\n".join(filter(None, parts))


def _next(run: SpecRun, example: Example) -> str:
    outcome = run.outcomes[example.place]
    lines = [str(outcome.failure)]
    if not isinstance(outcome.failure, Comparison):
        lines[:0] = [printable(f"{step.keyword} {step.text}") for step in example.steps]
    elif because := example.cells.get("because"):
        lines.append(f"{'because':<10}{printable(because)}")
    if printed := outcome.printed.splitlines():
        left_out = ["... (ARGS=-s shows it all)"] if len(printed) > MOST_LINES_PRINTED else []
        lines += ["printed:", indent("\n".join(printed[:MOST_LINES_PRINTED] + left_out), "  ")]
    heading = paint(f"Next: {example.place}  {printable(example.title)}", "yellow", bold=True)
    return heading + "\n" + indent("\n".join(lines), "  ")


def _progress(run: SpecRun) -> Iterator[str]:
    for feature in run.spec.features:
        if run.ran(feature.examples):
            yield paint(printable(feature.name), bold=True)
        for rule in feature.children:
            if ran := run.ran(rule.examples):
                count = f"{run.passed(ran)}/{len(ran)}"
                line = f"{count:>5}  {printable(rule.name)}"
                yield "  " + verdict(run.passed(ran) == len(ran), line)


def _total(run: SpecRun) -> str:
    written = run.spec.examples
    passed, ran = run.passed(written), len(run.outcomes)
    if run.partial:
        return f"partial: {ran} of {len(written)} examples ran, and {passed} passed"
    return verdict(run.green, f"{passed} of {len(written)} examples pass")
