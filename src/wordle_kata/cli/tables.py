"""Rules 1 and 4: the words stand in the cells of a table, or of a plain list."""

import csv
import re
from itertools import pairwise

from wordle_kata.cli.syntax import OPENING
from wordle_kata.words import is_word, tidy

SEPARATORS = (",", ";", "\t")
TEXT_BEYOND_THE_FIRST_CELL = re.compile(r' *+(?>"[^"]*+"|[^,;\t]*+) *+[,;\t][,;\s"]*+.')
HEADING = re.compile(r'(?im)\A\s*+"?(word"?[ ,;\t]*|words"?[ ;\t]*)$')  # a first line "Words"

DIGIT = re.compile(r"\d")
MARK = r"[^\w\s]"  # punctuation, such as - or . or %
# 120, -0.5, 1e-3, 2%, 1) or 2021-06-19, with a space or nothing on each side
NUMBER = re.compile(rf"(?<!\S){MARK}*+\d(?:{MARK}|\d|[eE][-+]?\d)*+(?!\S)")
COMMA_IN_A_NUMBER = re.compile(r",(?<=\d,)(?=\d[\d,.%]{0,20}[;\t])")  # 0,5;crane has two columns
TWO_COLUMNS = (
    "Words stand in two columns, such as {!r} and {!r}. Put one word on each line, or name"
    " every column in a header such as word,notes. It replaces any other header, and has the"
    " separator of the rows."
)


def column_that_a_header_names(text: str) -> list[str]:
    """Return an entry for each row below a header such as "word,notes". Without one, return []."""
    lines = _lines_of(text)
    places = (place for place, line in enumerate(lines) if TEXT_BEYOND_THE_FIRST_CELL.match(line))
    place = next(places, None)
    if place is None or any(re.search(OPENING, line) for line in lines[: place + 1]):
        return []
    # A wrapped list of five-letter words may contain "words". Its lines end with a comma.
    titles = ["word"] if lines[place].endswith(",") else ["word", "words"]
    for separator in filter(lines[place].count, SEPARATORS):
        names = next(csv.reader([lines[place]], delimiter=separator, skipinitialspace=True))
        for column, name in enumerate(names):
            if name.strip().lower() in titles:
                below = (f"{line}\n" for line in lines[place + 1 :])
                rows = csv.reader(below, delimiter=separator, skipinitialspace=True, strict=True)
                return [_entry_in_column(column, row, len(names)) for row in rows]
    return []


def _entry_in_column(column: int, row: list[str], width: int) -> str:
    """A separator inside a text on its left would move the word out of its column."""
    if any(row[width:]) and any(map(_entry_in, row[:column])):
        raise ValueError(f"The row {row} has too many cells. Put quotes around each cell of text.")
    return _entry_in(row[column]) if column < len(row) else ""


def plain_list_or_table(text: str, remarks: list[str]) -> list[str]:
    lines = _lines_of(COMMA_IN_A_NUMBER.sub("", HEADING.sub("", text)))
    if header := _header_above_numbers(lines):
        remarks.append(f"Passed over the header, which ends with {header[-1][:40]!r}.")
        del lines[: len(header)]
    entries = []
    first_words: dict[int, str] = {}  # by column
    for line in lines:
        for column, entry in enumerate(map(_entry_in, _cells_of(line))):
            entries.append(entry)
            if column not in first_words and is_word(tidy(entry)):
                first_words[column] = entry
    if len(first_words) > 1 and not _is_one_wrapped_list(lines):
        raise ValueError(TWO_COLUMNS.format(*first_words.values()))
    return entries


def _header_above_numbers(lines: list[str]) -> list[str]:
    """Return a header such as "lemma,count" above "crane,120", with any title above it."""
    height = 0
    for number, line in enumerate(lines, start=1):
        if DIGIT.search(line) and any(map(NUMBER.search, _cells_of(line))):
            return lines[:height] if len(_cells_of(line)) > 1 else []
        if TEXT_BEYOND_THE_FIRST_CELL.match(line):
            height = number
    return []


def _is_one_wrapped_list(lines: list[str]) -> bool:
    """Return whether each line that holds a word, but the last, ends with a separator."""
    with_words = (
        line for line in lines if any(is_word(tidy(_entry_in(cell))) for cell in _cells_of(line))
    )
    return all(line.endswith(SEPARATORS) for line, _next_line in pairwise(with_words))


def _lines_of(text: str) -> list[str]:
    return [line.rstrip(" ") for line in text.split("\n") if line.strip()]


def _cells_of(line: str) -> list[str]:
    """Split on every separator. Only one line is read, so a stray quote swallows no other."""
    line = line.replace(";", ",").replace("\t", ",")
    return next(csv.reader([line], skipinitialspace=True)) if '"' in line else line.split(",")


def _entry_in(cell: str) -> str:
    """Return the cell without its numbers and its quotes: 1. 'crane' 120 gives crane."""
    entry = NUMBER.sub("", cell.strip()).strip(' "')  # the quote may be a stray one
    if entry.startswith("'") and entry.endswith("'"):  # a single ' is an apostrophe, as in lovin'
        return entry[1:-1].strip()
    return entry
