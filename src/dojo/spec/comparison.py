"""What a step expected beside what it got, lined up letter by letter."""

import reprlib
from dataclasses import dataclass
from itertools import zip_longest

from dojo.support.terminal import columns, printable

Row = list[str] | str  # cells that line up, or a sentence


@dataclass(frozen=True)
class Comparison:
    """Labelled rows that end in `expected` and `got`."""

    rows: dict[str, Row]

    def __str__(self) -> str:
        lists = {label: row for label, row in self.rows.items() if isinstance(row, list)}
        if "expected" in lists and "got" in lists:
            pairs = zip_longest(lists["expected"], lists["got"])
            lists[""] = ["" if expected == got else "^" for expected, got in pairs]
        lined_up = columns([list(map(visible, row)) for row in lists.values()], gap=" ")
        rows = self.rows | dict(zip(lists, lined_up))
        return "\n".join(f"{label:<10}{printable(str(row))}" for label, row in rows.items())


class MismatchError(AssertionError):
    def __init__(self, **rows: object) -> None:
        # Plain text only, as it leaves the process in which the team's classes exist.
        self.comparison = Comparison(
            {
                k: list(map(str, row)) if isinstance(row, list) else str(row)
                for k, row in rows.items()
            }
        )
        super().__init__(f"\n{self.comparison}")


def cells(value: object) -> Row:
    """A word letter by letter, and anything else in words."""
    return list(value) if isinstance(value, str) and 0 < len(value) < 30 else described(value)


def described(value: object) -> str:
    if isinstance(value, list) and value and is_scored(value):
        return ", ".join(f"{entry.letter} {entry.result}" for entry in value[:30])
    return reprlib.repr(value)


def is_scored(value: object) -> bool:
    """Whether it has the shape of what `score` returns."""
    return isinstance(value, list) and all(
        hasattr(entry, "letter") and hasattr(entry, "result") for entry in value
    )


def visible(text: str) -> str:
    return printable(text).replace(" ", "\N{OPEN BOX}")
