"""Split the text of a word list into its entries, and say what is skipped."""

import csv
import json
import re
import reprlib
from collections.abc import Callable

from wordle_kata.spellings import BYTE_ORDER_MARK
from wordle_kata.words import fault_of, is_word, tidy

Remark = Callable[[str], object]

PADDING = ' "' + BYTE_ORDER_MARK
QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
QUOTED_OR_COMMENT = re.compile(rf"({QUOTED})|(?:#|//).*|/\*++[^*]*+\*++/")
# Brackets that hold quoted strings, and nothing else but commas and numbers.
ARRAY = re.compile(rf"(?:[\[{{]|=\s*+\()(?:[\s\d.,]*+{QUOTED})++[\s\d.,]*+[\]}})]")
NUMBER = re.compile(r"(?<!\S)[^\w\s]*+\d(?:[^\w\s]|\d|[eE][-+]?\d)*+(?!\S)")


def entries_in(text: str, remark: Remark) -> list[str]:
    text = QUOTED_OR_COMMENT.sub(r"\1", "\n".join(text.splitlines()))
    entries = _array_entries(text, remark) if ARRAY.search(text) else _cell_entries(text, remark)
    if others := [entry for entry in entries if not is_word(tidy(entry))]:
        remark(_skipped(others, f"it {fault_of(tidy(others[0]))}"))
        if " " in others[0].strip():
            remark("Put a line end or a comma between words, not a space.")
    return entries


def _array_entries(text: str, remark: Remark) -> list[str]:
    arrays = ARRAY.findall(text)
    if len(arrays) > 1:
        remark(f"The file holds {len(arrays)} arrays, and all were read.")
    around = _cell_entries(ARRAY.sub("[]", text), lambda sentence: None)
    if words := [entry for entry in around if is_word(tidy(entry))]:
        remark(_skipped(words, "it stands outside the brackets"))
    strings = (_unquoted(string) for array in arrays for string in re.findall(QUOTED, array))
    return [string for string in strings if string.strip()]


def _unquoted(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:
        return string[1:-1]


def _cell_entries(text: str, remark: Remark) -> list[str]:
    rows, first_with_number = [], None
    for place, line in enumerate(re.sub("[;\t]", ",", text).split("\n")):
        # Line by line, so that a stray quote cannot swallow the lines below it.
        cells = next(csv.reader([line], skipinitialspace=True)) if '"' in line else line.split(",")
        cells = [cell.strip().strip(PADDING) for cell in cells]
        kept = [NUMBER.sub("", cell) for cell in cells]
        if kept != cells and first_with_number is None:
            first_with_number = place
        rows.append([entry for cell in kept if (entry := _without_quotes(cell))])
    if first_with_number is not None:
        rows = _without_header(rows, first_with_number, remark)
    return [entry for row in rows for entry in row]


def _without_quotes(cell: str) -> str:
    """Return the entry in a cell. A ' without a partner is an apostrophe, as in lovin'."""
    cell = cell.strip(PADDING)
    if cell.startswith("'") and cell.endswith("'"):
        return cell[1:-1].strip()
    return cell


def _without_header(
    rows: list[list[str]], first_with_number: int, remark: Remark
) -> list[list[str]]:
    """Return the rows below the header: a row of several cells above all the numbers."""
    end = next((n + 1 for n in range(first_with_number) if len(rows[n]) > 1), 0)
    if end:
        header = [entry for row in reversed(rows[:end]) for entry in row]
        remark(_skipped(header, "it seems to be part of the header"))
    wide = (row for row in rows[end:] if len(row) > 1)
    if any(sum(is_word(tidy(entry)) for entry in row) > 1 for row in wide):
        remark("Several columns of the table hold words, and all were read.")
    return rows[end:]


def _skipped(entries: list[str], reason: str) -> str:
    count = "1 entry," if len(entries) == 1 else f"{len(entries):,} entries, such as"
    return f"Passed over {count} {reprlib.repr(entries[0])}: {reason}."
