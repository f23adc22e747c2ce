"""The commands behind the make targets. Each imports what it needs, so that it starts fast."""

import argparse
import pkgutil

from dojo.support.command import run_command
from dojo.support.failure import DojoError

COMMANDS = {
    "check": ("loop.commands:check", "Print the result of one guess."),
    "spec": ("loop.commands:spec", "Run the features. Other arguments go to pytest."),
    "test": ("loop.commands:test", "Run the features, the proof and the tests."),
    "watch": ("loop.commands:watch", "Do as test does on every save, without coverage."),
    "bugs": ("loop.round_two:bugs", "Try the known bugs against the examples and the tests."),
    "mutate": ("loop.round_two:mutate", "Try mutmut's mutants against them."),
    "turn": ("loop.turn:turn", "Commit the turn, and name the next driver."),
    "team": ("team.document:team", "Print the team's record, and write it into its document."),
    "review": ("review.page:review", "Run every check, and write the page for a reviewer."),
    "compare": ("review.compare:compare", "Judge several solutions, and write one page of them."),
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m dojo", description="Run it from the top folder.")
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {
        name: subparsers.add_parser(name, help=purpose, allow_abbrev=False)
        for name, (_, purpose) in COMMANDS.items()
    }
    commands["check"].add_argument("hidden")
    commands["check"].add_argument("guess")
    for name in "spec", "test", "watch":
        commands[name].add_argument("--only", default="", help="a feature's number or word")
    commands["turn"].add_argument("--driver", default="", help="who really drove")
    commands["turn"].add_argument("--crew", default="", help="who was there, on any branch")
    commands["turn"].add_argument("--note", default="", help="what the team did")
    commands["turn"].add_argument("--redo", default="", help="yes, to correct the last turn")
    commands["compare"].add_argument("--in", dest="folder", default="", help="a folder of entries")
    commands["compare"].add_argument("--features", default="", help="none, check, brief or all")

    known, for_pytest = parser.parse_known_args()
    arguments = vars(known)
    name = arguments.pop("command")
    try:
        if "only" in arguments:
            from dojo.judge.judge import Options

            arguments = {"options": Options(arguments["only"].strip(), tuple(for_pytest))}
        elif for_pytest:
            parser.error(f"unrecognized arguments: {' '.join(for_pytest)}")
        return 0 if pkgutil.resolve_name(f"dojo.{COMMANDS[name][0]}")(**arguments) else 1
    except KeyboardInterrupt:
        if name == "turn":  # once it begins to record, it ignores Ctrl-C
            raise DojoError("The turn is not recorded. Your files are as they were.") from None
        raise


if __name__ == "__main__":
    run_command(main)
