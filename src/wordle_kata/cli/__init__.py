"""The command line: one question, one answer."""

import argparse
import errno
import io
import json
import os
import random
import sys
from typing import NoReturn, cast

from wordle_kata import (
    InvalidWordError,
    NoMatchingWordError,
    Wordle,
    __version__,
    pick_word,
    score,
)
from wordle_kata.cli.word_file import read_entries

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        line = " ".join(message.splitlines())
        shortened = line if len(line) < 300 else f"{line[:140]} ... {line[-140:]}"
        self.exit(2, f"wordle-kata: {shortened}\n")


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    try:
        answer = arguments.answer(arguments)
        # A pipe on Windows would otherwise get a code page that lacks most letters.
        cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
        print(answer, flush=True)
    except ValueError as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it at exit
        if error.errno not in CLOSED_PIPE:
            parser.error(f"Cannot write the answer: {error.strerror}.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = OneLineParser(prog="wordle-kata", description="Check, score and pick Wordle words.")
    parser.add_argument("--version", action="version", version=f"wordle-kata {__version__}")
    commands = parser.add_subparsers(required=True)

    check = commands.add_parser("check", help="print the result of each five-letter guess")
    check.add_argument("hidden", metavar="HIDDEN")
    check.add_argument("guesses", metavar="GUESS", nargs="+")
    check.set_defaults(answer=_check)

    score = commands.add_parser("score", help="print each letter's result as JSON")
    score.add_argument("hidden", metavar="HIDDEN")
    score.add_argument("guess", metavar="GUESS")
    score.set_defaults(answer=_score)

    pick = commands.add_parser("pick", help="print a random word from a file")
    pick.add_argument("file", metavar="FILE", help="a word list, or - for standard input")
    pick.add_argument("--length", type=int, default=5, metavar="N", help="letters (default: 5)")
    pick.add_argument("--unique", action="store_true", help="no letter may repeat")
    pick.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same word")
    pick.add_argument("--encoding", metavar="NAME", help="of the file (default: utf-8)")
    pick.set_defaults(answer=_pick)
    return parser


def _check(arguments: argparse.Namespace) -> str:
    wordle = Wordle(arguments.hidden)
    results = []
    for number, guess in enumerate(arguments.guesses, start=1):
        try:
            results.append(wordle.check(guess))
        except InvalidWordError as refusal:
            which = f"Guess {number}: " if len(arguments.guesses) > 1 else ""
            raise InvalidWordError(f"{which}{refusal}") from None
    return "\n".join(results)


def _score(arguments: argparse.Namespace) -> str:
    letters = score(guess=arguments.guess, hidden=arguments.hidden)
    return json.dumps([letter._asdict() for letter in letters], ensure_ascii=False)


def _pick(arguments: argparse.Namespace) -> str:
    remarks: list[str] = []
    entries = read_entries(arguments.file, arguments.encoding, remarks.append)
    rng = random.Random(arguments.seed)
    try:
        word = pick_word(entries, arguments.length, allow_repeats=not arguments.unique, rng=rng)
    except NoMatchingWordError as refusal:
        raise NoMatchingWordError(" ".join([str(refusal), *remarks])) from None
    if remarks:
        print("wordle-kata:", *remarks, file=sys.stderr)
    return word
