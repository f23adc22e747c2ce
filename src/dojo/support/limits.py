"""Every limit on a team's code. A child process gets the values that its parent has."""

from dataclasses import dataclass


@dataclass
class Limits:
    example_seconds: float = 7  # an import or a call too; the brief allows 1 s for a check
    test_seconds: float = 30  # one test may make thousands of calls, and coverage slows each
    # On a busy machine, those limits start only once the code has had this much processor time.
    processor_seconds: float = 1.5
    megabytes: int = 1000
    proof_seconds: float = 10
    review_proof_seconds: float = 20
    proof_cases: int = 200_000  # more than there are; the tests of dojo use fewer


limits = Limits()
