"""How a run of the spec went."""

from dataclasses import dataclass

from dojo.spec.comparison import Comparison
from dojo.spec.model import Example, Spec
from dojo.support.crash import Crash


@dataclass(frozen=True)
class Outcome:
    failure: Comparison | Crash | None
    printed: str


@dataclass
class SpecRun:
    spec: Spec
    outcomes: dict[str, Outcome]  # by the example's place
    partial: bool = False

    def ran(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if example.place in self.outcomes]

    def passed(self, examples: list[Example]) -> int:
        return sum(not self.outcomes[example.place].failure for example in self.ran(examples))

    @property
    def first_failing(self) -> Example | None:
        ran = self.ran(self.spec.examples)
        return next((example for example in ran if self.outcomes[example.place].failure), None)

    @property
    def green(self) -> bool:
        return not self.spec.problems and not self.first_failing
