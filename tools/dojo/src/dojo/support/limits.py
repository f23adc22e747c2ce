"""Every limit on a team's code."""

from dataclasses import dataclass


@dataclass
class Limits:
    # These two count processor time, so a busy machine or a breakpoint cannot use them up.
    example_seconds: float = 7  # one call too; the brief allows 1 s for a check
    test_seconds: float = 30  # an import too; a test may make thousands of calls
    megabytes: int = 1000
    child_seconds: float = 120  # by the clock, for code that sleeps or is stuck inside C
    proof_seconds: float = 10
    review_proof_seconds: float = 20
    proof_cases: int = 200_000  # more than there are; the tests of dojo use fewer


limits = Limits()  # a child gets the values that its parent has
