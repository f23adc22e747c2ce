"""The commands behind the make targets. Each is imported when it runs, so that it starts fast."""

import argparse
import pkgutil
from dataclasses import dataclass, field

from dojo.support.command import run_command
from dojo.support.errors import DojoError
from dojo.support.settings import settings_of

ONLY = {"--only": "a number or a word in the name of a feature file"}
FOR_A_TEAM = ["next", "turn", "team"]


@dataclass(frozen=True)
class Command:
    function: str  # it gets the arguments in their order, and returns whether to exit with 0
    purpose: str
    arguments: dict[str, str] = field(default_factory=dict)  # each with its help
    runs_pytest: bool = False  # then it also gets all other arguments


COMMANDS = {
    "check": Command(
        "loop.commands:check",
        "Print the result of one guess.",
        {"hidden": "the hidden word", "guess": "the guess"},
    ),
    "spec": Command("loop.commands:spec", "Run the examples, and show every rule.", ONLY, True),
    "test": Command("loop.commands:test", "Run the examples, the tests and the proof.", ONLY, True),
    "watch": Command("loop.watch:watch", "Do as test does, after every save.", ONLY, True),
    "next": Command("loop.commands:start_next", "Start the next rule.", ONLY),
    "bugs": Command("loop.bugs_and_mutants:bugs", "See whether the tests catch the known bugs."),
    "mutate": Command(
        "loop.bugs_and_mutants:mutate",
        "See whether the tests notice mutants.",
        {"--mutmut": "run, which is how the Makefile says it"},
    ),
    "turn": Command(
        "loop.turn:turn",
        "Commit the turn, and name the next driver.",
        {
            "--driver": "who really drove",
            "--note": "what the team did",
            "--redo": "yes, to correct the last turn",
            "--crew": "who was there, on any branch",
        },
    ),
    "team": Command("team.document:team", "Print the turns, and write them into the document."),
    "review": Command("review.review:review", "Run every check, and write a page for a reviewer."),
    "compare": Command(
        "review.compare:compare",
        "Judge several solutions, and write one page that compares them.",
        {"--in": "a folder of solutions", "--features": "none, check, brief or all"},
    ),
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m dojo", description="Run it from the top folder.")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=command.purpose, allow_abbrev=False)
        for argument, purpose in command.arguments.items():
            subparser.add_argument(argument, default="", help=purpose)

    typed, for_pytest = parser.parse_known_args()
    command = COMMANDS[typed.command]
    values = [getattr(typed, argument.removeprefix("--")) for argument in command.arguments]
    if command.runs_pytest:
        values.append(for_pytest)
    elif for_pytest:
        parser.error(f"unrecognized arguments: {' '.join(for_pytest)}")
    if typed.command in FOR_A_TEAM and not settings_of().has_a_team:
        raise DojoError(
            f"make {typed.command} belongs in a starter, which is a team's own repository."
            " To create one, run: make kata DIR=../our-kata"
        )
    function = pkgutil.resolve_name(f"dojo.{command.function}")
    return 0 if function(*values) else 1


if __name__ == "__main__":
    run_command(main)
