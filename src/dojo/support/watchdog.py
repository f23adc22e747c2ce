"""The time limit on one import, example or call. It runs inside the supervisor's child."""

import faulthandler
import mmap
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import TextIO

SECONDS = 7
SECONDS_FOR_A_TEST = 30  # one test may make thousands of calls, and coverage slows each
# On a busy machine those seconds start only once the code has had this much of a processor,
PROCESSOR_SECONDS = 1.5
# unless it takes so small a share that it must be asleep.
ASLEEP = 0.03
TICK = 0.25
NOTE_SIZE = 2000


class Watchdog:
    """faulthandler does the stopping, as it can where no Python thread gets to run."""

    def __init__(self) -> None:
        self._note: bytearray | mmap.mmap = bytearray(NOTE_SIZE)
        self._stack: TextIO | None = None
        self._tasks = self._seconds = 0

    def start(self, folder: Path) -> None:
        (folder / "doing").write_bytes(self._note)
        with (folder / "doing").open("r+b") as file:
            self._note = mmap.mmap(file.fileno(), NOTE_SIZE)  # cheap to write, and outlasts a crash
        self._stack = (folder / "stack").open("w")
        faulthandler.enable(self._stack)
        threading.Thread(target=self._watch, daemon=True).start()

    def doing(self, task: str, seconds: int = SECONDS) -> None:
        """Start the limit anew. There is none before the first task."""
        note = task.encode(errors="replace")[: NOTE_SIZE - 1] + b"\0"
        self._note[: len(note)] = note
        self._tasks += 1
        if seconds != self._seconds:  # otherwise the next tick will do, which is cheaper
            self._seconds = seconds
            self._wind_up()

    def _watch(self) -> None:
        seen, began = 0, 0.0
        while True:
            before = time.process_time()
            time.sleep(TICK)
            now = time.process_time()
            if self._tasks != seen or _is_debugging():
                seen, began = self._tasks, now
                self._wind_up()
            elif seen and now - began < PROCESSOR_SECONDS and now - before > ASLEEP * TICK:
                self._wind_up()

    def _wind_up(self) -> None:
        if self._stack:
            faulthandler.dump_traceback_later(self._seconds, file=self._stack, exit=True)


def _is_debugging() -> bool:
    innermost = sys._current_frames()[threading.main_thread().ident or 0]
    return any(f.f_globals.get("__name__") == "pdb" for f, _ in traceback.walk_stack(innermost))


watchdog = Watchdog()
