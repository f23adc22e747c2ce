"""The outcome of one check, such as the coverage or the known bugs: a line, and its details."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Generic, Self, TypeVar

from dojo.support.failure import Failure
from dojo.support.terminal import one_line, signed

Detail = TypeVar("Detail")


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    MEASURED = "measured"  # there is a result, and nothing is required of it
    NOT_RUN = "not run"  # the command did not ask for this check
    NOT_MEASURED = "not measured"  # it was asked for, and the summary says why there is no result
    CANNOT_RUN = "cannot run"  # it tried to run, and its failures say what stopped it


SIGNS = {Status.PASSED: "✓", Status.FAILED: "✗", Status.MEASURED: "•"}


@dataclass(frozen=True)
class CheckOutcome(Generic[Detail]):
    name: str
    status: Status = Status.NOT_RUN
    summary: str = "not run"
    failures: dict[str, Failure] = field(default_factory=dict)  # by heading, in the order to fix
    details: list[Detail] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @classmethod
    def stopped(cls, name: str, failure: Failure) -> Self:
        """Return the outcome of a check that tried to run, and could not."""
        failures = {f"{name} cannot run": replace(failure, paste="")}
        return cls(name, Status.CANNOT_RUN, one_line(failure.on_a_page), failures)

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def failed(self) -> bool:
        return self.status is Status.FAILED

    @property
    def has_result(self) -> bool:
        return self.status in (Status.PASSED, Status.FAILED, Status.MEASURED)

    @property
    def was_asked_for(self) -> bool:
        return self.status is not Status.NOT_RUN

    @property
    def cannot_run(self) -> bool:
        return self.status is Status.CANNOT_RUN

    @property
    def sign(self) -> str:
        return SIGNS.get(self.status, "?")

    def __str__(self) -> str:
        return signed(self.sign, one_line(f"{self.name}: {self.summary}"))


def passed_if(condition: object, otherwise: Status = Status.FAILED) -> Status:
    return Status.PASSED if condition else otherwise
