"""The light of a run, and the one thing to do next. Both follow from the findings."""

from dataclasses import dataclass

from dojo.judge.findings import Findings
from dojo.judge.spec_run import how_to_restore
from dojo.support.failure import Failure
from dojo.support.terminal import capped, listed, plural

ABOUT_THE_PROOF = """\
The proof compares your code with the rule, on every pattern of two five-letter words.
Write this case as an example, see it fail, then fix the code."""


@dataclass(frozen=True)
class Light:
    colour: str  # Green, Red or Amber
    text: str


def light_of(found: Findings, passed_before: int | None = None) -> Light:
    if found.given.cannot_run:
        return Light("Amber", "the code or the features cannot run.")
    if found.tests.cannot_run:
        colour, text = "Amber", "the tests cannot run."
    elif faults := _faults(found):
        colour, text = "Red", f"{'; '.join(faults)}."
    else:
        colour, text = "Green", _progress(found, passed_before)
    return Light(colour, " ".join([text, *_counts(found)]))


def _faults(found: Findings) -> list[str]:
    faults = [found.kept.summary] if found.kept.failed else []
    if broken := found.run.broken:
        names = ", ".join(capped([example.words for example in broken], 3))
        faults.append(f"this broke {plural(len(broken), 'example')} ({names})")
    for finding, noun in (found.added, "example"), (found.tests, "test"):
        if count := len(finding.failures):
            faults.append(plural(count, f"{noun} of yours fails", f"{noun}s of yours fail"))
    if found.proof.failed:
        faults.append("the proof fails")
    if found.coverage.failed:
        faults.append("coverage is too low")
    if not faults and not found.something_passes:
        faults.append("nothing passes yet")
    return faults


def _progress(found: Findings, passed_before: int | None) -> str:
    if not found.run.given:
        counts = {"example": found.run.passed, "test": found.tests_passed}
        own = listed([plural(count, noun) for noun, count in counts.items() if count])
        return f"all that you wrote passes ({own}). This covers only your own tests."
    more = 0 if passed_before is None else found.run.passed - passed_before
    passing = plural(more, "more example passes", "more examples pass")
    return f"{passing}, and nothing is broken." if more > 0 else "nothing is broken."


def _counts(found: Findings) -> list[str]:
    run, sentences = found.run, []
    if run.given:
        to_do = len(run.to_do)
        standing = f"{run.passed} of {run.total} pass"
        sentences.append(f"{standing}, {to_do} to do." if to_do else f"{standing}.")
    if found.tests.skipped:
        sentences.append(f"{plural(found.tests.skipped, 'test is', 'tests are')} skipped.")
    return sentences


def next_step(found: Findings) -> tuple[str, Failure] | None:
    """Return a heading and a failure: the first thing that stands between the team and its goal."""
    run = found.run
    for finding in found.given, found.tests:
        if finding.cannot_run:
            return next(iter(finding.failures.items()))
    for heading, failure in found.kept.failures.items():
        return heading, Failure(f"{failure}\n{how_to_restore(run.missing[0].original)}")
    own = run.explained(run.broken) | found.added.failures | found.tests.failures
    if own:
        return next(iter(own.items()))
    for heading, failure in found.proof.failures.items():
        return heading, Failure(f"{failure}\n{ABOUT_THE_PROOF}")
    return next(iter(run.explained(run.to_do).items()), None)
