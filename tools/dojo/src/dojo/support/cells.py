"""Show a value in a row of a failure: letter by letter if it is a word, or else described."""

from dojo.support.failure import Row
from dojo.support.terminal import one_line, with_short_paths

MOST_CELLS = 30


def cells(value: object) -> Row:
    """Return a word letter by letter, and a description of anything else."""
    if isinstance(value, str) and 0 < len(value) < MOST_CELLS:
        return list(with_short_paths(value))
    return described(value)


def described(value: object) -> str:
    if isinstance(value, list) and value and is_scored(value):
        return ", ".join(f"{entry.letter} {entry.result}" for entry in value[:MOST_CELLS])
    return one_line(repr(value), 100)


def is_scored(value: object) -> bool:
    """Return whether the value has the shape of what `score` returns."""
    return isinstance(value, list) and all(
        hasattr(entry, "letter") and hasattr(entry, "result") for entry in value
    )
