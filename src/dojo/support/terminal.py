"""Text for a terminal: aligned columns, and colour that only repeats what the words say."""

import os
import sys
from collections.abc import Sequence
from itertools import zip_longest

STYLES = {"bold": 1, "red": 31, "green": 32, "amber": 33}


def paint(text: str, *styles: str) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return text
    return f"\x1b[{';'.join(str(STYLES[style]) for style in styles)}m{text}\x1b[0m"


def signed(sign: str, text: str) -> str:
    colour = {"✓": "green", "✗": "red", "?": "amber", "!": "amber"}.get(sign)
    return f"{paint(sign, colour) if colour else sign} {text}"


def columns(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    """Return one line for each row, with the cells padded to line up."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return [gap.join(map(str.ljust, row, widths)).rstrip() for row in rows]


def printable(text: str) -> str:
    """Return the text with control characters escaped, so that none can act on the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def visible(text: str) -> str:
    return printable(text).replace(" ", "\N{OPEN BOX}")


def one_line(text: str, width: int = 300) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else f"{line[: width - 4]} ..."


def capped(lines: Sequence[str], most: int, remedy: str = "") -> list[str]:
    """Return the first lines, and how many more there are."""
    rest = [f"... and {len(lines) - most:,} more{remedy}"] if len(lines) > most else []
    return [*lines[:most], *rest]


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)
