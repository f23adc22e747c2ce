"""The inside of the supervisor's child process."""

import gc
import importlib
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from dojo.support.errors import DojoError, NoResult
from dojo.support.failure import Failure
from dojo.support.kit import PACKAGE
from dojo.support.watchdog import watchdog

skipped_breakpoints: set[str] = set()


def main() -> None:
    folder, lifeline = Path(sys.argv[1]), int(sys.argv[2])
    if sys.platform != "win32" and os.fork() == 0:
        # A process of its own, because a thread cannot act while the code is stuck inside C.
        os.read(lifeline, 1)
        os.killpg(0, signal.SIGKILL)
    gc.set_threshold(100_000)  # a short life, mostly of imports: collecting less saves a tenth
    watchdog.start(folder)
    job, has_keyboard = pickle.loads((folder / "job").read_bytes())
    if not has_keyboard:
        sys.breakpointhook = _skip_breakpoint
    sys.path.insert(0, str(PACKAGE.parent.resolve()))
    try:
        if not (PACKAGE / "__init__.py").is_file():  # Python would go on to look elsewhere
            raise DojoError(f"There is no {PACKAGE.as_posix()}/__init__.py.")
        result = job()
    except DojoError as error:
        result = NoResult(str(error))
    except BaseException as error:
        result = NoResult(str(Failure.of(error)))
    (folder / "unfinished").write_bytes(pickle.dumps(result))
    (folder / "unfinished").rename(folder / "result")
    for stream in sys.stdout, sys.stderr:
        with suppress(Exception):
            stream.flush()
    os._exit(0)  # without waiting for the team's threads or exit handlers


def import_answer() -> ModuleType:
    sys.dont_write_bytecode = True
    watchdog.doing("the import of wordle_kata")
    return importlib.import_module("wordle_kata")


def _skip_breakpoint(*_: object, **__: object) -> None:
    caller = sys._getframe(1)
    skipped_breakpoints.add(f"{os.path.relpath(caller.f_code.co_filename)}:{caller.f_lineno}")
