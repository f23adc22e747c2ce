"""Split a line of a word list into cells, and find the entry in a cell."""

import csv
import re
from collections.abc import Iterable, Iterator

Row = list[str]  # its cells

SEPARATORS = ",;\t"
AS_COMMAS = str.maketrans(";\t", ",,")
PADDING = ' "'  # the quote may be a stray one

MARK = r"[^\w\s]"  # punctuation, such as - or . or %
EXPONENT = r"[eE][-+]?\d"  # the e-3 of 1e-3
# 120, -0.5, 2%, 1) or 2021-06-19, with a space or nothing on each side
NUMBER = re.compile(rf"(?<!\S){MARK}*+\d(?:{MARK}|\d|{EXPONENT})*+(?!\S)")


def split_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Split on this separator alone. A cell in quotes may hold a separator or a line end."""
    with_line_ends = (f"{line}\n" for line in lines)
    for cells in csv.reader(with_line_ends, delimiter=separator, skipinitialspace=True):
        yield [cell.strip() for cell in cells]


def cells_of(line: str) -> Row:
    """Split on every separator. Only one line is read, so a stray quote swallows no other."""
    line = line.translate(AS_COMMAS)
    if '"' in line:
        return next(split_rows([line], ","))
    return [cell.strip() for cell in line.split(",")]


def has_a_number(row: Row) -> bool:
    return any(NUMBER.search(cell) for cell in row)


def entries_of(rows: Iterable[Row]) -> list[str]:
    entries = [entry_in(cell) for row in rows for cell in row]
    return [entry for entry in entries if entry]


def entry_in(cell: str) -> str:
    """Return the cell without its numbers and its quotes: 1. 'crane' 120 gives crane."""
    entry = NUMBER.sub("", cell).strip(PADDING)
    if entry.startswith("'") and entry.endswith("'"):  # a single ' is an apostrophe, as in lovin'
        return entry[1:-1].strip()
    return entry
