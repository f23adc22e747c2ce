"""How a step says what it expected and what it got. Starters import these names."""

import reprlib

from dojo.support.failure import Failure, Row

MOST_CELLS = 30


class MismatchError(AssertionError):
    def __init__(self, **rows: object) -> None:
        # Plain text only, because the failure leaves the process that has the team's classes.
        self.failure = Failure(rows={label: _as_text(row) for label, row in rows.items()})
        super().__init__(f"\n{self.failure}")


def _as_text(row: object) -> Row:
    return list(map(str, row)) if isinstance(row, list) else str(row)


def cells(value: object) -> Row:
    """Return a word letter by letter, and a description of anything else."""
    if isinstance(value, str) and 0 < len(value) < MOST_CELLS:
        return list(value)
    return described(value)


def described(value: object) -> str:
    if isinstance(value, list) and value and is_scored(value):
        return ", ".join(f"{entry.letter} {entry.result}" for entry in value[:MOST_CELLS])
    return reprlib.repr(value)


def is_scored(value: object) -> bool:
    """Return whether the value has the shape of what `score` returns."""
    return isinstance(value, list) and all(
        hasattr(entry, "letter") and hasattr(entry, "result") for entry in value
    )
