"""Whether a run is green, red or amber. Nothing else decides whether a run has passed."""

from collections.abc import Sequence

from dojo.run.pytest_run import PytestRun
from dojo.spec.given import integrity_outcome
from dojo.spec.model import Example
from dojo.support.terminal import Colour, plural

NOTHING_IS_STARTED = "nothing is started"


def colour_of(run: PytestRun) -> Colour:
    if run.problems:
        return Colour.AMBER
    return Colour.RED if faults_of(run) else Colour.GREEN


def faults_of(run: PytestRun, broken: Sequence[Example] = ()) -> list[str]:
    """Return each reason for a red light, in a few words. `broken` only changes the words."""
    faults = []
    integrity = integrity_outcome(run.matches)
    if integrity.failed:
        faults.append(integrity.summary)
    if run.failed:
        faults.append(_failing_examples(run.failed, broken))
    if run.failed_tests:
        faults.append(plural(len(run.failed_tests), "test fails", "tests fail"))
    if run.proof_fails:
        faults.append("the proof fails")
    if run.coverage.failed:
        faults.append("coverage is too low")
    if run.nothing_is_started:
        faults.append(NOTHING_IS_STARTED)
    return faults


def _failing_examples(failing: list[Example], broken: Sequence[Example]) -> str:
    if not broken:
        return plural(len(failing), "example fails", "examples fail")
    text = f"this broke {plural(len(broken), 'example')} ({in_a_few_words(broken)})"
    if others := len(failing) - len(broken):
        text += f", and {plural(others, 'other fails', 'others fail')}"
    return text


def in_a_few_words(examples: Sequence[Example]) -> str:
    words = dict.fromkeys(example.words for example in examples)  # check and score may share them
    named = list(words)[:2]
    if others := len(examples) - len(named):
        named.append(f"... and {others} more")
    return ", ".join(named)
