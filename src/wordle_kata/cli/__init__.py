"""The command line: one question, one answer."""

import errno
import io
import os
import sys

from wordle_kata.cli.arguments import make_parser

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
OUTPUT_ENCODING = "utf-8"  # a pipe on Windows would get a code page that lacks most letters
INTERRUPTED = 130  # the usual status after Ctrl-C


def main() -> int:
    output: io.TextIOWrapper = sys.stdout  # type: ignore[assignment]
    output.reconfigure(encoding=OUTPUT_ENCODING)
    parser = make_parser()
    arguments = vars(parser.parse_args())
    answer = arguments.pop("answer")
    try:
        print(answer(**arguments), flush=True)
    except ValueError as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _discard_the_output()
        if error.errno not in CLOSED_PIPE:
            parser.error(f"Cannot write the answer: {error.strerror}.")
    return 0


def _discard_the_output() -> None:
    """Python would try to write it again at exit, and would print a second error."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())
