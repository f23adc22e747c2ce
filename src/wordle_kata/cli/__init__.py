"""The command line: one question, one answer."""

import errno
import os
import sys

from wordle_kata.cli.arguments import make_parser

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
OUTPUT_ENCODING = "utf-8"  # a pipe on Windows would get a code page that lacks most letters
INTERRUPTED = 130  # the usual status after Ctrl-C


def main() -> int:
    sys.stdout.reconfigure(encoding=OUTPUT_ENCODING)  # type: ignore[union-attr]
    parser = make_parser()
    arguments = vars(parser.parse_args())
    answer = arguments.pop("answer")
    try:
        print(answer(**arguments), flush=True)
    except ValueError as refusal:
        parser.error(str(refusal))
    except MemoryError:
        parser.error("There is not enough memory for this list. Use a shorter list.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Discard the output. Python would try to write it again at exit, and print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in CLOSED_PIPE:
            parser.error(f"Cannot write the answer: {error.strerror}.")
    return 0
