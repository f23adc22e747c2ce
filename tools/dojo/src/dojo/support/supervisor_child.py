"""The child process of supervisor.py, from the inside."""

import importlib
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from dojo.support.failure import IMPORTS_FROM_SRC, DojoError, Failure
from dojo.support.kit import PACKAGE
from dojo.support.limits import limits, watchdog

breakpoint_warnings: list[str] = []


def main() -> None:
    folder, lifeline = Path(sys.argv[1]), int(sys.argv[2])
    if sys.platform != "win32" and os.fork() == 0:
        # A process of its own, because a thread cannot act while the code is stuck inside C.
        os.read(lifeline, 1)
        os.killpg(0, signal.SIGKILL)
    job, has_keyboard, parents_limits = pickle.loads((folder / "job").read_bytes())
    vars(limits).update(vars(parents_limits))
    watchdog.start(folder)
    if not has_keyboard:
        sys.breakpointhook = _skip_breakpoint
    sys.path.insert(0, str(PACKAGE.parent.resolve()))
    try:
        _finish(job())
    except DojoError as error:
        _finish(DojoError(str(error)))
    except BaseException as error:
        _finish(DojoError(str(Failure.of(error))))


def import_answer() -> ModuleType:
    if not (PACKAGE / "__init__.py").is_file():  # Python would go on to look elsewhere
        raise DojoError(f"There is no {PACKAGE.as_posix()}/__init__.py.")
    watchdog.doing("the import of wordle_kata")
    try:
        return importlib.import_module("wordle_kata")
    except BaseException as error:
        message = f"The code does not import. {Failure.of(error)}"
        if isinstance(error, ModuleNotFoundError) and error.name == "src":
            message += f"\n{IMPORTS_FROM_SRC}"
        raise DojoError(message) from None


def _finish(result: object) -> NoReturn:
    (watchdog.folder / "unfinished").write_bytes(pickle.dumps(result))
    (watchdog.folder / "unfinished").rename(watchdog.folder / "result")
    for stream in sys.stdout, sys.stderr:
        with suppress(Exception):
            stream.flush()
    os._exit(0)  # without waiting for the team's threads or exit handlers


def _skip_breakpoint(*_: object, **__: object) -> None:
    breakpoint_warnings[:] = [
        'A breakpoint was skipped. To stop there, run make spec, or make test ARGS="-k a_test".'
    ]
