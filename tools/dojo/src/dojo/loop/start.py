"""Start the same run of pytest as make test does, for the commands that are written in Python."""

import pickle
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.loop import log
from dojo.loop.file_ids import read_file_ids
from dojo.loop.result import Result
from dojo.run.run import Run
from dojo.support.child import environment_without_pytest_settings
from dojo.support.colour import Colour
from dojo.support.command import INTERRUPTED
from dojo.support.failure import Failure

PYTEST = [sys.executable, "-I", "-m", "pytest"]
SECONDS_TO_SAY_WHERE = 2  # after Ctrl-C, which pytest gets too


@contextmanager
def started_pytest(
    *options: str, only: str = "", arguments: Sequence[str] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    """Yield the process. It does not outlive the `with` block."""
    command = [*PYTEST, *options, "-p", "dojo.loop.plugin", f"--dojo-only={only}"]
    if arguments:
        command += ["--dojo-args", *arguments]
    environment = None if arguments else environment_without_pytest_settings()
    stdin = subprocess.DEVNULL if "--dojo-watch" in options else None
    process = subprocess.Popen(command, env=environment, stdin=stdin)
    try:
        yield process
    except KeyboardInterrupt:
        with suppress(subprocess.TimeoutExpired):
            process.wait(SECONDS_TO_SAY_WHERE)
        raise
    finally:
        process.kill()
        process.wait()


def passes(*options: str, only: str = "", arguments: Sequence[str] = ()) -> bool:
    with started_pytest(*options, only=only, arguments=arguments) as pytest:
        return pytest.wait() == 0


def whole_run() -> Result:
    """Return the result of make test, without showing it."""
    began = time.time()
    with TemporaryDirectory() as folder:
        file = Path(folder, "result")
        with started_pytest("--cov", f"--dojo-save={file}") as pytest:
            status = pytest.wait()
        if status == INTERRUPTED:
            raise KeyboardInterrupt
        if file.exists():
            result: Result = pickle.loads(file.read_bytes())
            return result
    run = Run()
    run.stop("the tests cannot run", Failure(f"pytest ended early, with status {status}."))
    files = read_file_ids()
    line = log.RunLine(began, time.time(), False, Colour.AMBER, False, files) if files else None
    if line:
        log.append(line)
    return Result(run, line=line)
