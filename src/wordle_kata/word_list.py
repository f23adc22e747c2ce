"""Split the text of a word list into its entries, and say what is passed over."""

import csv
import json
import re
import reprlib
from collections.abc import Callable

from wordle_kata.words import BYTE_ORDER_MARK, fault_of, is_word, tidy

Remark = Callable[[str], object]

PADDING = " \"'" + BYTE_ORDER_MARK
QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
QUOTED_OR_COMMENT = re.compile(rf"({QUOTED})|(?:#|//).*|/\*++[^*]*+\*++/")
# Brackets that hold quoted strings, and nothing else but commas and figures.
ARRAY = re.compile(rf"(?:[\[{{]|=\s*+\()(?:[\s\d.,]*+{QUOTED})++[\s\d.,]*+[\]}})]")
FIGURE = re.compile(r"(?<!\S)[^\w\s]*+\d(?:[^\w\s]|\d|[eE][-+]?\d)*+(?!\S)")


def entries_in(text: str, remark: Remark) -> list[str]:
    text = QUOTED_OR_COMMENT.sub(r"\1", "\n".join(text.splitlines()))
    entries = _array_entries(text, remark) if ARRAY.search(text) else _cell_entries(text, remark)
    if others := [entry for entry in entries if not is_word(tidy(entry))]:
        remark(_passed_over(others, f"it {fault_of(tidy(others[0]))}"))
    return entries


def _array_entries(text: str, remark: Remark) -> list[str]:
    arrays = ARRAY.findall(text)
    if len(arrays) > 1:
        remark(f"The file holds {len(arrays)} arrays, and all were read.")
    around = _cell_entries(ARRAY.sub("[]", text), lambda sentence: None)
    if words := [entry for entry in around if is_word(tidy(entry))]:
        remark(_passed_over(words, "it stands outside the brackets"))
    strings = (_unquoted(string) for array in arrays for string in re.findall(QUOTED, array))
    return [string for string in strings if string.strip()]


def _unquoted(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:
        return string[1:-1]


def _cell_entries(text: str, remark: Remark) -> list[str]:
    rows, first_with_figure = [], None
    for number, line in enumerate(re.sub("[;\t]", ",", text).split("\n")):
        # Line by line, so that a stray quote cannot swallow the lines below it.
        cells = next(csv.reader([line], skipinitialspace=True)) if '"' in line else line.split(",")
        cells = [cell.strip().strip(PADDING) for cell in cells]
        kept = [FIGURE.sub("", cell) for cell in cells]
        if kept != cells and first_with_figure is None:
            first_with_figure = number
        rows.append([entry for cell in kept if (entry := cell.strip(PADDING))])
    if first_with_figure is not None:
        rows = _without_header(rows, first_with_figure, remark)
    return [entry for row in rows for entry in row]


def _without_header(
    rows: list[list[str]], first_with_figure: int, remark: Remark
) -> list[list[str]]:
    """In a table with figures, a row of several cells above them all is a header."""
    end = next((n + 1 for n in range(first_with_figure) if len(rows[n]) > 1), 0)
    if end:
        header = [entry for row in reversed(rows[:end]) for entry in row]
        remark(_passed_over(header, "it seems to be part of the header"))
    wide = (row for row in rows[end:] if len(row) > 1)
    if any(sum(is_word(tidy(entry)) for entry in row) > 1 for row in wide):
        remark("Several columns of the table hold words, and all were read.")
    return rows[end:]


def _passed_over(entries: list[str], reason: str) -> str:
    count = "1 entry," if len(entries) == 1 else f"{len(entries):,} entries, such as"
    return f"Passed over {count} {reprlib.repr(entries[0])}: {reason}."
