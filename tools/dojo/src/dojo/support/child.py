"""Call a function in a child process, because a team's code may end that process in any way.

The two processes share a temporary folder. `job` says what to call, and `result` what it returned.
If the child runs out of time, `stack` says where the code was.
"""

import faulthandler
import gc
import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import FrameSummary
from typing import Generic, Self, TypeVar

from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.limits import limits, watchdog

T = TypeVar("T")
START = ["-I", "-Xutf8", "-c", "from dojo.support.child import main; main()"]
RARE_COLLECTIONS = 100_000  # a short life is mostly imports, so collecting less saves a tenth
FOR_PYTEST = ("PYTEST_", "COV_", "COVERAGE_")  # these could change the tests behind a verdict


def environment_without_pytest_settings() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith(FOR_PYTEST)}


class Child(Generic[T]):
    """It starts at once, so that several can work side by side, and ends with its `with` block."""

    def __init__(self, job: Callable[[], T], root: Path = Path(), seconds: float = 0) -> None:
        self._root = root
        self._seconds = seconds or limits.child_seconds
        self._temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        (self._folder / "job").write_bytes(pickle.dumps((job, limits, self._seconds)))
        self._process = subprocess.Popen(
            [sys.executable, *START, self._folder],
            cwd=root,
            env=environment_without_pytest_settings() | {"TMPDIR": str(self._folder)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        self._temporary.cleanup()

    def result(self) -> T:
        """Return what the job returned, or raise a DojoError that says why it did not return."""
        self._process.wait()
        if not (self._folder / "result").exists():
            raise DojoError(self._how_it_ended())
        result: T = pickle.loads((self._folder / "result").read_bytes())
        if isinstance(result, DojoError):
            raise result
        return result

    def _how_it_ended(self) -> Failure:
        file = self._folder / "stack"
        stack = file.read_text("utf-8", "replace") if file.exists() else ""
        if not stack:
            status = self._process.returncode
            return Failure.stated(f"The code ended the run itself, with status {status}.")
        frames = [
            FrameSummary(path, int(line), "")
            for path, line in reversed(re.findall(r'File "(.*\.py)", line (\d+)', stack))
        ]
        message = f"The run did not finish in {self._seconds:g} s, and was stopped."
        return Failure.at(message, frames, self._root)


def in_a_child(job: Callable[[], T], root: Path = Path(), seconds: float = 0) -> T:
    with Child(job, root, seconds) as child:
        return child.result()


def main() -> None:
    """The child process, from the inside."""
    gc.set_threshold(RARE_COLLECTIONS)
    folder = Path(sys.argv.pop())
    job, parents_limits, seconds = pickle.loads((folder / "job").read_bytes())
    vars(limits).update(vars(parents_limits))
    faulthandler.dump_traceback_later(seconds, file=(folder / "stack").open("w"), exit=True)
    sys.breakpointhook = lambda *_, **__: None  # nobody is at the keyboard
    try:
        result = job()
    except BaseException as error:
        result = DojoError(Failure.of(error))
    watchdog.allow(0)
    (folder / "result").write_bytes(pickle.dumps(result))
    os._exit(0)  # without waiting for the team's threads or exit handlers
