"""Every limit on a team's code, and the watchdog that enforces them inside a child process."""

import faulthandler
import mmap
import os
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

if sys.platform == "linux":
    import resource

ASLEEP = 0.03  # code with a smaller share of a processor is asleep, and gets no extra time
TICKS_IN_A_LIMIT = 28
NOTE_SIZE = 2000  # bytes, for 400 characters


@dataclass
class Limits:
    example_seconds: float = 7  # an import or a call too; the brief allows 1 s for a check
    test_seconds: float = 30  # one test may make thousands of calls, and coverage slows each
    # On a busy machine, those limits start only once the code has had this much processor time.
    processor_seconds: float = 1.5
    megabytes: int = 1000
    proof_seconds: float = 10
    review_proof_seconds: float = 20
    proof_cases: int = 200_000  # more than there are; the tests of dojo use fewer


limits = Limits()  # a child gets the values that its parent has


class Watchdog:
    """faulthandler does the stopping, because it can act where no Python thread gets to run."""

    def __init__(self) -> None:
        self.task = ""
        self._note: bytearray | mmap.mmap = bytearray(NOTE_SIZE)
        self._stack: TextIO | None = None
        self._tasks = 0
        self._seconds = 0.0

    def start(self, folder: Path) -> None:
        self.folder = folder
        (folder / "doing").write_bytes(self._note)
        with (folder / "doing").open("r+b") as file:
            self._note = mmap.mmap(file.fileno(), NOTE_SIZE)  # cheap to write, and outlasts a crash
        self._stack = (folder / "stack").open("w")
        faulthandler.enable(self._stack)
        threading.Thread(target=self._watch_time, daemon=True).start()
        if sys.platform == "linux":
            most = _limit_memory(2 * limits.megabytes * 1_000_000)
            threading.Thread(target=self._watch_memory, args=[most // 2], daemon=True).start()

    def doing(self, task: str, seconds: float = 0) -> None:
        """Name what the code does next, and start its limit. Until then, there is no limit."""
        self.task = task
        self.next_task(task[:400].encode("utf-8", "replace").decode())
        self._seconds = seconds or limits.example_seconds
        self._restart_timer()

    def next_task(self, task: str) -> None:
        """Do the same more cheaply, for a short name and the same limit. The next tick sees it."""
        note = f"{task}\0".encode()
        self._note[: len(note)] = note
        self._tasks += 1

    def _watch_time(self) -> None:
        seen = 0
        began = 0.0
        tick = limits.example_seconds / TICKS_IN_A_LIMIT
        while True:
            before = time.process_time()
            time.sleep(tick)
            now = time.process_time()
            is_awake = now - before > ASLEEP * tick
            if self._tasks != seen or _is_debugging():
                seen = self._tasks
                began = now
                self._restart_timer()
            elif is_awake and now - began < limits.processor_seconds:
                self._restart_timer()

    def _watch_memory(self, cap: int) -> None:
        """Stop the code well before the system does, as Python then has no room to say where."""
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 < cap:
            time.sleep(0.04)
        print(f"Memory {cap // 1_000_000:,} MB", file=self._stack, flush=True)
        faulthandler.dump_traceback(self._stack or sys.stderr)
        os._exit(1)

    def _restart_timer(self) -> None:
        if self._stack and self._seconds:
            faulthandler.dump_traceback_later(self._seconds, file=self._stack, exit=True)


def _limit_memory(most: int) -> int:
    """Return the bytes that the system now allows. That also ends a loop inside C."""
    allowed = map(resource.getrlimit, [resource.RLIMIT_AS, resource.RLIMIT_DATA])
    most = min([most, *(soft for soft, _ in allowed if soft != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    return most


def _is_debugging() -> bool:
    innermost = sys._current_frames()[threading.main_thread().ident or 0]
    return any(f.f_globals.get("__name__") == "pdb" for f, _ in traceback.walk_stack(innermost))


watchdog = Watchdog()
