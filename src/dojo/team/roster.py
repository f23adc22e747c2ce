"""Read team.txt: one person a line, in driving order, perhaps in crews, and a turn's length."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dojo.support.failure import DojoError
from dojo.support.files import read_text
from dojo.team.people import NO_ADDRESS, Person, name_key

ROSTER = Path("team.txt")
MOB_SH_BRANCH = "mob/"
ADDRESS = re.compile(r"[^\s<>(),;\"]+@[^\s<>(),;\"]+")
MINUTES = re.compile(r"(?i)minutes\s*[:=]?\s*(\d.*|(?<=[:=\s]).*)")
CREW = re.compile(r"\[\s*([^][]*?)\s*\][\s,;]*")
# What a spreadsheet puts above the people.
HEADER = re.compile(r"(?i)\W*(name\W+e-?mail|e-?mail\W+name|sep=)\W*")
EMAIL_TITLE = re.compile(r"(?i)\b(e?mail|mejl|e-?post\w*|courriel|correo|add?ress?e?)\b")
SEPARATORS = " \t,;"


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    crews: dict[str, list[Person]] = field(default_factory=dict)
    minutes: int = 5

    def crew_on(self, branch: str) -> str:
        """Return the crew that the branch is named after, or "". mob.sh has mob/BASE-NAME."""
        branch = branch.casefold()
        session = branch.removeprefix(MOB_SH_BRANCH)
        for crew in sorted(self.crews, key=len, reverse=True):
            name = crew.casefold()
            is_one_part = session.endswith(f"-{name}") or session.startswith(f"{name}-")
            if session == name or (session != branch and is_one_part):
                return crew
        return ""

    def find(self, typed: str, crew: str = "") -> Person:
        """Return the one person with that name or address, or else with that first or last name."""
        key, people = name_key(typed), self.crews.get(crew, self.people)
        exact = [p for p in people if key in (name_key(p.name), name_key(p.address))]
        found = exact or [p for p in people if key in name_key(p.name).split()]
        if len(found) == 1:
            return found[0]
        names = ", ".join(person.name for person in found or people)
        if found:
            raise DojoError(f"{typed!r} matches {names}. Give a full name or an address.")
        raise DojoError(
            f"{typed!r} is not in {f'[{crew}]' if crew else ROSTER}, which has {names}."
        )


def read_roster(path: Path = ROSTER) -> Roster:
    typed = read_text(path).split("\n") if path.exists() else []
    lines = [re.sub(r"(^|\s)#.*", "", line).strip(" ") for line in typed]
    with suppress(csv.Error):  # the loop below names such a line
        _translate_header(lines)
    last_title = next((n for n, line in enumerate(lines, start=1) if _columns(line)), 0)
    roster, columns = Roster(), None
    groups: dict[str, list[Person]] = {"": []}  # those above the crews, and then each crew
    for number, line in enumerate(lines, start=1):
        try:
            if setting := MINUTES.fullmatch(line.strip()):
                roster.minutes = _minutes(setting[1])
            elif crew := CREW.fullmatch(line.strip()):
                groups[_crew_name(crew[1], list(groups))] = []
            elif _columns(line) or HEADER.fullmatch(line):
                columns = _columns(line)
            elif line.strip(SEPARATORS + "\"'`") and (number > last_title or "@" in line):
                _add(_person(_own_cells(line, columns)), list(groups.values())[-1], roster.people)
        except (ValueError, csv.Error) as fault:
            raise DojoError(f"{path}:{number}  {fault}") from None
    for name, members in list(groups.items())[1:]:
        if not members:
            raise DojoError(f"{path}  The crew [{name}] has nobody. Write a name under it.")
        roster.crews[name] = [next(filter(m.is_same_as, roster.people)) for m in members]
    return roster


def _translate_header(lines: list[str]) -> None:
    """A header in any language is the first row above the addresses with a title for them."""
    first = next((number for number, line in enumerate(lines) if "@" in line), 0)
    for number, line in enumerate(lines[:first]):
        header, row = _cells(line), _cells(lines[first])
        titles = [title for title, cell in zip(header, row) if ADDRESS.fullmatch(cell.strip())]
        may_be_a_name = ", " in line and not EMAIL_TITLE.search(line)  # as in "Doe, Jo"
        if len(header) == len(row) > 1 and any(titles) and not may_be_a_name:
            if not _columns(line):
                lines[number] = "name,email" if EMAIL_TITLE.search(line) else ""
            return


def _minutes(typed: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,2}", typed):
        raise ValueError("A turn lasts a whole number of minutes, as in 'minutes: 7'.")
    return int(typed)


def _crew_name(name: str, earlier: list[str]) -> str:
    if not re.fullmatch(r"\w+([-./]\w+)*", name):
        raise ValueError("A crew's name is its branch's too. Write one word, as in [left-pair].")
    if name.casefold() in map(str.casefold, earlier):
        raise ValueError(f"There is a crew [{name}] already. Give each its own name.")
    return name


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _columns(line: str) -> tuple[int, int] | None:
    """Return where a spreadsheet's header has the name and the address, if the line is one."""
    cells = [re.sub(r"\W", "", cell).lower() for cell in re.split("[,;\t]", line)]
    return (cells.index("name"), cells.index("email")) if {"name", "email"} <= {*cells} else None


def _own_cells(line: str, columns: tuple[int, int] | None) -> str:
    """Return the line without its other columns, if it keeps to its header."""
    cells = _cells(line) if columns else []
    if not columns or len(cells) <= max(*columns, 2):
        return line
    name, address = (cells[column].strip() for column in columns)
    return f"{name} <{address}>" if "@" in address or "@" not in line else line


def _person(line: str) -> Person:
    addresses = ADDRESS.findall(line)
    name = re.sub(
        rf'"{ADDRESS.pattern}"|[<(]?\s*{ADDRESS.pattern}\s*[>)]?|<\s*>|[,;]""$', " ", line
    )
    name = re.sub(r"^([-*•]|\d+[.)])\s+", "", name.strip(SEPARATORS))  # a bullet or a number
    if quoted := re.fullmatch(r"""\"((?:[^"]|"")*)"|'([^']*)'""", name):
        name = (quoted[1] or quoted[2] or "").replace('""', '"')
    if len(addresses) > 1 or len(re.findall("[,;]", name)) > 1:
        raise ValueError("This has several people or too many columns. Write one person a line.")
    person = Person.named(name, *addresses)
    if not name_key(name) or re.search(r"[<>@\x00-\x1f]", person.name):
        raise ValueError("Write a name alone, or as in 'Name <name@example.com>'.")
    return person


def _add(person: Person, group: list[Person], everyone: list[Person]) -> None:
    """Someone may be in several crews, and needs their address in just one."""
    if twin := next(filter(person.is_same_as, group), None):
        raise ValueError(
            f"This looks like {twin.name} again. Give each their own name and address."
        )
    group.append(person)
    if not (known := next(filter(person.is_same_as, everyone), None)):
        everyone.append(person)
    elif known.address.endswith(NO_ADDRESS):
        everyone[everyone.index(known)] = person
