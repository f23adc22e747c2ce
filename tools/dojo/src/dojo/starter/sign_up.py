"""Read the file of make kata TEAM=file. It may be a sign-up sheet, with private columns."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain, combinations
from pathlib import Path

from dojo.starter.titles import address_columns, is_a_header, name_sources
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.terminal import capped
from dojo.team.names import ADDRESS, REMEDY, is_a_setting, require_only_names
from dojo.team.people import name_key
from dojo.team.roster import COMMENT, Roster, roster_of

WORKBOOKS = [".xlsx", ".xls", ".ods", ".numbers"]
COMMENT_ABOVE_THE_HEADER = re.compile(r" *#(?!\d* *[,;\t])")  # the title # numbers the rows
COMMENT_BELOW_THE_HEADER = re.compile(" *# ")
OPEN_QUOTE = "A quote in this row is not closed at the end of its cell. Close it, or delete it."
TOO_MANY_CELLS = (
    "This row has more cells than the header. Give each column a title, and put quotes around a"
    " cell that contains the separator."
)
AS_CSV = "A CSV file may have further columns, if the title Name stands above the names."
MOST_LINES_NAMED = 10


class LineError(Exception):
    """Its arguments are the number of a line, and what is wrong there."""


def read_sign_up(path: Path) -> Roster:
    if path.suffix.lower() in WORKBOOKS:
        raise DojoError(f"{path} is a workbook. Save it as CSV, and name that file.")
    text = read_text(path)
    lines = text.split("\n")
    skipped: list[int] = []
    try:
        if separator := _separator_of_the_header(text):
            lines, skipped = _lines_of_a_table(text, separator)
    except LineError as error:
        number, message = error.args
        raise DojoError(f"{path}:{number}  {message}") from None
    # Below the title Name, a cell may hold a comma.
    to_check = [line.replace(",", ".", 1) if separator else line for line in lines]
    require_only_names(to_check, path, f"{REMEDY} {AS_CSV}")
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
    comment = COMMENT_ABOVE_THE_HEADER
    lines = enumerate(StringIO(text), start=1)
    for number, line in lines:
        if comment.match(line):
            continue
        from_here = chain([line], (later for _, later in lines))  # a cell may have line ends
        reader = csv.reader(from_here, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error:
            raise LineError(number, OPEN_QUOTE) from None
        if is_a_header(cells):
            comment = COMMENT_BELOW_THE_HEADER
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
        if is_a_setting("".join(cells)):
            lines[number - 1] = "".join(cells)
        elif is_a_header(cells):
            if titles and cells != titles:
                raise LineError(number, "This is a second header. Keep one table in the file.")
            titles = cells
        elif not titles:
            skipped.append(number)
        elif len(cells) > len(titles):
            raise LineError(number, TOO_MANY_CELLS)
        else:
            people[number] = cells + [""] * (len(titles) - len(cells))

    sources = name_sources(titles, list(people.values()))
    addresses = address_columns(titles)
    for number, cells in people.items():
        name = _agreed_name(sources, titles, cells, number)
        found = filter(None, (ADDRESS.match(cells[column]) for column in addresses))
        address = next((match[0] for match in found), "")
        lines[number - 1] = f"{name} <{address}>" if address else name
    return lines, skipped + [number for number in people if not lines[number - 1].strip()]


def _agreed_name(sources: list[list[int]], titles: list[str], cells: list[str], number: int) -> str:
    """Return the name from the first source. Another name may be that of an emergency contact."""
    names = [" ".join(COMMENT.sub("", cells[column]) for column in source) for source in sources]
    words = [set(re.findall(r"\w+", name_key(name))) for name in names]
    for one, other in combinations(range(len(sources)), 2):
        if not (words[one] <= words[other] or words[other] <= words[one]):
            columns = (" with ".join(repr(titles[c]) for c in sources[s]) for s in (one, other))
            raise LineError(
                number,
                f"The columns {' and '.join(columns)} give two different names, and one may be"
                " private. Keep only the name and the address of the person who takes part.",
            )
    name = names[0].strip() if names else ""
    return '"{}"'.format(name.replace('"', '""')) if "," in name else name  # it stays one cell
