"""Text for a terminal: aligned columns, and colour that only repeats what the words say."""

import os
import re
import sys
from collections.abc import Sequence
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill
from typing import Literal


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    AMBER = "amber"

    @property
    def letter(self) -> str:
        """Return R, G or A, which is how a turn stores the colour."""
        return self.name[0]

    @property
    def sign(self) -> str:
        return {Colour.RED: "✗", Colour.GREEN: "✓", Colour.AMBER: "!"}[self]


Style = Colour | Literal["bold"]

CODES: dict[Style, str] = {"bold": "1", Colour.RED: "31", Colour.GREEN: "32", Colour.AMBER: "33"}


def show(*paragraphs: str) -> None:
    """Print each paragraph that is not empty, with a blank line above it."""
    for paragraph in filter(None, paragraphs):
        print(f"\n{paragraph}", flush=True)


def clear_screen(text: str = "") -> None:
    if sys.stdout.isatty():
        print(f"\x1b[2J\x1b[H{text}", end="", flush=True)


def paint(text: str, *styles: Style) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return text
    return f"\x1b[{';'.join(CODES[style] for style in styles)}m{text}\x1b[0m"


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def signed(sign: str, text: str) -> str:
    colours = [colour for colour in Colour if colour.sign == sign]
    return f"{paint(sign, *colours) if colours else sign} {text}"


def wrapped(text: str, hanging: int = 2) -> str:
    """Return the text broken between words, for a terminal. A pipe gets it on one line."""
    if not sys.stdout.isatty():
        return text
    width = max(get_terminal_size().columns - 2, 20)  # a sign may stand in front of it
    indent = " " * hanging
    return fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


def columns(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    """Return one line for each row, with the cells padded to line up."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return [gap.join(map(str.ljust, row, widths)).rstrip() for row in rows]


def printable(text: str) -> str:
    """Return the text with control characters escaped, so that none can act on the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def with_short_paths(text: str) -> str:
    """Return the text with paths from the top folder, so that it says nothing about the laptop."""
    for folder, short in (Path(sys.prefix), ".venv"), (Path.cwd(), "."), (Path.home(), "~"):
        if folder.name and folder.name in text:
            for spelling in str(folder), repr(str(folder))[1:-1]:
                start = rf"(?<![\w.]){re.escape(spelling)}"
                text = re.sub(rf"{start}[/\\]+", "" if short == "." else f"{short}/", text)
                text = re.sub(rf"{start}(?![\w-])", short, text)
    return text


def one_line(text: str, width: int = 300) -> str:
    line = printable(" ".join(with_short_paths(text).split()))
    return line if len(line) <= width else f"{line[: width - 4]} ..."


def capped(lines: Sequence[str], most: int, remedy: str = "") -> list[str]:
    """Return the first lines, and how many more there are."""
    rest = [f"... and {len(lines) - most:,} more{remedy}"] if len(lines) > most else []
    return [*lines[:most], *rest]


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def natural_order(name: str) -> str:
    """Return a key that sorts team2 before team10, whatever their case."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold())
