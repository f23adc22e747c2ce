"""Text for a terminal: aligned columns, and colour that only repeats what the words say."""

import os
import sys
from collections.abc import Sequence
from itertools import zip_longest

import click


def paint(text: str, colour: str | None = None, *, bold: bool = False) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return text
    return click.style(text, fg=colour, bold=bold or None)


def verdict(passed: bool, text: str) -> str:
    return f"{paint('✓', 'green') if passed else paint('✗', 'red')} {text}"


def columns(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    """One line for each row, with the cells padded to line up."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return [gap.join(map(str.ljust, row, widths)).rstrip() for row in rows]


def printable(text: str) -> str:
    """The text with control characters spelt out, so that none can act on the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
