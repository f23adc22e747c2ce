"""Read the file of make kata TEAM=file. It may be a sign-up sheet, with private columns."""

import csv
import re
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.team.roster import COMMENT, CREW, MINUTES, Roster, roster_of
from dojo.team.spreadsheet import ADDRESS, EMAIL_TITLE

# Name, Full name, Last name, Surname, Vorname, Prénom or Namn, but not Team name
NAME_TITLE = re.compile(
    r"(?i)\W*(what is )?(your )?(full|first|last|given|family|sur|vor|nach|pré|för|efter)? ?"
    r"(names?|noms?|namn)\W*"
)
SEPARATOR = re.compile(r"[\t;,]")


def read_sign_up(path: Path) -> Roster:
    lines = read_text(path).split("\n")
    csv.field_size_limit(path.stat().st_size)  # a quote that is never closed makes one huge cell
    for place, line in enumerate(lines):
        if "@" not in line and any(map(NAME_TITLE.fullmatch, SEPARATOR.split(line))):
            above = [_setting(title) for title in lines[: place + 1]]
            return roster_of(above + _names_and_addresses(lines[place:]), path)

    for number, line in enumerate(lines, start=1):
        beside_the_address = ADDRESS.sub("", COMMENT.sub("", line)).strip(' \t,;<>()"')
        if SEPARATOR.search(beside_the_address):
            raise DojoError(
                f"{path}:{number}  This line has several columns, and some may be private."
                " Give the file a header, with the title Name above the names."
            )
    return roster_of(lines, path)


def _names_and_addresses(lines: list[str]) -> list[str]:
    """Return a line for each row below the header. A cell in quotes may have line ends."""
    separator = next((mark for mark in "\t;" if mark in lines[0]), ",")
    with_line_ends = [f"{line}\n" for line in lines]
    titles, *rows = csv.reader(with_line_ends, delimiter=separator, skipinitialspace=True)
    people = []
    for row in rows:
        cells = list(zip(titles, map(str.strip, row)))
        name = " ".join(cell for title, cell in cells if NAME_TITLE.fullmatch(title))
        addresses = [cell for title, cell in cells if EMAIL_TITLE.search(title)]
        address = next(filter(ADDRESS.fullmatch, addresses), "")
        people.append(_setting("".join(row)) or f"{name} {address}")
    return people


def _setting(line: str) -> str:
    """Return the line if it starts a crew or sets the minutes, and otherwise ""."""
    return line if CREW.fullmatch(line.strip()) or MINUTES.fullmatch(line.strip()) else ""
