"""What the proof of one function gives, and the findings that the proofs make together."""

from dataclasses import dataclass

from dojo.judge.finding import NOT_RUN, Finding, Status, passed_if
from dojo.support.failure import Failure
from dojo.support.terminal import listed

PATTERNS = 115_975  # the ways in which the ten letters of two words can be equal
USUAL_SECONDS, MOST_SECONDS = 0.010, 1  # for one check, by the brief


@dataclass(frozen=True)
class Proof:
    function: str
    fault: str = ""  # the failure in one line
    failure: Failure | None = None
    patterns: int = 0  # how many it tried
    seconds: float = 0  # the median for one call


def proof_finding(proofs: list[Proof], waiting: list[str]) -> Finding[None]:
    parts = [proof.fault for proof in proofs if proof.failure]
    held = [proof for proof in proofs if not proof.failure]
    if whole := [proof.function for proof in held if proof.patterns == PATTERNS]:
        verb = "follows" if len(whole) == 1 else "follow"
        parts.append(f"{listed(whole)} {verb} the rule on all {PATTERNS:,} patterns")
    for proof in held:
        if proof.patterns < PATTERNS:
            tried = f"the {proof.patterns:,} of {PATTERNS:,} patterns that there was time for"
            parts.append(f"{proof.function} follows the rule on {tried}")
    if waiting:
        verb = "waits for its" if len(waiting) == 1 else "wait for their"
        parts.append(f"{listed(waiting)} {verb} examples to pass")
    failures = {f"The proof: {proof.fault}": proof.failure for proof in proofs if proof.failure}
    status = passed_if(not failures) if proofs else Status.NO_RESULT
    return Finding("Proof", status, "; ".join(parts) or NOT_RUN, failures)


def speed_finding(proofs: list[Proof]) -> Finding[None]:
    name = "One check"
    seconds = next((proof.seconds for proof in proofs if proof.function == "check"), 0)
    if not seconds:
        return Finding(name, summary="not timed until it is right")
    if seconds < USUAL_SECONDS:
        return Finding(name, Status.PASSED, f"{milliseconds(seconds)}; the brief asks for 10 ms")
    if seconds < MOST_SECONDS:
        summary = f"{milliseconds(seconds)}, slower than the usual 10 ms; the brief allows 1 s"
        return Finding(name, Status.MEASURED, summary)
    return Finding(name, Status.FAILED, f"{milliseconds(seconds)}; the brief allows 1 s")


def milliseconds(seconds: float) -> str:
    decimals = 4 if seconds < 0.001 else 1
    return f"{seconds * 1000:,.{decimals}f} ms"
