"""What the proof of one function found."""

from dataclasses import dataclass

from dojo.support.check_outcome import CheckOutcome, passed_if
from dojo.support.failure import Failure


@dataclass(frozen=True)
class Proof:
    function: str
    summary: str
    failure: Failure | None = None
    did_not_end: bool = False  # a call ran out of time or memory, or ended the process
    speed: CheckOutcome[None] | None = None  # of a check that follows the rule
    patterns: int = 0  # how many have passed

    @property
    def outcome(self) -> CheckOutcome[None]:
        failures = {f"The proof: {self.summary}": self.failure} if self.failure else {}
        return CheckOutcome("Proof", passed_if(not self.failure), self.summary, failures)
