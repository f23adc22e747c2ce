"""Time one check."""

from pathlib import Path
from timeit import Timer

from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.supervisor import supervised
from dojo.support.supervisor_child import import_answer
from dojo.support.watchdog import watchdog

SECONDS_FOR_A_CHECK = 0.010


def time_of_one_check(root: Path = Path()) -> float | NoResult:
    """Seconds, with the start of its game: the mean of as many as fill a fifth of a second."""
    return or_why_not(lambda: supervised(_time_of_one_check, root))


def _time_of_one_check() -> float:
    wordle = import_answer().Wordle
    watchdog.doing("check with hidden ALTEN, guess alert")
    if wordle("ALTEN").check("alert") != "ALe.t":
        raise DojoError("Not timed, as its result is wrong.")
    count, seconds = Timer(lambda: wordle("ALTEN").check("alert")).autorange()
    return seconds / count


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{4 if seconds < 0.001 else 1}f} ms"
