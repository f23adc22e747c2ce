"""Find the header of a roster that was pasted from a spreadsheet, and read the rows below it."""

import csv
import re
from dataclasses import dataclass

ADDRESS = re.compile(r"[^\s<>(),;\"]+@[^\s<>(),;\"]+")
MOST_CHARACTERS = 100_000  # of a line. csv refuses a longer cell.
QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?:[^"]|"")*+"(?![^,;\t\n])')
NAME = re.compile(r"(?i)\W*(full |your )?name\W*")
EMAIL = re.compile(r"(?i)\W*(your )?e-?mail( address)?\W*")
PLAIN_HEADER = re.compile(r"(?i)\W*(name\W+e-?mail|e-?mail\W+name|sep=)\W*")
NAME_TITLE = re.compile(r"(?i)\W*((first|full) ?)?(names?|noms?|prénoms?|namn|nombres?)\W*")
EMAIL_TITLE = re.compile(r"(?i)\b(e?mail|mejl|e-?post\w*|courriel|correo|add?ress?e?)\b")


@dataclass(frozen=True)
class Header:
    name_column: int | None = None  # if its titles tell
    address_column: int | None = None
    line: str = ""
    could_be_a_person: bool = False

    @property
    def has_other_columns(self) -> bool:
        return len(_cells(self.line)) > 2 or self.address_column is None


def with_one_row_on_a_line(text: str) -> str:
    """A cell in quotes may have line ends, as the answer in a form often has."""
    return QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)


def find_headers(lines: list[str]) -> dict[int, Header]:
    """Return each header by the number of its line."""
    headers = {}
    for number, line in enumerate(lines, start=1):
        titles = _cells(line)
        names = [column for column, title in enumerate(titles) if NAME.fullmatch(title)]
        addresses = [column for column, title in enumerate(titles) if EMAIL.fullmatch(title)]
        if names and any(titles[: names[0]] + titles[names[0] + 1 :]) and "@" not in line:
            headers[number] = Header(names[0], next(iter(addresses), None), line)
        elif PLAIN_HEADER.fullmatch(line):
            headers[number] = Header()
        elif NAME_TITLE.fullmatch(line):
            headers[number] = Header(could_be_a_person=True)
    for number, header in _header_in_any_language(lines).items():
        if headers.get(number, Header()).name_column is None:
            headers[number] = header
    return headers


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
            name, address = (0, 1) if says_email else (None, None)
            return {number: Header(name, address, line, could_be_a_person=not is_certain)}
    return {}


def name_and_address(line: str, header: Header | None) -> str:
    """Return the line without the other columns of its spreadsheet."""
    cells = _cells(line, header.line) if header else []
    if header and header.name_column is not None:
        by_column: dict[int | None, str] = dict(enumerate(cells))
        name = by_column.get(header.name_column, "")
        address = by_column.get(header.address_column, "")
        is_a_row = len(cells) > 2 or (len(cells) == 2 and header.has_other_columns)  # not "Doe,Jo"
        if is_a_row and ("@" in name + address or "@" not in line):
            return f"{name} <{address.strip()}>"
    # A tab or ", " between two cells leaves a name as people write it. Other separators do not.
    beside_the_address = [cell for cell in cells if cell.strip() and "@" not in cell]
    if len(cells) > 2 and len(beside_the_address) == 2 and not re.search("\t|, ", line):
        raise ValueError(
            "This line has two columns beside the address. Write the name in one, as in"
            " 'First Last <name@example.com>'."
        )
    return line


def _cells(line: str, header: str = "") -> list[str]:
    """A row has the separator of its header."""
    delimiter = next((mark for mark in "\t;" if mark in (header or line)), ",")
    return next(
        csv.reader([line[:MOST_CHARACTERS]], delimiter=delimiter, skipinitialspace=True), []
    )
