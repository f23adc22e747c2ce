"""The limits on a team's code, and the watchdog that stops the code at its own line."""

import _thread
import signal
import sys
import threading
import time
from dataclasses import dataclass

if sys.platform == "linux":
    import resource

TICK_SECONDS = 0.04


@dataclass
class Limits:
    # These two count processor time, so a busy machine or a breakpoint cannot use them up.
    example_seconds: float = 7  # one call too; the brief allows 1 s for a check
    test_seconds: float = 30  # an import too; a test may make thousands of calls
    megabytes: int = 1000
    child_seconds: float = 120  # by the clock, for code that sleeps or is stuck inside C
    proof_seconds: float = 10
    review_proof_seconds: float = 20
    proof_cases: int = 200_000  # more than there are; the tests of dojo use fewer


limits = Limits()  # a child gets the values that its parent has


class Stopped(BaseException):
    """It is no Exception, so that `except Exception` in the team's code does not catch it."""


# An example that ends in one of these ways has not failed. It could not run.
CANNOT_RUN = (Stopped, MemoryError, SystemExit)


class Watchdog:
    """A thread watches the limits, and interrupts the main thread as Ctrl-C does."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._tasks = 0
        self._reason = ""
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def start(self) -> None:
        if not self._thread.is_alive():
            signal.signal(signal.SIGINT, self._interrupt)
            limit_memory()
            self._thread.start()

    def allow(self, seconds: float) -> None:
        """Give the next task so much processor time. With 0, there is no limit."""
        self._seconds = seconds
        self._tasks += 1

    def _watch(self) -> None:
        task = 0
        began = 0.0
        most_megabytes = limits.megabytes
        while True:
            time.sleep(TICK_SECONDS)
            if task != self._tasks:
                task = self._tasks
                began = time.process_time()
            if not self._seconds:
                continue
            if _peak_megabytes() > most_megabytes:
                self._stop(f"The code used more than {limits.megabytes:,} MB of memory")
                most_megabytes = _peak_megabytes() + limits.megabytes // 4  # a peak never falls
            elif time.process_time() - began > self._seconds:
                self._stop(f"The code did not finish in {self._seconds:g} s")

    def _stop(self, reason: str) -> None:
        self._tasks += 1  # the clock starts again, or the next tick would stop the explanation too
        self._reason = f"{reason}, and was stopped."
        _thread.interrupt_main()

    def _interrupt(self, *_: object) -> None:
        reason = self._reason
        self._reason = ""
        raise Stopped(reason) if reason else KeyboardInterrupt


def limit_memory() -> None:
    """Let Linux refuse one huge request, which the watchdog would notice too late."""
    if sys.platform == "linux":
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (2 * limits.megabytes * 1_000_000, hard))


def _peak_megabytes() -> int:
    if sys.platform == "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
    return 0


watchdog = Watchdog()
