"""The commands behind the make targets. Each imports what it needs, so that it starts fast."""

import argparse

from dojo.support.command import run_command

PURPOSES = {
    "check": "Print the result of one guess.",
    "spec": "Run the features, and show every rule. Other arguments go to pytest.",
    "test": "Run the features, the tests and the proof. Other arguments go to pytest.",
    "next": "Start the next rule, and show its failing example.",
    "watch": "Do as test does after every save, without coverage.",
    "bugs": "See whether the examples and the tests catch the known bugs.",
    "mutate": "See whether they notice the changes that mutmut makes to the code.",
    "turn": "Commit the turn, and name the next driver.",
    "team": "Print the team's record, and write it into the team's document.",
    "review": "Run every check, and write the page for a reviewer.",
    "compare": "Judge several solutions, and write one page that compares them.",
}
RUN_PYTEST = ["spec", "test", "watch"]


def main() -> int:
    parser = _parser()
    arguments, for_pytest = parser.parse_known_args()
    if for_pytest and arguments.command not in RUN_PYTEST:
        parser.error(f"unrecognized arguments: {' '.join(for_pytest)}")
    return 0 if _run(arguments, tuple(for_pytest)) else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m dojo", description="Run it from the top folder.")
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {
        name: subparsers.add_parser(name, help=purpose, allow_abbrev=False)
        for name, purpose in PURPOSES.items()
    }
    commands["check"].add_argument("hidden")
    commands["check"].add_argument("guess")
    for name in [*RUN_PYTEST, "next"]:
        only = "a number or a word in the name of a feature file"
        commands[name].add_argument("--only", default="", type=str.strip, help=only)
    commands["turn"].add_argument("--driver", default="", help="who really drove")
    commands["turn"].add_argument("--crew", default="", help="who was there, on any branch")
    commands["turn"].add_argument("--note", default="", help="what the team did")
    commands["turn"].add_argument("--redo", default="", help="yes, to correct the last turn")
    commands["compare"].add_argument("--in", dest="folder", default="", help="a folder of entries")
    commands["compare"].add_argument("--features", default="", help="none, check, brief or all")
    return parser


def _run(arguments: argparse.Namespace, for_pytest: tuple[str, ...]) -> bool:
    """Return whether to exit with 0."""
    from dojo.judge.judge import Options
    from dojo.loop import commands, round_two

    match arguments.command:
        case "check":
            return commands.check(arguments.hidden, arguments.guess)
        case "spec":
            return commands.spec(Options(arguments.only, for_pytest))
        case "test":
            return commands.test(Options(arguments.only, for_pytest))
        case "next":
            return commands.start_next(arguments.only)
        case "bugs":
            return round_two.bugs()
        case "mutate":
            return round_two.mutate()
        case "watch":
            from dojo.loop.watch import watch

            return watch(Options(arguments.only, for_pytest))
        case "turn":
            from dojo.loop.turn import turn

            return turn(arguments.driver, arguments.note, arguments.redo, arguments.crew)
        case "team":
            from dojo.team.document import team

            return team()
        case "review":
            from dojo.review.page import review

            return review()
        case _:
            from dojo.review.compare import compare

            return compare(arguments.folder, arguments.features)


if __name__ == "__main__":
    run_command(main)
