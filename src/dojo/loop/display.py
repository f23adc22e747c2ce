"""The findings of a run as text for a terminal."""

from textwrap import indent

from dojo.judge.finding import Status
from dojo.judge.findings import Findings
from dojo.judge.light import Light, next_step
from dojo.judge.spec_run import SpecRun
from dojo.spec.model import Example
from dojo.support.terminal import capped, one_line, paint, printable, signed

MOST_LINES_PRINTED = 30
MOST_NAMED = 10  # of the failing tests, and of the gaps in coverage


def checklist(found: Findings) -> str:
    run = found.run
    if found.given.cannot_run or not run.total:
        return ""
    lines = []
    # What a failing example printed is shown with it, and is then all that matters.
    if run.printed and not any(failure and failure.printed for failure in run.outcomes.values()):
        lines += [_sample(run.printed), ""]
    for feature in run.spec.features:
        if any(example.place in run.outcomes for example in feature.examples):
            lines.append(paint(printable(feature.name), "bold"))
        for rule in feature.children:
            if ran := [example for example in rule.examples if example.place in run.outcomes]:
                lines.append("  " + _rule_line(run, rule.name, ran))
    return "\n".join([*lines, "", _total(found)])


def _rule_line(run: SpecRun, name: str, examples: list[Example]) -> str:
    failing, sign, state = run.failing(examples), "✓", ""
    if any(example in run.broken for example in failing):
        sign, state = "✗", "BROKEN: "
    elif any(example in run.added for example in failing):
        sign, state = "✗", "FAILS: "
    elif failing:
        sign, state = "·", "to do: "
    count = f"{len(examples) - len(failing)}/{len(examples)}"
    return signed(sign, f"{count:>5}  {state}{printable(name)}")


def _total(found: Findings) -> str:
    run = found.run
    if found.is_partial:
        passed = sum(failure is None for failure in run.outcomes.values())
        return f"partial: {len(run.outcomes)} of {run.total} examples ran, and {passed} passed"
    sign = "·" if run.to_do else "✓"
    if run.broken or found.kept.failed or found.added.failed:
        sign = "✗"
    shares = f"{len(run.given)} given, {len(run.added)} added"
    return signed(sign, f"{run.passed} of {run.total} examples pass: {shares}")


def evidence(found: Findings) -> str:
    """Return a line for the proof, the tests and coverage, where they have something to say."""
    lines = []
    if found.proof.passed or found.proof.failed:
        lines.append(str(found.proof))
    if found.speed.status is Status.MEASURED:
        lines.append(str(found.speed))
    if found.tests.details or found.tests.skipped:
        failing = [name for name, passed in found.tests.details if not passed]
        lines += [str(found.tests), *capped([f"    {one_line(n)}" for n in failing], MOST_NAMED)]
    if found.coverage.has_result:
        lines.append(str(found.coverage))
        lines += [f"    {gap}" for gap in capped(found.coverage.details, MOST_NAMED)]
    remarks = dict.fromkeys(found.run.remarks + found.tests.remarks)
    lines += [signed("!", remark) for remark in remarks]
    return "\n".join(lines)


def light_line(light: Light) -> str:
    return paint(printable(f"{light.colour}: {light.text}"), light.colour.lower(), "bold")


def what_next(found: Findings) -> str:
    if not (step := next_step(found)):
        return ""
    heading, failure = step
    text = str(failure)
    if failure.printed:
        text += f"\nprinted:\n{indent(_sample(failure.printed), '  ')}"
    if not found.given.cannot_run:  # that text may hold a step definition, to be pasted as it is
        text = indent(text, "  ")
    return f"{paint(f'Next: {printable(heading)}', 'bold')}\n{text}"


def _sample(printed: str) -> str:
    lines = [line[:300] for line in printed.splitlines()]
    return "\n".join(capped(lines, MOST_LINES_PRINTED, " lines; ARGS=-s shows them all"))
