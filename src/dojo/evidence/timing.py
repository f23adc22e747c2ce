"""Time one check, and calls against each other."""

import importlib
from collections.abc import Callable
from functools import partial
from timeit import Timer

from click import ClickException

SECONDS_FOR_A_CHECK = 0.010


def time_of_one_check() -> float:
    """Seconds, as the mean of as many checks as fill a fifth of a second."""
    check = partial(importlib.import_module("wordle_kata").Wordle("ALTEN").check, "alert")
    if check() != "ALe.t":
        raise ClickException("Not timed, as its result is wrong.")
    count, seconds = Timer(check).autorange()
    return seconds / count


def against_the_brief(seconds: float) -> list[str]:
    milliseconds = f"{seconds * 1000:.{4 if seconds < 0.001 else 1}f} ms"
    return [milliseconds, f"the brief asks for under {SECONDS_FOR_A_CHECK * 1000:.0f} ms"]


def best_times(calls: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Seconds for each call at its best. The calls take turns, so load slows them all alike."""
    timers = {name: Timer(call) for name, call in calls.items()}
    laps = [{name: timer.timeit(1) for name, timer in timers.items()} for _ in range(rounds)]
    return {name: min(lap[name] for lap in laps) for name in calls}
