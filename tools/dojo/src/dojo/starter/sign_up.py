"""Read the file of make kata TEAM=file. It may be a sign-up sheet, with private columns."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain
from pathlib import Path

from dojo.starter.titles import address_columns, is_a_header, name_columns, name_columns_left_of
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.terminal import capped
from dojo.team.roster import COMMENT, CREW, MINUTES, Roster, roster_of

WORKBOOKS = [".xlsx", ".xls", ".ods", ".numbers"]
# Unlike an address in a stored team.txt, it ends at a |, which may start a private column.
ADDRESS = re.compile(r"[^\s<>(),;\"|]+@[^\s<>(),;\"|]+")
STARTS_A_COMMENT = re.compile(r" *#(?!\d* *[,;\t])")  # the cells # and #1 only number the rows
AROUND_A_CELL = " \t,;<>()\"'"
NOT_IN_A_NAME = {
    "a |": r"\|",
    "a semicolon": ";",
    "a colon": ":",
    "a dash between spaces": r"\s[-\N{EN DASH}]\s",
    "a tab": r"\t",
    "a line end": r"\n",
    "three spaces in a row": r"\s{3}",
    "three digits": r"(\d\D*){3}",
}
OPEN_QUOTE = "A quote in this row is not closed at the end of its cell. Close it, or delete it."
REMEDY = (
    "Write one person on each line, and nothing else beside the name. A CSV file may have further"
    " columns, if the title Name stands above the names."
)
MOST_LINES_NAMED = 10


class LineError(Exception):
    """Its arguments are the number of a line, and what is wrong there."""


def read_sign_up(path: Path) -> Roster:
    if path.suffix.lower() in WORKBOOKS:
        raise DojoError(f"{path} is a workbook. Save it as CSV, and name that file.")
    text = read_text(path)
    skipped: list[int] = []
    try:
        if separator := _separator_of_the_header(text):
            lines, skipped = _lines_of_a_table(text, separator)
        else:
            lines = _lines_of_a_list(text)
    except LineError as error:
        number, message = error.args
        raise DojoError(f"{path}:{number}  {message}") from None
    roster = roster_of(lines, path)
    if skipped:
        numbers = ", ".join(capped(list(map(str, skipped)), MOST_LINES_NAMED))
        roster.remarks.append(
            f"These lines of {path.name} are above the header or have no name, so they are"
            f" skipped: {numbers}"
        )
    return roster


def _separator_of_the_header(text: str) -> str:
    """Return the separator that makes a header of the earliest line. Without one, return ""."""
    first_headers = {}
    for separator in ",;\t":
        rows = _rows(text, separator, strict=False)
        if numbers := [number for number, cells in rows if is_a_header(cells)]:
            first_headers[separator] = numbers[0]
    return min(first_headers, key=first_headers.__getitem__, default="")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Yield the cells of each row that has text and is no comment, with the number of its line."""
    lines = enumerate(StringIO(text), start=1)
    for number, line in lines:
        if STARTS_A_COMMENT.match(line):
            continue
        from_here = chain([line], (later for _, later in lines))  # a cell may have line ends
        reader = csv.reader(from_here, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error:
            raise LineError(number, OPEN_QUOTE) from None
        if any(cells):
            yield number, cells


def _lines_of_a_table(text: str, separator: str) -> tuple[list[str], list[int]]:
    """Return the lines as team.txt would have them, and the numbers of the rows that give nobody.

    Each line keeps its number, for the messages.
    """
    lines = [""] * len(text.split("\n"))
    skipped = []
    titles: list[str] = []
    people: dict[int, list[str]] = {}
    for number, cells in _rows(text, separator, strict=True):
        if _is_a_setting("".join(cells)):
            lines[number - 1] = "".join(cells)
        elif is_a_header(cells):
            if titles and cells != titles:
                raise LineError(number, "This is a second header. Keep one table in the file.")
            titles = cells
        elif titles:
            people[number] = _one_cell_for_each(titles, cells, number)
        else:
            skipped.append(number)

    names = name_columns(titles, list(people.values()))
    earlier_names = name_columns_left_of(names, titles)
    addresses = address_columns(titles, list(people.values()))
    for number, cells in people.items():
        name = " ".join(COMMENT.sub("", cells[column]) for column in names)
        _checked_name(name, number)
        _refuse_two_names(name, " ".join(cells[column] for column in earlier_names), number)
        found = filter(None, (ADDRESS.match(cells[column]) for column in addresses))
        address = next((match[0] for match in found), "")
        lines[number - 1] = f"{name} <{address}>" if address else name
    return lines, skipped + [number for number in people if not lines[number - 1].strip()]


def _one_cell_for_each(titles: list[str], cells: list[str], number: int) -> list[str]:
    if len(cells) > len(titles):
        raise LineError(
            number,
            "This row has more cells than the header. Give each column a title, and put quotes"
            " around a cell that contains the separator.",
        )
    return cells + [""] * (len(titles) - len(cells))


def _refuse_two_names(name: str, earlier_name: str, number: int) -> None:
    """A column Name to the right of a person's own name may be that of an emergency contact."""
    words = set(re.findall(r"\w+", name.casefold()))
    earlier_words = set(re.findall(r"\w+", earlier_name.casefold()))
    if words and earlier_words and words.isdisjoint(earlier_words):
        raise LineError(
            number,
            "This row has two different names, and one may be private. Keep only the columns with"
            " the name and the address of the person who takes part.",
        )


def _lines_of_a_list(text: str) -> list[str]:
    """Without a header, a line is a name, or a name and then an address."""
    lines = [COMMENT.sub("", line) for line in text.split("\n")]
    for number, line in enumerate(lines, start=1):
        if not _is_a_setting(line.strip()):
            name = _checked_name(line, number)
            if "," in name:
                raise LineError(
                    number, f"This line has several columns, and some may be private. {REMEDY}"
                )
    return lines


def _checked_name(text: str, number: int) -> str:
    """Return the name, which an address may follow. Refuse what looks like a further column."""
    if text.count('"') % 2:
        raise LineError(number, OPEN_QUOTE)
    before, *after = ADDRESS.split(text, maxsplit=1)
    if "".join(after).strip(AROUND_A_CELL):
        raise LineError(
            number, f"This line has text after the address, which may be private. {REMEDY}"
        )
    name = before.strip(AROUND_A_CELL)
    for description, pattern in NOT_IN_A_NAME.items():
        if re.search(pattern, name):
            raise LineError(
                number, f"The name has {description}, so a part of it may be private. {REMEDY}"
            )
    return name


def _is_a_setting(line: str) -> bool:
    """Return whether the line starts a crew, or sets the minutes."""
    return bool(CREW.fullmatch(line) or MINUTES.fullmatch(line))
