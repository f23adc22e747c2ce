"""The spec as it is written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dojo.spec.phrases import CALLS, GUESS, HIDDEN
from dojo.support.failure import Failure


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
    title: str  # its scenario's name
    rule: str
    steps: tuple[Step, ...]
    cells: dict[str, str]

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def words(self) -> str:
        """Return the hidden word and the guess, or else the title."""
        hidden, guess = self.says(HIDDEN), self.says(GUESS)
        return f"{hidden} / {guess}" if hidden and guess else self.title

    @property
    def setup(self) -> list[Step]:
        return [step for step in self.steps if step.kind != "then"]

    @property
    def lines(self) -> list[str]:
        """Return its steps as they would be written."""
        lines = []
        for step in self.steps:
            lines += [str(step), *(f"  | {' | '.join(row)} |" for row in step.table)]
        return lines

    def says(self, phrase: re.Pattern[str]) -> str:
        """Return the value in the last step that has this phrase, or "" if none has."""
        values = [found[1] for step in self.steps if (found := phrase.fullmatch(step.text))]
        return values[-1] if values else ""

    def calls(self, function: str) -> bool:
        return any(step.text.startswith(CALLS[function]) for step in self.steps)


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

    def has_any(self, examples: list[Example]) -> bool:
        return any(example in examples for example in self.examples)


@dataclass
class Spec:
    features: list[Section] = field(default_factory=list)
    problems: list[Failure] = field(default_factory=list)  # why it cannot run as written
    root: Path = Path()
    step_failures: dict[str, Failure] = field(default_factory=dict)  # modules that do not import

    @property
    def sections(self) -> list[Section]:
        return [section for feature in self.features for section in feature.walk()]

    @property
    def examples(self) -> list[Example]:
        return [example for feature in self.features for example in feature.examples]
