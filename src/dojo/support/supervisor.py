"""The one way to run a team's code: in a child process, which may end in any way it likes.

The two processes share a temporary folder. `job` says what to call, and `result` what it gave.
If there is no result, `doing` holds the words in hand, and `stack` where the code was.
"""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from traceback import FrameSummary
from typing import Generic, Self, TypeVar

from dojo.support.errors import NoResult
from dojo.support.failure import Failure
from dojo.support.kit import DOJO, PACKAGE

T = TypeVar("T")
START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); from dojo.support.child import main; main()"
)
# These could swap the code, the tests or the asserts behind a verdict.
NOT_INHERITED = re.compile(r"PYTHON(?!BREAKPOINT|HOME)|PYTEST_|COV_|COVERAGE_")


class Child(Generic[T]):
    """Starts at once, so that several can work side by side. It ends with its `with` block."""

    def __init__(
        self,
        job: Callable[[], T],
        root: Path = Path(),
        *,
        screen: bool = False,
        keyboard: bool = False,
    ) -> None:
        self._root, self._keyboard = root, keyboard
        self._temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        (self._folder / "job").write_bytes(pickle.dumps((job, keyboard)))
        # Bytecode that an editor left can be older than a second edit within one second.
        for cache in [*(root / PACKAGE).rglob("__pycache__"), *root.glob("tests/**/__pycache__")]:
            shutil.rmtree(cache, ignore_errors=True)
        # However this process ends, the pipe closes, and the child's guard sees that.
        lifeline, self._lifeline = os.pipe()
        output = None if screen or keyboard else subprocess.DEVNULL
        self._process = subprocess.Popen(
            [sys.executable, "-PsXutf8", "-c", START, self._folder, str(lifeline), DOJO.parent],
            cwd=root,
            env={
                name: value for name, value in os.environ.items() if not NOT_INHERITED.match(name)
            },
            stdin=None if keyboard else subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[lifeline] if os.name == "posix" else [],
            start_new_session=True,
        )
        os.close(lifeline)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._lifeline)
        self._process.kill()
        self._process.wait()
        self._temporary.cleanup()

    def result(self) -> T | NoResult:
        while self._process.returncode is None:
            try:
                self._process.wait()
            except KeyboardInterrupt:
                if not self._keyboard or os.name != "posix":
                    raise
                self._process.send_signal(signal.SIGINT)  # for the debugger, or to show the line
        if (self._folder / "result").exists():
            result: T | NoResult = pickle.loads((self._folder / "result").read_bytes())
            return result
        return NoResult(self._how_it_ended())

    def _how_it_ended(self) -> str:
        stack = self._read("stack")
        summary = f"The code ended the run itself, with status {self._process.returncode}."
        if stack.startswith("Timeout"):
            summary = "The code did not finish in time, and was stopped."
        frames = [
            FrameSummary(file.encode().decode("unicode_escape"), int(line), "")
            for file, line in reversed(re.findall(r'File "(.*\.py)", line (\d+)', stack))
        ]
        doing = self._read("doing").partition("\0")[0]
        during = indent(f"\nduring {doing}", "  ") if doing else ""
        return f"{Failure.at(summary, frames, self._root)}{during}"

    def _read(self, name: str) -> str:
        path = self._folder / name
        return path.read_text("utf-8", errors="replace") if path.exists() else ""


def supervised(
    job: Callable[[], T], root: Path = Path(), *, screen: bool = False, keyboard: bool = False
) -> T | NoResult:
    """`screen` shows what the code prints. `keyboard` does too, and lets a breakpoint stop."""
    with Child(job, root, screen=screen, keyboard=keyboard) as child:
        return child.result()
