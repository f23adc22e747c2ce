"""Time calls against each other."""

from collections.abc import Callable
from timeit import Timer


def best_times(calls: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Seconds for each call at its best. The calls take turns, so load slows them all alike."""
    timers = {name: Timer(call) for name, call in calls.items()}
    laps = [{name: timer.timeit(1) for name, timer in timers.items()} for _ in range(rounds)]
    return {name: min(lap[name] for lap in laps) for name in calls}
