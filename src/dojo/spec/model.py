"""The spec as it is written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

BRIEF = "features/brief"


@dataclass(frozen=True)
class Step:
    line: int
    keyword: str
    kind: str  # given, when or then, also for an And or a But
    text: str
    table: list[list[str]]
    doc_string: str


@dataclass(frozen=True)
class Example:
    """One run: a scenario, or one row of its table, with the placeholders filled in."""

    path: str
    line: int
    title: str
    steps: list[Step]
    cells: dict[str, str]

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"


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
    children: list[Section] = field(default_factory=list)
    own_examples: list[Example] = field(default_factory=list)

    @property
    def in_the_brief(self) -> bool:
        return self.path.startswith(f"{BRIEF}/")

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
