"""The screen of a run: the checklist, the other results, the light and the one thing to do next."""

from collections.abc import Sequence

from dojo.loop.checklist import feature_summary, short_checklist, whole_checklist
from dojo.loop.log import Hindsight
from dojo.loop.next_step import printed_lines, what_next
from dojo.run.pass_or_fail import colour_of, faults_of, in_a_few_words
from dojo.run.pytest_run import PytestRun
from dojo.spec.given import integrity_outcome
from dojo.spec.model import Example
from dojo.support.check_outcome import Status
from dojo.support.settings import settings_of
from dojo.support.terminal import (
    Colour,
    capped,
    listed,
    one_line,
    paint,
    plural,
    printable,
    signed,
    wrapped,
)

MOST_NAMED = 3  # of the failing tests, the gaps in coverage and the warnings


def show_run(run: PytestRun, hindsight: Hindsight) -> None:
    """Print the screen."""
    has_own_output = any(failure.printed for failure in run.explained(run.failed).values())
    paragraphs = ["" if has_own_output else printed_lines(run.printed)]
    if run.with_tests:
        ending = _count(run) if run.is_selection else _light_and_invitation(run, hindsight)
        paragraphs += [
            _checklist(run, hindsight),
            _other_results(run, hindsight),
            ending,
            what_next(run),
        ]
    else:
        paragraphs += [whole_checklist(run), *run.warnings, _count(run), what_next(run)]
    print(*filter(None, paragraphs), sep="\n\n", flush=True)


def what_pytest_cannot_know(run: PytestRun) -> str:
    """Return a reason to fail that pytest's own report does not give, if there is one."""
    if run.was_interrupted or run.has_a_broken_test_file:
        return ""
    is_unstarted = run.ran and run.nothing_is_started and not run.has_failures
    is_incomplete = integrity_outcome(run.matches).failed
    return what_next(run) if run.problems or is_incomplete or is_unstarted else ""


def _checklist(run: PytestRun, hindsight: Hindsight) -> str:
    if run.problems or run.proof_fails:
        return ""  # no rule is at fault, and the advice needs the room
    if run.failing(run.ran):
        return short_checklist(run, hindsight.last_red_file)
    return feature_summary(run) if colour_of(run) is Colour.GREEN else ""


def _other_results(run: PytestRun, hindsight: Hindsight) -> str:
    """Return a line for the proof, the tests and coverage, where they have something to say."""
    if run.problems or run.proof_fails:
        return ""
    lines = []
    for proof in run.proofs:
        lines.append(str(proof.outcome))
        if proof.speed and proof.speed.status is Status.MEASURED:
            lines.append(wrapped(str(proof.speed)))
    if run.tests or run.skipped_tests:
        lines.append(str(run.tests_outcome))
        if not run.failed and len(run.failed_tests) > 1:  # examples come first, and need the room
            lines += _details([one_line(name, 76) for name in run.failed_tests])
    if run.coverage.was_asked_for and (run.coverage.failed or not run.to_do):
        lines += [wrapped(str(run.coverage)), *_details(run.coverage.details)]
    warnings = filter(None, [about_lost_examples(hindsight.lost), *run.warnings])
    signed_warnings = [signed("!", wrapped(printable(warning))) for warning in warnings]
    return "\n".join(lines + capped(signed_warnings, MOST_NAMED, " warnings"))


def _details(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in capped(lines, MOST_NAMED)]


def about_lost_examples(lost: list[Example]) -> str:
    if not lost:
        return ""
    count = plural(len(lost), "example with @todo fails", "examples with @todo fail")
    return f"{count} now, but passed before: {in_a_few_words(lost)}"


def _light_and_invitation(run: PytestRun, hindsight: Hindsight) -> str:
    light = light_line(run, hindsight.broken)
    if colour_of(run) is not Colour.GREEN or not settings_of().has_a_team:
        return light
    return f"{light}\n{wrapped(_invitation(run, hindsight), hanging=0)}"


def light_line(run: PytestRun, broken: Sequence[Example] = ()) -> str:
    colour = colour_of(run)
    if colour is Colour.AMBER:
        sentences = [f"{run.problems[0].summary}."]
    elif colour is Colour.RED:
        sentences = [f"{'; '.join(faults_of(run, broken))}.", _count_when_red(run)]
    else:
        sentences = [_progress(run)]
    if run.skipped_tests:
        sentences.append(f"{plural(run.skipped_tests, 'test is', 'tests are')} skipped or xfailed.")
    text = " ".join([f"{colour.title()}:", *filter(None, sentences)])
    return paint(wrapped(printable(text)), colour, "bold")


def _count_when_red(run: PytestRun) -> str:
    noun = "" if run.failed else " examples"
    return f"{run.passed} of {run.total}{noun} pass." if run.total else ""


def _count(run: PytestRun) -> str:
    """Return what stands in the place of the light, for a run that is not whole."""
    if run.problems:
        return ""
    if not run.total:
        return "" if run.with_tests else "There are no examples. make test runs the other tests."
    if run.is_selection:
        passed = sum(map(run.passes, run.ran))
        return f"{len(run.ran)} of {run.total} examples were selected, and {passed} passed."
    return _progress(run)


def _progress(run: PytestRun) -> str:
    passing = f"{run.passed} of {run.total} examples pass"
    if run.failed:
        failing = plural(len(run.failed), "started example fails", "started examples fail")
        return f"{passing}, and {failing}."
    if run.to_do:
        return f"{passing}, and {plural(len(run.to_do), 'is', 'are')} to do."
    if run.matches or not run.with_tests:
        return f"{passing}."
    counts = {"example": run.passed, "test": run.tests_passed}
    own = listed([plural(count, noun) for noun, count in counts.items() if count])
    return f"all that you wrote passes ({own}). Nothing else is checked."


def _invitation(run: PytestRun, hindsight: Hindsight) -> str:
    """Return what to do on green."""
    if hindsight.lost:
        return "Look at the examples that passed before. Repair your code, or go on with make next."
    if run.to_do:
        return "Refactor now. Before you add new behaviour, run make next."
    if any(example.is_todo for example in run.ran):
        return "Run make next before you refactor. It removes the last @todo tags."
    if not run.matches:
        return "Refactor now, or write the next failing test."
    return "Refactor now. Then run make bugs and make mutate, and finish with make review."
