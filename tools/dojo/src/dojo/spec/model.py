"""The features as they are written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dojo.spec.wording import CALLS, GUESS, HIDDEN
from dojo.support.failure import Failure

TODO_TAG = "todo"  # an example with this tag is not started, so it may fail


@dataclass(frozen=True)
class Step:
    """Two steps are equal if they say the same, wherever they stand and in whatever language."""

    line: int = field(compare=False)
    keyword: str = field(compare=False)
    kind: str  # given, when or then. In an example, an And or a But has the kind of the step above.
    text: str
    table: tuple[tuple[str, ...], ...]
    doc_string: str

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"


def last_value(phrase: re.Pattern[str], steps: Sequence[Step]) -> str | None:
    """Return the value in the last step that has this phrase."""
    for step in reversed(steps):
        if found := phrase.fullmatch(step.text):
            return found[1]
    return None


@dataclass(frozen=True)
class Tag:
    name: str  # without the @
    line: int


@dataclass(frozen=True)
class Example:
    """A scenario, or one row of its table with the placeholders filled in."""

    path: str
    line: int
    title: str  # the name of its scenario
    rule: str
    steps: tuple[Step, ...]
    cells: dict[str, str]
    tags: tuple[Tag, ...]  # of its feature, its rule, its scenario and its table

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def is_todo(self) -> bool:
        return any(tag.name == TODO_TAG for tag in self.tags)

    @property
    def ends_with_a_then(self) -> bool:
        return bool(self.steps) and self.steps[-1].kind == "then"

    @property
    def words(self) -> str:
        """Return the hidden word and the guess, or else a row's first cells, or the title."""
        hidden = last_value(HIDDEN, self.steps)
        guess = last_value(GUESS, self.steps)
        if hidden and guess:
            return f"{hidden} / {guess}"
        return " / ".join(list(self.cells.values())[:2]) or self.title

    @property
    def setup(self) -> list[Step]:
        return [step for step in self.steps if step.kind != "then"]

    @property
    def lines(self) -> list[str]:
        """Return its steps as they would be written."""
        lines = []
        for step in self.steps:
            lines.append(str(step))
            lines += [f"  | {' | '.join(row)} |" for row in step.table]
        return lines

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
    tags: list[Tag]
    steps: list[Step]
    header: list[str] = field(default_factory=list)
    children: list[Section] = field(default_factory=list)
    own_examples: list[Example] = field(default_factory=list)

    @property
    def has_todo(self) -> bool:
        return any(tag.name == TODO_TAG for tag in self.tags)

    def walk(self) -> Iterator[Section]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def examples(self) -> list[Example]:
        return [example for section in self.walk() for example in section.own_examples]

    def has_any(self, examples: list[Example]) -> bool:
        return any(example in examples for example in self.examples)


@dataclass(frozen=True)
class Spec:
    """It has either features or problems, because no example runs while there is a problem."""

    root: Path = Path()
    features: list[Section] = field(default_factory=list)
    problems: list[Failure] = field(default_factory=list)  # the mistakes in the Gherkin

    @property
    def files(self) -> list[str]:
        return [str(self.root / feature.path) for feature in self.features]

    @property
    def sections(self) -> list[Section]:
        return [section for feature in self.features for section in feature.walk()]

    @property
    def examples(self) -> list[Example]:
        return [example for feature in self.features for example in feature.examples]
