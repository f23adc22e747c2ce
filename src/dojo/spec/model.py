"""The spec as it is written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from dojo.support.crash import Crash


@dataclass(frozen=True)
class Step:
    """Two steps are equal if they say the same, wherever they stand and in whatever language."""

    line: int = field(compare=False)
    keyword: str = field(compare=False)
    kind: str  # given, when or then, also for an And or a But
    text: str
    table: tuple[tuple[str, ...], ...]
    doc_string: str

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"


@dataclass(frozen=True)
class Example:
    """One run: a scenario, or one row of its table, with the placeholders filled in."""

    path: str
    line: int
    title: str
    steps: tuple[Step, ...]
    cells: dict[str, str]

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def words(self) -> str:
        """The hidden word and the guess, or else its title."""
        hidden, guess = (
            self.says("the hidden word is"),
            self.says("I guess") or self.says("I score"),
        )
        return f"{hidden} / {guess}" if hidden and guess else self.title

    def says(self, start: str) -> str | None:
        """What stands in quotes in the last step that starts so."""
        texts = [step.text for step in self.steps if step.text.startswith(f'{start} "')]
        return texts[-1][len(start) + 2 : -1] if texts else None


@dataclass
class Section:
    """A feature, a rule, a background, a scenario or a table of examples."""

    kind: str
    path: str
    line: int
    keyword: str
    name: str
    prose: str
    tags: dict[str, int]  # the line of each
    steps: list[Step]
    header: list[str]
    background: list[Step] = field(default_factory=list)  # the steps before a scenario's own
    children: list[Section] = field(default_factory=list)
    own_examples: list[Example] = field(default_factory=list)

    def walk(self) -> Iterator[Section]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def examples(self) -> list[Example]:
        return [example for section in self.walk() for example in section.own_examples]


@dataclass(frozen=True)
class Problem:
    """Why the spec cannot run as written, and the remedy."""

    place: str
    text: str

    @classmethod
    def of_import(cls, crash: Crash) -> Problem:
        return cls(crash.place, f"The code does not import.\n{crash.summary}\n  {crash.code}")

    def __str__(self) -> str:
        return f"{self.place}  {self.text}".strip()


@dataclass
class Spec:
    features: list[Section]
    problems: list[Problem]

    @property
    def sections(self) -> list[Section]:
        return [section for feature in self.features for section in feature.walk()]

    @property
    def examples(self) -> list[Example]:
        return [example for feature in self.features for example in feature.examples]
