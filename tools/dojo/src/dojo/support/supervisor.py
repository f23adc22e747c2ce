"""The one way to run a team's code: in a child process, which may end in any way.

The two processes share a temporary folder. `job` says what to call, and `result` what it returned.
If there is no result, `doing` holds the task in progress, and `stack` where the code was.
"""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import FrameSummary
from typing import Generic, Self, TypeVar

from dojo.support.failure import DojoError, Failure
from dojo.support.kit import DOJO, PACKAGE
from dojo.support.limits import limits

T = TypeVar("T")
START = """\
import gc, sys
gc.set_threshold(100_000)  # a short life, mostly of imports: collecting less saves a tenth
sys.path.insert(0, sys.argv.pop())
from dojo.support.supervisor_child import main
main()
"""
# These could swap the code, the tests or the asserts behind a verdict.
NOT_INHERITED = re.compile(r"PYTHON(?!BREAKPOINT|HOME)|PYTEST_|COV_|COVERAGE_")


class Terminal(Enum):
    """How much of the terminal a child gets."""

    NONE = auto()
    SCREEN = auto()  # what the code prints can be seen
    KEYBOARD = auto()  # the screen too, and a breakpoint can stop


class Child(Generic[T]):
    """It starts at once, so that several can work side by side, and ends with its `with` block."""

    def __init__(
        self, job: Callable[[], T], root: Path = Path(), terminal: Terminal = Terminal.NONE
    ) -> None:
        keyboard = terminal is Terminal.KEYBOARD
        self._root = root
        self._keyboard = keyboard
        self._temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        (self._folder / "job").write_bytes(pickle.dumps((job, keyboard, limits)))
        # Old bytecode can hide a second edit made within one second.
        for folder in ".", "tests/**", f"{PACKAGE.as_posix()}/**":
            for cache in list(root.glob(f"{folder}/__pycache__")):
                shutil.rmtree(cache, ignore_errors=True)
        environment = {k: v for k, v in os.environ.items() if not NOT_INHERITED.match(k)}
        # Its temporary files go with it, and pytest finds none of other runs to clear away.
        (self._folder / "tmp").mkdir()
        environment["TMPDIR"] = str(self._folder / "tmp")
        # However this process ends, the pipe closes, and the child's guard sees that.
        lifeline, self._lifeline = os.pipe()
        output = subprocess.DEVNULL if terminal is Terminal.NONE else None
        self._process = subprocess.Popen(
            [sys.executable, "-PsXutf8", "-c", START, self._folder, str(lifeline), DOJO.parent],
            cwd=root,
            env=environment,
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

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def result(self) -> T:
        """Return what the job returned, or raise a DojoError that says why it did not return."""
        was_interrupted = False
        while not self.has_ended:
            try:
                self._process.wait()
            except KeyboardInterrupt:
                if not self._keyboard or os.name != "posix":
                    raise
                self._process.send_signal(signal.SIGINT)  # for the debugger, or to show the line
                was_interrupted = True
        if not (self._folder / "result").exists():
            raise DojoError(self._how_it_ended())
        result: T = pickle.loads((self._folder / "result").read_bytes())
        if isinstance(result, DojoError):
            raise KeyboardInterrupt(str(result)) if was_interrupted else result
        return result

    def _how_it_ended(self) -> str:
        stack = self._read("stack")
        message = f"The code ended the run itself, with status {self._process.returncode}."
        if timeout := re.match(r"Timeout \(0:00:0?([\d.]+)", stack):
            message = f"The code did not finish in {float(timeout[1]):g} s, and was stopped."
        elif memory := re.match(r"Memory (.*)", stack):
            message = f"The code used more than {memory[1]} of memory, and was stopped."
        # faulthandler escapes the characters outside ASCII but no backslash, so look paths up.
        root = self._root.resolve()
        files = [*root.glob("*.py"), *root.glob("src/**/*.py"), *root.glob("tests/**/*.py")]
        by_escaped = {str(f).encode("ascii", "backslashreplace").decode(): f for f in files}
        frames = [
            FrameSummary(str(by_escaped[file]), int(line), "")
            for file, line in reversed(re.findall(r'File "(.*\.py)", line (\d+)', stack))
            if file in by_escaped
        ]
        failure = Failure.at(message, frames, root)
        task = self._read("doing").partition("\0")[0]
        return f"{failure}\n  during {task}" if task else str(failure)

    def _read(self, name: str) -> str:
        path = self._folder / name
        return path.read_text("utf-8", errors="replace") if path.exists() else ""
