"""Rule 4: each line has one entry, or else all the lines are one list with separators."""

import csv
import re

from wordle_kata.cli.syntax import NUMBER, SEPARATORS, SEVERAL_CELLS, entry_in
from wordle_kata.words import is_word, tidy

HEADING = re.compile(r'(?im)\A\s*+"?(word"?[ ,;\t]*|words"?[ ;\t]*)$')  # a first line "Words"
NEEDS_PARSING = re.compile(r"""[\d\s,;"]|'$""")  # a digit, a space, a separator or a closing quote
PHRASE_OR_CODE = re.compile(r"[\s()\[\]{}=]")


def entries_of(text: str, remarks: list[str]) -> list[str]:
    body = HEADING.sub("", text)
    spaces_separate = "\n" not in text.strip() and all(map(is_word, map(tidy, body.split())))
    lines = body.split() if spaces_separate else body.splitlines()
    if header := _header_above_numbers(lines):
        remarks.append(f"Passed over the header, which ends with {header[-1][:40]!r}.")
    lines = [line.rstrip(" ") for line in lines[len(header) :] if line.strip("0123456789,;\t ")]
    is_one_list = len(lines) < 2 or (
        all(line.endswith(SEPARATORS) for line in lines[:-1]) and not lines[-1].endswith(SEPARATORS)
    )
    return [entry for line in lines for entry in _entries_on(line, is_one_list and not header)]


def _header_above_numbers(lines: list[str]) -> list[str]:
    """Return a header such as "lemma,count" above "crane,120", with any title above it."""
    for place, line in enumerate(lines):
        if NEEDS_PARSING.search(line) and any(map(NUMBER.search, _cells_of(line))):
            above = lines[:place] if len(_cells_of(line)) > 1 else []
            while above and not SEVERAL_CELLS.match(above[-1]):
                above.pop()
            return above
    return []


def _entries_on(line: str, is_one_list: bool) -> list[str]:
    if not NEEDS_PARSING.search(line):
        return [line]
    entries = list(filter(None, map(entry_in, _cells_of(line))))
    if len(entries) > 1 and (not is_one_list or any(map(PHRASE_OR_CODE.search, entries))):
        raise ValueError(
            f"A line has several entries, such as {entries[0]!r} and {entries[1]!r}. Put one word"
            " on each line, or give the table a header with the title word, as in word,notes."
        )
    return entries


def _cells_of(line: str) -> list[str]:
    """Split on every separator. Only one line is read, so a stray quote swallows no other."""
    line = line.replace(";", ",").replace("\t", ",")
    return next(csv.reader([line], skipinitialspace=True)) if '"' in line else line.split(",")
