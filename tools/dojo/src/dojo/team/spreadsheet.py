"""Find the header of a roster that was pasted from a spreadsheet, and read the rows below it."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass

ADDRESS = re.compile(r"[^\s<>(),;\"]+@[^\s<>(),;\"]+")
PLAIN_HEADER = re.compile(r"(?i)\W*(name\W+e-?mail|e-?mail\W+name|sep=)\W*")
NAME_TITLE = re.compile(r"(?i)\W*((first|full) ?)?(names?|noms?|prénoms?|namn|nombres?)\W*")
EMAIL_TITLE = re.compile(r"(?i)\b(e?mail|mejl|e-?post\w*|courriel|correo|add?ress?e?)\b")


@dataclass(frozen=True)
class Header:
    columns: tuple[int, int] | None = None  # of the name and the address, if its titles tell
    could_be_a_person: bool = False


def find_headers(lines: list[str]) -> dict[int, Header]:
    """Return each header by the number of its line."""
    headers = {}
    for number, line in enumerate(lines, start=1):
        titles = _titles_in(line)
        if "name" in titles and "email" in titles:
            headers[number] = Header((titles.index("name"), titles.index("email")))
        elif PLAIN_HEADER.fullmatch(line):
            headers[number] = Header()
        elif NAME_TITLE.fullmatch(line):
            headers[number] = Header(could_be_a_person=True)
    with suppress(csv.Error):  # read_roster names such a line
        for number, header in _header_in_any_language(lines).items():
            if not headers.get(number, Header()).columns:
                headers[number] = header
    return headers


def has_only_titles(line: str) -> bool:
    """Return whether each cell is a title for the name or for the address."""
    known = [NAME_TITLE.fullmatch(one) or EMAIL_TITLE.fullmatch(one) for one in _titles_in(line)]
    return all(known) or bool(PLAIN_HEADER.fullmatch(line))


def _titles_in(line: str) -> list[str]:
    return [re.sub(r"\W", "", cell).lower() for cell in re.split("[,;\t]", line)]


def _header_in_any_language(lines: list[str]) -> dict[int, Header]:
    """Return the first line above the addresses that has a title in their column."""
    first_row = next((index for index, line in enumerate(lines) if "@" in line), 0)
    row = _cells(lines[first_row]) if lines else []
    for number, line in enumerate(lines[:first_row], start=1):
        cells = _cells(line)
        titles = [title for title, cell in zip(cells, row) if ADDRESS.fullmatch(cell.strip())]
        says_email = bool(EMAIL_TITLE.search(line))
        is_a_name = ", " in line and not says_email  # as in "Doe, Jo"
        if len(cells) == len(row) > 1 and any(titles) and not is_a_name:
            is_certain = any(map(EMAIL_TITLE.search, titles))
            return {number: Header((0, 1) if says_email else None, not is_certain)}
    return {}


def name_and_address(line: str, header: Header | None) -> str:
    """Return the line without the other columns of its spreadsheet."""
    cells = _cells(line) if header else []
    if header and header.columns and len(cells) > max(*header.columns, 2):
        name, address = (cells[column].strip() for column in header.columns)
        if "@" in address or "@" not in line:
            return f"{name} <{address}>"
    # A tab or ", " between two cells leaves a name as people write it. Other separators do not.
    beside_the_address = [cell for cell in cells if cell.strip() and "@" not in cell]
    if len(cells) > 2 and len(beside_the_address) == 2 and not re.search("\t|, ", line):
        raise ValueError(
            "This line has two columns beside the address. Write the name in one, as in"
            " 'First Last <name@example.com>'."
        )
    return line


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
