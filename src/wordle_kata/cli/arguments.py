"""The arguments of the command line."""

import argparse
from typing import NoReturn

from wordle_kata import __version__
from wordle_kata.cli import answers


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        line = " ".join(message.splitlines())
        shortened = line if len(line) < 300 else f"{line[:140]} ... {line[-140:]}"
        self.exit(2, f"wordle-kata: {shortened}\n")


def make_parser() -> argparse.ArgumentParser:
    """Each command has an `answer`: the function that gets its other arguments, by their names."""
    parser = OneLineParser(prog="wordle-kata", description="Check, score and pick Wordle words.")
    parser.add_argument("--version", action="version", version=f"wordle-kata {__version__}")
    commands = parser.add_subparsers(required=True)

    check = commands.add_parser("check", help="print the result of each five-letter guess")
    check.add_argument("hidden", metavar="HIDDEN")
    check.add_argument("guesses", metavar="GUESS", nargs="+")
    check.set_defaults(answer=answers.check_guesses)

    score = commands.add_parser("score", help="print each letter's result as JSON")
    score.add_argument("hidden", metavar="HIDDEN")
    score.add_argument("guess", metavar="GUESS")
    score.set_defaults(answer=answers.score_as_json)

    pick = commands.add_parser("pick", help="print a random word from a file")
    pick.add_argument("file", metavar="FILE", help="a word list, or - for standard input")
    pick.add_argument("--length", type=int, default=5, metavar="N", help="letters (default: 5)")
    pick.add_argument("--unique", action="store_true", help="no letter may repeat")
    pick.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same word")
    pick.add_argument("--encoding", metavar="NAME", help="of the file (default: utf-8)")
    pick.set_defaults(answer=answers.pick_from_a_file)
    return parser
