"""Call a function in another process, because a team's code may never return."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import TypeVar

from click import ClickException

from dojo.support.crash import Crash

T = TypeVar("T")


@dataclass(frozen=True)
class NoResult:
    reason: str


def isolated(function: Callable[[], T], seconds: float) -> T | NoResult:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_call, args=(function, sender))
    child.start()
    sender.close()
    try:
        if not receiver.poll(seconds):
            return NoResult(f"It did not finish within {seconds} s.")
        result: T | NoResult = receiver.recv()
        return result
    except EOFError:
        return NoResult("Its process ended without a result.")
    finally:
        if sys.platform != "win32" and child.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)  # with whatever it has started
        child.kill()
        child.join()


def _call(function: Callable[[], object], sender: Connection) -> None:
    if sys.platform != "win32":
        os.setsid()
    os.environ["PYTHONBREAKPOINT"] = "0"
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    try:
        sender.send(function())
    except ClickException as error:
        sender.send(NoResult(error.message))
    except Exception as error:
        sender.send(NoResult(str(Crash.of(error))))
