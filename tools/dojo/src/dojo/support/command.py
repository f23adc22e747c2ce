"""How every command of dojo starts and ends."""

import io
import os
import signal
import sys
from collections.abc import Callable
from typing import NoReturn, cast

from dojo.support.errors import NOT_INSTALLED, DojoError
from dojo.support.make_arguments import check_make_arguments
from dojo.support.terminal import wrapped

INTERRUPTED = 130  # the status of a run that was ended by Ctrl-C, or from the debugger


def write_utf8() -> None:
    """A pipe on Windows would otherwise get a code page that has no ✓."""
    cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")


def run_command(main: Callable[[], int]) -> NoReturn:
    if not sys.flags.safe_path:  # python -m puts this folder first, with any scratch random.py
        del sys.path[0]
    write_utf8()
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], lambda number, _: sys.exit(128 + number))  # to clean up
    try:
        check_make_arguments()
        status = main()
        sys.stdout.flush()
        sys.exit(status)
    except DojoError as error:
        sys.exit("\n".join(map(wrapped, f"Error: {error}".split("\n"))))
    except ImportError as error:
        sys.exit(f"Error: {error}. {NOT_INSTALLED}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:  # the pipe is closed, and Python would flush it again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:  # such as a full disk
        sys.exit(f"Error: {error}")
