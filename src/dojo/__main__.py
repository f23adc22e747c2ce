"""The commands behind the make targets. Each imports what it needs, so that it starts fast."""

import argparse
from collections.abc import Callable

from dojo.support.command import run_command
from dojo.support.errors import DojoError, or_why_not, required


def bugs() -> bool:
    """Try the known wrong scorers against the features."""
    from dojo.evidence.bugs import report, try_bugs
    from dojo.spec.runner import require_green

    require_green()
    trials = required(try_bugs())
    print(report(trials))
    return all(trial.example for trial in trials)


def mutate() -> bool:
    """Run mutmut against the features and the unit tests."""
    from dojo.evidence.mutation import mutate, report
    from dojo.evidence.suite import start_suite
    from dojo.spec.runner import require_green

    with start_suite() as child:
        require_green()
        if failing := required(or_why_not(child.result)).failing:
            raise DojoError(f"{next(iter(failing))} is red, so it cannot judge. See make test.")
    print("Running the features and the tests against each mutant ...", flush=True)
    mutation = required(mutate())
    print(report(mutation))
    return mutation.passed


def turn(driver: str) -> bool:
    """Commit the turn and name the next driver."""
    from dojo.team.turn import end_turn

    end_turn(driver)
    return True


def team() -> bool:
    """Print the team's record, and write it into its document."""
    from dojo.team.document import DOCUMENT, write_record
    from dojo.team.git import current_branch, is_repository
    from dojo.team.record import read_record
    from dojo.team.roster import read_roster

    if not is_repository():
        raise DojoError(f"This folder has no git history, so the record in {DOCUMENT} stays.")
    record = read_record()
    print(record, flush=True)
    if read_roster().crew_on(current_branch()):
        print("\nNot written on a crew's branch, where it would conflict. Do that once joined.")
    else:
        write_record(record)
        print(f"\nWritten to {DOCUMENT}.")
    return True


def review() -> bool:
    """Run every check, and write the page for a reviewer."""
    from dojo.review.page import write_review

    return write_review()


def compare(folder: str, features: str) -> bool:
    """Judge several solutions, and write the page that shows them side by side."""
    from dojo.review.compare import compare

    compare(folder, features)
    return True


def main() -> int:
    from dojo import loop
    from dojo.spec.runner import Selection

    parser = argparse.ArgumentParser("python -m dojo", description="Run it from the top folder.")
    commands = parser.add_subparsers(required=True)

    def command(function: Callable[..., bool]) -> argparse.ArgumentParser:
        one = commands.add_parser(function.__name__, help=function.__doc__, allow_abbrev=False)
        one.set_defaults(function=function)
        return one

    words = command(loop.check)
    words.add_argument("hidden")
    words.add_argument("guess")
    for looping in loop.spec, loop.test, loop.watch:
        command(looping).add_argument("--only", default="", help="a feature's number or word")
    for plain in bugs, mutate, team, review:
        command(plain)
    command(turn).add_argument("--driver", default="", help="who really drove")
    entries = command(compare)
    entries.add_argument("--in", dest="folder", default="", help="a folder of solutions")
    entries.add_argument("--features", default="", help="check, brief or all")

    known, for_pytest = parser.parse_known_args()
    arguments = vars(known if "only" in known else parser.parse_args())
    function = arguments.pop("function")
    if "only" in arguments:
        arguments = {"selection": Selection(arguments["only"].strip(), tuple(for_pytest))}
    return 0 if function(**arguments) else 1


if __name__ == "__main__":
    run_command(main)
