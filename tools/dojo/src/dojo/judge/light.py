"""The colour of a run's light. Nothing else decides whether a run of the loop has passed."""

from collections.abc import Sequence

from dojo.judge.evidence import Evidence
from dojo.spec.model import Example
from dojo.support.colour import Colour
from dojo.support.terminal import capped, plural


def colour_of(found: Evidence) -> Colour:
    if found.stopped:
        return Colour.AMBER
    return Colour.RED if faults_of(found) else Colour.GREEN


def faults_of(found: Evidence, broken: Sequence[Example] = ()) -> list[str]:
    """Return each reason for a red light, in a few words. `broken` only changes the words."""
    faults = []
    if found.integrity.failed:
        faults.append(found.integrity.summary)
    if failing := found.run.failing(found.run.started):
        faults.append(_failing_examples(failing, broken))
    if found.tests.failed:
        faults.append(plural(len(found.tests.failures), "test fails", "tests fail"))
    if found.proof.failed:
        faults.append("the proof fails")
    if found.coverage.failed:
        faults.append("coverage is too low")
    if found.nothing_is_started:
        faults.append("nothing is started")
    return faults


def _failing_examples(failing: list[Example], broken: Sequence[Example]) -> str:
    if not broken:
        return plural(len(failing), "example fails", "examples fail")
    names = ", ".join(capped([example.words for example in broken], 2))
    text = f"this broke {plural(len(broken), 'example')} ({names})"
    if others := len(failing) - len(broken):
        text += f", and {plural(others, 'other fails', 'others fail')}"
    return text
