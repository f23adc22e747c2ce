"""The light of a run, the other results, and the one thing to do next, as text for a terminal."""

from collections.abc import Sequence
from textwrap import indent

from dojo.judge.evidence import Evidence
from dojo.judge.finding import Status
from dojo.judge.light import colour_of, faults_of
from dojo.judge.matching import how_to_restore
from dojo.spec.model import Example, Section
from dojo.support.colour import Colour
from dojo.support.failure import Failure
from dojo.support.terminal import (
    capped,
    listed,
    one_line,
    paint,
    plural,
    printable,
    signed,
    wrapped,
)

MOST_LINES_PRINTED = 12
MOST_NAMED = 3  # of the failing tests, the gaps in coverage and the warnings
ABOUT_THE_PROOF = """\
The proof tries your code on many pairs of words, and it fails on this one.
Add the pair as an example, see it fail, and then fix the code."""


def printed_output(found: Evidence) -> str:
    """Return what the passing examples printed, unless a failing one has its own to show."""
    run = found.run
    failures = run.explained(run.started).values()
    return "" if any(failure.printed for failure in failures) else _printed(run.printed)


def other_results(found: Evidence) -> str:
    """Return a line for the proof, the tests and coverage, where they have something to say."""
    lines = []
    if found.proof.passed:
        lines += [str(proof) for proof in found.proofs.values() if proof.passed]
    if found.speed.status is Status.MEASURED:
        lines.append(wrapped(str(found.speed)))
    if found.tests.details or found.skipped_tests:
        failing = [one_line(name) for name, passed in found.tests.details if not passed]
        lines.append(str(found.tests))
        if not found.run.failing(found.run.started):  # examples come first, and need the room
            lines += _details(failing)
    if found.coverage.has_result or found.coverage.cannot_run:
        scope = " by the started rules" if found.run.to_do and found.coverage.has_result else ""
        lines.append(wrapped(f"{found.coverage}{scope}"))
    if not found.run.to_do:  # until then, the gaps are mostly functions that are not written yet
        lines += _details(found.coverage.details)
    warnings = [signed("!", wrapped(printable(warning))) for warning in found.warnings]
    return "\n".join(lines + capped(warnings, MOST_NAMED, " warnings"))


def _details(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in capped(lines, MOST_NAMED)]


def light_line(found: Evidence, broken: Sequence[Example] = ()) -> str:
    colour = colour_of(found)
    if colour is Colour.AMBER:
        sentences = [_what_cannot_run(found)]
    elif colour is Colour.RED:
        sentences = [f"{'; '.join(faults_of(found, broken))}.", _count_when_red(found)]
    else:
        sentences = [progress(found)]
    if found.skipped_tests:
        sentences.append(f"{plural(found.skipped_tests, 'test is', 'tests are')} skipped.")
    text = " ".join([f"{colour.title()}:", *filter(None, sentences)])
    return paint(wrapped(printable(text)), colour, "bold")


def _what_cannot_run(found: Evidence) -> str:
    if found.given_examples.cannot_run:
        return "the code or the features cannot run."
    if found.tests.cannot_run:
        return "the tests cannot run."
    return "the examples that you wrote cannot run."


def _count_when_red(found: Evidence) -> str:
    run = found.run
    if not run.total:
        return ""
    noun = "" if run.failing(run.started) else " examples"
    return f"{run.passed} of {run.total}{noun} pass."


def progress(found: Evidence) -> str:
    """Return a sentence that says how many examples pass."""
    run = found.run
    if run.is_partial:
        passed = sum(map(run.passes, run.ran))
        return f"{len(run.ran)} of {run.total} examples were selected, and {passed} passed."
    if failing := run.failing(run.started):
        fail = plural(len(failing), "started example fails", "started examples fail")
        return f"{run.passed} of {run.total} examples pass, and {fail}."
    if run.to_do:
        to_do = plural(len(run.to_do), "is", "are")
        return f"{run.passed} of {run.total} examples pass, and {to_do} to do."
    if run.matches or not found.tests.was_asked_for:
        return f"{run.passed} of {run.total} examples pass."
    counts = {"example": run.passed, "test": found.tests_passed}
    own = listed([plural(count, noun) for noun, count in counts.items() if count])
    return f"all that you wrote passes ({own}). Nothing else is checked."


def invitation(found: Evidence) -> str:
    """Return what to do on green."""
    if found.run.to_do:
        return "Refactor now. Before you add new behaviour, run make next."
    if not found.run.matches:
        return "Refactor now, or write the next failing test."
    return "Refactor now. Then run make bugs and make mutate, and finish with make review."


def early_passes(sections: Sequence[Section]) -> str:
    """Return the message about the rules that lose their tag because they pass already."""
    if not sections:
        return ""
    noun = "rule" if all(section.kind == "rule" for section in sections) else "part"
    lines = [f"Removed @todo from {plural(len(sections), noun)} whose examples pass already:"]
    lines += _details([one_line(section.name or section.keyword, 76) for section in sections])
    return "\n".join(lines)


def what_next(found: Evidence) -> str:
    """Return the first thing that keeps the light from being green."""
    if not (step := _first_failure(found)):
        return _how_to_start(found) if found.nothing_is_started else ""
    heading, failure = step
    text = "\n".join(filter(None, [str(failure), _printed(failure.printed)]))
    if not found.stopped:  # that text may hold a step definition, to be pasted as it is
        text = indent(text, "  ")
    lines = [
        line if line.startswith(("@", "def ")) else wrapped(line, 4) for line in text.split("\n")
    ]
    return "\n".join([paint(wrapped(f"Next: {printable(heading)}"), "bold"), *lines])


def _first_failure(found: Evidence) -> tuple[str, Failure] | None:
    if found.stopped:
        return "fix this error", next(iter(found.stopped.failures.values()))
    for heading, failure in found.integrity.failures.items():
        original = found.integrity.details[0].original
        return heading, Failure(f"{failure}\n{how_to_restore(original)}")
    if failures := found.run.explained(found.run.started) | found.tests.failures:
        return next(iter(failures.items()))
    for heading, failure in found.proof.failures.items():
        return heading, Failure(f"{failure}\n{ABOUT_THE_PROOF}")
    return None


def _how_to_start(found: Evidence) -> str:
    if found.run.is_partial and not found.run.ran:
        return "ONLY and ARGS select no example and no test."
    if found.run.ran:
        return paint(
            "Next: run make next. It starts a rule, and shows its failing example.", "bold"
        )
    return paint("Next: write a scenario or a unit test.", "bold")


def _printed(printed: str) -> str:
    if not printed:
        return ""
    lines = [f"  {line[:300]}" for line in printed.splitlines()]
    return "\n".join(["printed:", *capped(lines, MOST_LINES_PRINTED, " lines; ARGS=-s shows all")])
