"""What a check finds, and the details that go with it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Self, TypeVar

from dojo.support.failure import Failure
from dojo.support.terminal import one_line, signed

Detail = TypeVar("Detail")
NOT_RUN = "not run"


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    MEASURED = "measured"  # nothing is required
    NO_RESULT = "no result"  # the summary says why


SIGNS = {Status.PASSED: "✓", Status.FAILED: "✗", Status.MEASURED: "•", Status.NO_RESULT: "?"}


@dataclass(frozen=True)
class Finding(Generic[Detail]):
    name: str
    status: Status = Status.NO_RESULT
    summary: str = NOT_RUN
    failures: dict[str, Failure] = field(default_factory=dict)  # by heading, in the order to fix
    details: list[Detail] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    skipped: int = 0

    @classmethod
    def stopped(cls, name: str, reason: str) -> Self:
        """Return the finding of a check that tried to run, and could not."""
        return cls(name, summary=one_line(reason), failures={f"{name} cannot run": Failure(reason)})

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def failed(self) -> bool:
        return self.status is Status.FAILED

    @property
    def has_result(self) -> bool:
        return self.status is not Status.NO_RESULT

    @property
    def was_asked_for(self) -> bool:
        return self.summary != NOT_RUN

    @property
    def cannot_run(self) -> bool:
        return not self.has_result and bool(self.failures)

    @property
    def sign(self) -> str:
        return SIGNS[self.status]

    def __str__(self) -> str:
        return signed(self.sign, one_line(f"{self.name}: {self.summary}"))


def passed_if(condition: object, otherwise: Status = Status.FAILED) -> Status:
    return Status.PASSED if condition else otherwise


@dataclass(frozen=True)
class Catch:
    """How one known bug did."""

    name: str
    mistake: str
    words: str  # two that show the mistake
    caught_by: str = ""  # an example's words and place, or a test's name


@dataclass(frozen=True)
class Survivors:
    """One line of code, and what it became in each mutant that nothing noticed."""

    place: str
    code: str
    changes: list[str]


@dataclass(frozen=True)
class Source:
    name: str
    text: str
