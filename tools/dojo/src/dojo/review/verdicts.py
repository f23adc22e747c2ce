"""The verdicts that a reviewer reads, each in a few words."""

from dojo.review.solution_checks import SolutionChecks
from dojo.run.pass_or_fail import NOTHING_IS_STARTED, faults_of
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.terminal import plural


def works(checks: SolutionChecks) -> CheckOutcome[None]:
    """Return the team's one verdict. The judge's own examples and the proofs decide it.

    It names functions, because a wrong check can pass more examples than a right one.
    """
    name = "It works"
    if checks.why_not_judged:
        return CheckOutcome(name, Status.NOT_MEASURED, "Not judged")
    if checks.given_examples.cannot_run:
        return CheckOutcome(name, Status.FAILED, "Does not run")
    failing = [function for function in checks.functions if not _function_works(checks, function)]
    if not failing:
        return CheckOutcome(name, Status.PASSED, "Everything works")
    unfinished = [proof.function for proof in checks.sealed.proofs if proof.did_not_end]
    if failing == unfinished and not checks.given_examples.failed:
        return CheckOutcome(name, Status.FAILED, "The proof does not end")
    summary = f"Only {failing[0]} fails" if len(failing) == 1 else "Only check works"
    if "check" in failing:
        is_proved = _passes_the_proof(checks, "check")
        summary = "check is unfinished" if is_proved else "check does not work"
    return CheckOutcome(name, Status.FAILED, summary)


def _function_works(checks: SolutionChecks, function: str) -> bool:
    return checks.sealed.passes_the_examples_of(function) and _passes_the_proof(checks, function)


def _passes_the_proof(checks: SolutionChecks, function: str) -> bool:
    proof = checks.proof_of(function)
    return proof is not None and not proof.failure


def is_tested(checks: SolutionChecks) -> CheckOutcome[None]:
    """Return what fails, or else what the team added."""
    name = "It is tested"
    if checks.integrity.failed:
        return CheckOutcome(name, Status.FAILED, checks.integrity.summary)
    if checks.why_no_tests_ran:
        return CheckOutcome(name, Status.NOT_MEASURED, "Not measured")
    if checks.added_examples.cannot_run or checks.tests.cannot_run:
        return CheckOutcome(name, Status.FAILED, "The tests cannot run")
    if checks.steps.failed:
        return CheckOutcome(name, Status.FAILED, "The team's steps fail")
    for outcome, noun in (checks.added_examples, "added example"), (checks.tests, "test"):
        if outcome.failed:
            summary = plural(len(outcome.failures), f"{noun} fails", f"{noun}s fail")
            return CheckOutcome(name, Status.FAILED, summary)
    if checks.own.problems:
        return CheckOutcome(name, Status.FAILED, "The tests cannot run")
    for gate in checks.coverage, checks.bugs, checks.mutants:
        if gate.failed:
            return CheckOutcome(name, Status.FAILED, f"{gate.name}: too low")

    examples = plural(len(checks.own.added), "example")
    tests = plural(checks.own.tests_passed, "test")
    status = passed_if(checks.bugs.passed and checks.mutants.passed, Status.MEASURED)
    return CheckOutcome(name, status, f"{examples}, {tests} added")


def is_readable(checks: SolutionChecks) -> CheckOutcome[None]:
    """Only a person can say whether code reads well, so this invites the reviewer to read."""
    name = "It is readable"
    if not checks.code.details:
        return CheckOutcome(name, Status.NOT_MEASURED, "No code to show")
    return CheckOutcome(name, Status.MEASURED, "Read it for a minute")


def review_passes(checks: SolutionChecks) -> bool:
    """Return whether the code works, and all the team's examples and tests pass, @todo or not."""
    run = checks.own
    if checks.why_no_tests_ran or run.problems or run.to_do:
        return False
    return works(checks).passed and faults_of(run) in ([], [NOTHING_IS_STARTED])
