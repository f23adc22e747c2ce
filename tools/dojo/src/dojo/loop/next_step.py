"""The one thing to do next, as text for a terminal."""

from dataclasses import replace
from textwrap import indent

from dojo.run.pytest_run import PytestRun
from dojo.spec.given import how_to_restore, integrity_outcome
from dojo.support.failure import Failure
from dojo.support.terminal import capped, paint, printable, wrapped

MOST_LINES_PRINTED = 12
WHERE_THE_RULES_ARE = "The descriptions in features/brief/ state all that the proof checks."


def what_next(run: PytestRun) -> str:
    """Return the first thing that keeps the light from being green."""
    if not (step := _first_failure(run)):
        return _how_to_start(run) if run.nothing_is_started else ""
    heading, failure = step
    text = "\n".join(filter(None, [str(failure), printed_lines(failure.printed)]))
    lines = [paint(wrapped(f"Next: {printable(heading)}"), "bold")]
    lines += [wrapped(line, 4) for line in indent(text, "  ").splitlines()]
    advice = "\n".join(lines)
    if not failure.paste:
        return advice
    where, _, text = failure.paste.partition("\n\n")  # the text must stay as it is
    return f"{advice}\n{wrapped(where, hanging=0)}\n\n{text}"


def _first_failure(run: PytestRun) -> tuple[str, Failure] | None:
    if run.problems:
        return "fix this error", run.problems[0].failure
    integrity = integrity_outcome(run.matches)
    for (heading, failure), match in zip(integrity.failures.items(), integrity.details):
        return heading, Failure(f"{failure}\n{how_to_restore(match.original)}")
    failures = run.explained(run.failed) | run.failed_tests
    for proof in run.proofs:
        for heading, failure in proof.outcome.failures.items():
            failures[heading] = replace(failure, advice=WHERE_THE_RULES_ARE)
    if run.coverage.failed:
        failures["raise the coverage"] = Failure(
            "Add a test that runs the code that is named above."
        )
    return next(iter(failures.items()), None)


def _how_to_start(run: PytestRun) -> str:
    if run.ran:
        return paint(
            "Next: run make next. It starts a rule, and shows its failing example.", "bold"
        )
    return paint("Next: write a scenario or a unit test.", "bold")


def printed_lines(printed: str) -> str:
    if not printed:
        return ""
    lines = [f"  {line[:300]}" for line in printed.splitlines()]
    return "\n".join(["printed:", *capped(lines, MOST_LINES_PRINTED, " lines; ARGS=-s shows all")])
