"""make kata: read its arguments, and say what was made."""

import argparse
from pathlib import Path

from dojo.starter.create import create
from dojo.support.command import run_command
from dojo.support.failure import DojoError
from dojo.support.kit import valid_features
from dojo.support.terminal import printable
from dojo.team.people import Person
from dojo.team.roster import ROSTER, Roster, read_roster


def main() -> int:
    parser = argparse.ArgumentParser("python -m dojo.starter", description="Create a starter.")
    parser.add_argument("folder")
    parser.add_argument("--team", default="", help="a roster, to be copied to team.txt")
    parser.add_argument("--features", default="", help="none, check, brief (the default) or all")
    arguments = parser.parse_args()
    if not arguments.folder:
        raise DojoError("Name a new folder, as in: make kata DIR=../our-kata")
    target = Path(arguments.folder).expanduser().resolve()
    team = Path(arguments.team).expanduser() if arguments.team else None
    roster = _roster(team) if team else Roster()
    create(target, team, valid_features(arguments.features) or "brief")
    print(f"Created {target}")
    print(f"People: {_names(roster.people) or f'none yet; write them in {ROSTER}'}")
    for crew, people in roster.crews.items():
        print(f"Crew {crew}: {_names(people)}")
    print("Go there, read README.md and run make test.")
    return 0


def _roster(team: Path) -> Roster:
    if not team.exists():
        raise DojoError(f"There is no roster at {team}.")
    roster = read_roster(team)
    if not roster.people:
        raise DojoError(f"{team} names nobody. Write one name a line.")
    return roster


def _names(people: list[Person]) -> str:
    return printable(", ".join(person.name for person in people))


if __name__ == "__main__":
    run_command(main)
