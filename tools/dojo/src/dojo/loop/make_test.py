"""Start the Makefile's own command for make test, which shows its light in this terminal."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from dojo.support.child import environment_without_pytest_settings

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
