"""The verdicts that a reviewer reads, each in a few words."""

from dojo.judge.evidence import Evidence
from dojo.judge.finding import Finding, Status, passed_if
from dojo.support.terminal import plural


def works(found: Evidence) -> Finding[None]:
    """The judge's own examples and its proof decide this, whatever has the tag @todo."""
    name = "It works"
    examples = found.given_examples
    if examples.cannot_run:
        return Finding(name, Status.FAILED, "Does not run")
    if not examples.has_result:
        return Finding(name, Status.NOT_MEASURED, "Not judged")
    if examples.passed and not found.proof.passed:
        return Finding(name, Status.FAILED, "The proof fails")
    return Finding(name, examples.status, examples.summary)


def check_is_right(found: Evidence) -> Finding[None]:
    """Return whether check passes the proof. A count of examples can hide that it is wrong."""
    proof = found.proofs.get("check")
    if not proof:
        return works(found)
    outcome = "passes" if proof.passed else "fails"
    return Finding("check", proof.status, f"check {outcome} the proof")


def is_tested(found: Evidence) -> Finding[None]:
    """Return what fails, or else what the team added."""
    name = "It is tested"
    if found.integrity.failed:
        return Finding(name, Status.FAILED, found.integrity.summary)
    for finding, noun in (found.added_examples, "added example"), (found.tests, "test"):
        if finding.failed:
            summary = plural(len(finding.failures), f"{noun} fails", f"{noun}s fail")
            return Finding(name, Status.FAILED, summary)
    for gate in found.coverage, found.bugs, found.mutants:
        if gate.failed:
            return Finding(name, Status.FAILED, f"{gate.name}: too low")
    if not (found.added_examples.has_result and found.tests.has_result):
        return Finding(name, Status.NOT_MEASURED, "Not measured")

    examples = plural(len(found.added_examples.details), "example")
    tests = plural(found.tests_passed, "test")
    status = passed_if(found.bugs.passed and found.mutants.passed, Status.MEASURED)
    return Finding(name, status, f"{examples}, {tests} added")


def is_readable(found: Evidence) -> Finding[None]:
    """Return the size of the code. Only a person can say whether it reads well."""
    name = "It is readable"
    if not found.code.details:
        return Finding(name, Status.NOT_MEASURED, "Not measured")
    lines = sum(len(source.text.splitlines()) for source in found.code.details)
    return Finding(name, Status.MEASURED, plural(lines, "line"))


def review_passes(found: Evidence) -> bool:
    """Return whether the code works, and every example in the team's files passes."""
    if found.integrity.failed or found.added_examples.cannot_run:
        return False
    return works(found).passed and not found.run.failing(found.run.own)
