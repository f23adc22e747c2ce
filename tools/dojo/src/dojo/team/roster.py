"""Read team.txt: one person a line, in driving order, perhaps in crews, and a turn's length."""

import csv
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.git import git_bytes
from dojo.support.terminal import one_line
from dojo.team.people import NO_ADDRESS, Person, name_key
from dojo.team.spreadsheet import ADDRESS, find_headers, name_and_address

ROSTER = Path("team.txt")
MOB_SH_BRANCH = "mob/"
MINUTES = re.compile(r"(?i)minutes\s*[:=]?\s*(\d.*|(?<=[:=\s]).*)")
CREW = re.compile(r"\[\s*([^][]*?)\s*\][\s,;]*")
COMMENT = re.compile(r"(^|\s)#.*")
QUOTED = re.compile(r"""\"((?:[^"]|"")*)"|'([^']*)'""")
SEPARATORS = " \t,;"


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    crews: dict[str, list[Person]] = field(default_factory=dict)
    minutes: int = 5
    remarks: list[str] = field(default_factory=list)  # about the lines that were skipped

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

    def crews_of(self, person: Person) -> list[str]:
        return [
            crew for crew, members in self.crews.items() if any(map(person.is_same_as, members))
        ]

    def find(self, typed: str, crew: str = "") -> Person:
        """Return the one person with that name or address, or else with that first or last name."""
        key = name_key(typed)
        people = self.crews.get(crew, self.people)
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
    return roster_of(read_text(path).split("\n") if path.exists() else [], path)


def roster_in(commit: str, root: Path) -> Roster:
    """Return the roster as that commit has it. If it is missing or unreadable, it is empty."""
    try:
        return roster_of(lines_in(commit, root), ROSTER)
    except DojoError:
        return Roster()


def lines_in(commit: str, root: Path = Path()) -> list[str]:
    content = git_bytes("cat-file", "blob", f"{commit}:{ROSTER}", root=root, may_fail=True)
    return content.decode(json.detect_encoding(content), "replace").splitlines()


def roster_of(typed: list[str], path: Path) -> Roster:
    """The path is for the messages."""
    lines = [COMMENT.sub("", line).strip(" ") for line in typed]
    headers = find_headers(lines)
    last_header = max((number for number in headers if headers[number].columns), default=0)
    header = None
    roster = Roster()
    groups: dict[str, list[Person]] = {"": []}  # those above the crews, and then each crew
    for number, line in enumerate(lines, start=1):
        try:
            if setting := MINUTES.fullmatch(line.strip()):
                roster.minutes = _minutes(setting[1])
            elif crew := CREW.fullmatch(line.strip()):
                groups[_crew_name(crew[1], list(groups))] = []
            elif number in headers:
                header = headers[number]
                if header.could_be_a_person:
                    roster.remarks.append(_skipped(f"{path.name}:{number}", line, "a header"))
            elif not line.strip(SEPARATORS + "\"'`"):
                continue
            elif number < last_header and "@" not in line:
                roster.remarks.append(_skipped(f"{path.name}:{number}", line, "a title"))
            else:
                person = _person(name_and_address(line, header))
                _add(person, list(groups.values())[-1], roster.people)
        except (ValueError, csv.Error) as fault:
            raise DojoError(f"{path}:{number}  {fault}") from None
    for name, members in list(groups.items())[1:]:
        if not members:
            raise DojoError(f"{path}  The crew [{name}] has nobody. Write a name under it.")
        roster.crews[name] = [next(filter(m.is_same_as, roster.people)) for m in members]
    return roster


def _skipped(place: str, line: str, kind: str) -> str:
    return (
        f"{place}  '{one_line(line, 60)}' looks like {kind}, so it is skipped. If it is a person,"
        " write it as 'Name <name@example.com>'. If not, start the line with #."
    )


def _minutes(typed: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,2}", typed):
        raise ValueError("A turn lasts a whole number of minutes, as in 'minutes: 7'.")
    return int(typed)


def _crew_name(name: str, earlier: list[str]) -> str:
    if not re.fullmatch(r"\w+([-./]\w+)*", name):
        raise ValueError("A crew's name must be one word, such as [left-pair], to name a branch.")
    if name.casefold() in map(str.casefold, earlier):
        raise ValueError(f"There is a crew [{name}] already. Give each its own name.")
    return name


def without_the_address(line: str, address: re.Pattern[str]) -> str:
    """Return the name in the line, without a bullet or a number in front of it."""
    around = rf'"{address.pattern}"|[<(]?\s*{address.pattern}\s*[>)]?|<\s*>|[,;]""$'
    return re.sub(r"^([-*•]|\d+[.)])\s+", "", re.sub(around, " ", line).strip(SEPARATORS))


def _person(line: str) -> Person:
    addresses = ADDRESS.findall(line)
    name = without_the_address(line, ADDRESS)
    if quoted := QUOTED.fullmatch(name):
        name = (quoted[1] or quoted[2] or "").replace('""', '"')
    if len(addresses) > 1 or len(re.findall("[,;]", name)) > 1:
        raise ValueError(
            "This line has several people or too many columns. Write one person on it."
        )
    person = Person.named(name, *addresses)
    if found := re.search(r"[<>@\x00-\x1f]", person.name):
        raise ValueError(
            f"A name cannot contain {found[0]!r}. Remove it, or write a whole address, as in"
            " 'Name <name@example.com>'."
        )
    if not name_key(name):
        raise ValueError("Write a name, or a name with an address: 'Name <name@example.com>'.")
    return person


def _add(person: Person, group: list[Person], everyone: list[Person]) -> None:
    """Someone may be in several crews, and needs their address in just one."""
    if twin := next(filter(person.is_same_as, group), None):
        raise ValueError(
            f"This looks like {twin.name} again. Give each person a different name or address."
        )
    group.append(person)
    if not (known := next(filter(person.is_same_as, everyone), None)):
        everyone.append(person)
    elif known.address.endswith(NO_ADDRESS):
        everyone[everyone.index(known)] = person
