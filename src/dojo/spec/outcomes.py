"""How a run of the spec went."""

from dataclasses import dataclass, field

from dojo.spec.given import Given
from dojo.spec.model import Example, Spec
from dojo.support.failure import Failure


@dataclass(frozen=True)
class Outcome:
    failure: Failure | None
    printed: str = ""


@dataclass
class SpecRun:
    spec: Spec
    given: Given
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # by the example's place
    partial: bool = False
    was_cut_short: bool = False  # the code hung, or ended the run
    skipped_breakpoints: list[str] = field(default_factory=list)

    def ran(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if example.place in self.outcomes]

    def passed(self, examples: list[Example]) -> int:
        return sum(not self.outcomes[example.place].failure for example in self.ran(examples))

    @property
    def kept(self) -> list[Example]:
        """The given examples that are still there."""
        return [example for example in self.spec.examples if example.place in self.given.places]

    @property
    def added(self) -> list[Example]:
        return [example for example in self.spec.examples if example.place not in self.given.places]

    @property
    def given_count(self) -> int:
        return len(self.given.places) + len(self.given.missing)

    @property
    def total(self) -> int:
        return self.given_count + len(self.added)

    @property
    def shares(self) -> str:
        gone = f" ({len(self.given.missing)} of them gone)" if self.given.missing else ""
        return f"{self.given_count} given{gone}, {len(self.added)} added"

    @property
    def first_failing(self) -> Example | None:
        ran = self.ran(self.spec.examples)
        return next((example for example in ran if self.outcomes[example.place].failure), None)

    @property
    def green(self) -> bool:
        return not (self.spec.problems or self.given.missing or self.first_failing)
