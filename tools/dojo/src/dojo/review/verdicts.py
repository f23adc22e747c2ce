"""The verdicts that a reviewer reads, each in a few words."""

from dojo.review.evidence import Evidence
from dojo.run.light import NOTHING_IS_STARTED, faults_of
from dojo.support.finding import Finding, Status, passed_if
from dojo.support.terminal import plural


def works(found: Evidence) -> Finding[None]:
    """Return the team's one verdict. The judge's own examples and the proofs decide it.

    It names functions, because a wrong check can pass more examples than a right one.
    """
    name = "It works"
    if found.why_not_judged:
        return Finding(name, Status.NOT_MEASURED, "Not judged")
    if found.given_examples.cannot_run:
        return Finding(name, Status.FAILED, "Does not run")
    failing = [function for function in found.functions if not _function_works(found, function)]
    if not failing:
        return Finding(name, Status.PASSED, "Everything works")
    unfinished = [proof.function for proof in found.sealed.proofs if proof.did_not_end]
    if failing == unfinished and not found.given_examples.failed:
        return Finding(name, Status.FAILED, "The proof does not end")
    summary = f"Only {failing[0]} fails" if len(failing) == 1 else "Only check works"
    if "check" in failing:
        is_proved = _passes_the_proof(found, "check")
        summary = "check is unfinished" if is_proved else "check does not work"
    return Finding(name, Status.FAILED, summary)


def _function_works(found: Evidence, function: str) -> bool:
    return found.sealed.passes_the_examples_of(function) and _passes_the_proof(found, function)


def _passes_the_proof(found: Evidence, function: str) -> bool:
    proof = found.proof_of(function)
    return proof is not None and not proof.failure


def is_tested(found: Evidence) -> Finding[None]:
    """Return what fails, or else what the team added."""
    name = "It is tested"
    if found.integrity.failed:
        return Finding(name, Status.FAILED, found.integrity.summary)
    if found.why_no_tests_ran:
        return Finding(name, Status.NOT_MEASURED, "Not measured")
    if found.added_examples.cannot_run or found.tests.cannot_run:
        return Finding(name, Status.FAILED, "The tests cannot run")
    if found.steps.failed:
        return Finding(name, Status.FAILED, "The team's steps fail")
    for finding, noun in (found.added_examples, "added example"), (found.tests, "test"):
        if finding.failed:
            summary = plural(len(finding.failures), f"{noun} fails", f"{noun}s fail")
            return Finding(name, Status.FAILED, summary)
    if found.own.problems:
        return Finding(name, Status.FAILED, "The tests cannot run")
    for gate in found.coverage, found.bugs, found.mutants:
        if gate.failed:
            return Finding(name, Status.FAILED, f"{gate.name}: too low")

    examples = plural(len(found.own.added), "example")
    tests = plural(found.own.tests_passed, "test")
    status = passed_if(found.bugs.passed and found.mutants.passed, Status.MEASURED)
    return Finding(name, status, f"{examples}, {tests} added")


def is_readable(found: Evidence) -> Finding[None]:
    """Only a person can say whether code reads well, so this invites the reviewer to read."""
    name = "It is readable"
    if not found.code.details:
        return Finding(name, Status.NOT_MEASURED, "No code to show")
    return Finding(name, Status.MEASURED, "Read it for a minute")


def review_passes(found: Evidence) -> bool:
    """Return whether the code works, and all the team's examples and tests pass, @todo or not."""
    run = found.own
    if found.why_no_tests_ran or run.problems or run.to_do:
        return False
    return works(found).passed and faults_of(run) in ([], [NOTHING_IS_STARTED])
