"""Read team.txt: one person a line, in driving order, and perhaps the length of a turn."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from click import ClickException

from dojo.support.files import read_text
from dojo.team.people import Person, name_key

ROSTER = Path("team.txt")
ADDRESS = re.compile(r"[^\s<>(),;\"]+@[^\s<>(),;\"]+")
MINUTES = re.compile(r"(?i)minutes\s*[:=]?\s*(\d.*|(?<=[:=\s]).*)")
# What a spreadsheet puts above the people.
HEADER = re.compile(r"(?i)\W*(name\W+e-?mail|e-?mail\W+name|sep=)\W*")
AROUND_A_NAME = " \t,;\"'"


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    minutes: int = 5

    def find(self, typed: str) -> Person:
        """The one person with that name or address, or else with that first or last name."""
        key = name_key(typed)
        exact = [p for p in self.people if key in (name_key(p.name), name_key(p.address))]
        found = exact or [p for p in self.people if key in name_key(p.name).split()]
        if len(found) == 1:
            return found[0]
        names = ", ".join(person.name for person in found or self.people)
        if found:
            raise ClickException(f"{typed!r} fits {names}. Give a full name or an address.")
        raise ClickException(f"{typed!r} is not in {ROSTER}, which has {names}.")


def read_roster(path: Path = ROSTER) -> Roster:
    roster = Roster()
    for number, typed in enumerate(read_text(path).split("\n") if path.exists() else [], start=1):
        line = re.sub(r"(^|\s)#.*", "", typed).strip()
        try:
            if setting := MINUTES.fullmatch(line):
                roster.minutes = _minutes(setting[1])
            elif line.strip(AROUND_A_NAME) and not HEADER.fullmatch(line):
                roster.people.append(_person(line, roster.people))
        except ValueError as fault:
            raise ClickException(f"{path}:{number}  {fault}") from None
    return roster


def _minutes(typed: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,2}", typed):
        raise ValueError("A turn lasts a whole number of minutes, as in 'minutes: 7'.")
    return int(typed)


def _person(line: str, earlier: list[Person]) -> Person:
    addresses = ADDRESS.findall(line)
    name = re.sub(rf"[<(]?\s*{ADDRESS.pattern}\s*[>)]?|<\s*>", " ", line).strip(AROUND_A_NAME)
    name = re.sub(r"^([-*•]|\d+[.)])\s+", "", name)  # a bullet or a number in a list
    if len(addresses) > 1 or len(re.findall("[,;]", name)) > 1:
        raise ValueError("This line seems to name several people. Write one person a line.")
    person = Person.named(name, *addresses)
    if not name_key(name) or re.search(r"[<>@\x00-\x1f]", person.name):
        raise ValueError("Write a name alone, or as in 'Name <name@example.com>'.")
    if twin := next(filter(person.is_same_as, earlier), None):
        raise ValueError(
            f"This looks like {twin.name} again. Give each their own name and address."
        )
    return person
