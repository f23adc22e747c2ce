"""make kata: read its arguments, and say what was made."""

import argparse
from pathlib import Path

from dojo.starter.create import create
from dojo.starter.sign_up import read_sign_up
from dojo.support.command import run_command
from dojo.support.errors import DojoError
from dojo.support.kit import valid_features
from dojo.support.terminal import plural, printable, wrapped
from dojo.team.roster import ROSTER, Roster


def main() -> int:
    parser = argparse.ArgumentParser("python -m dojo.starter", description="Create a starter.")
    parser.add_argument("folder")
    parser.add_argument("--team", default="", help="a file with the names for team.txt")
    parser.add_argument("--features", default="", help="none, check, brief (the default) or all")
    arguments = parser.parse_args()
    if not arguments.folder:
        raise DojoError("Name a new folder, as in: make kata DIR=../our-kata")
    target = Path(arguments.folder).expanduser().resolve()
    team = Path(arguments.team).expanduser() if arguments.team else None
    roster = read_sign_up(team) if team else Roster()
    if team and not roster.people:
        raise DojoError(f"{team} names nobody. Write each name on its own line.")
    create(target, roster, valid_features(arguments.features) or "brief")
    print(f"Created {target}")
    if roster.people:
        print(f"The team has {plural(len(roster.people), 'person', 'people')}:")
    else:
        print(f"The team has nobody yet. Write each name on its own line in {ROSTER}.")
    for person in roster.people:
        crews = [f"[{crew}]" for crew in roster.crews_of(person)]
        print(printable(" ".join([" ", person.as_in_the_roster, *crews])))
    for remark in roster.remarks:
        print(wrapped(remark))
    print("Go to that folder, and follow its README.md.")
    return 0


if __name__ == "__main__":
    run_command(main)
