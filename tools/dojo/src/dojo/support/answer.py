"""Import the team's code, as it is saved now."""

import importlib
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from dojo.support.errors import DojoError
from dojo.support.kit import PACKAGE
from dojo.support.limits import limits, watchdog


def remove_bytecode() -> None:
    """Old bytecode can hide a second edit that is made within one second.

    The folders stay, because a run in another terminal may be looking through them.
    """
    for folder in ".", "tests/**", "src/**":
        for file in Path().glob(f"{folder}/__pycache__/*.pyc"):
            with suppress(OSError):
                file.unlink()


def put_answer_on_the_path() -> None:
    """Let Python find this folder's code, and not the code of the folder that .venv is in."""
    if not (PACKAGE / "__init__.py").is_file():
        raise DojoError(f"There is no {PACKAGE.as_posix()}/__init__.py.")
    source = str(PACKAGE.parent.resolve())
    if sys.path[0] != source:
        sys.path.insert(0, source)
        remove_bytecode()


def import_answer() -> ModuleType:
    """Return wordle_kata, newly imported, so that it remembers no earlier call."""
    put_answer_on_the_path()
    for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE.name]:
        del sys.modules[name]
    watchdog.start()
    watchdog.allow(limits.example_seconds)
    return importlib.import_module(PACKAGE.name)
