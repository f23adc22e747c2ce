"""Compare check or score with the rule, on every pattern of two five-letter words and beyond."""

import math
import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from statistics import median
from time import perf_counter, process_time
from typing import Any

from dojo.judge.checks.cases import Case, cases_for, words_of
from dojo.judge.finding import Finding, Status
from dojo.judge.spoilers import marks_by_rule
from dojo.spec.comparison import cells, described, is_scored
from dojo.spec.phrases import results_of
from dojo.support.failure import Failure, Row
from dojo.support.limits import limits, watchdog
from dojo.support.supervisor_child import import_answer

PATTERNS = 115_975  # the ways in which the ten letters of two words can be equal
USUAL_SECONDS, MOST_SECONDS = 0.010, 1  # for one check, by the brief
MOST_SPREAD = 20_000
MOST_REMEMBERED = 64  # earlier cases, one of which may have caused a failure


@dataclass(frozen=True)
class Fault:
    cases: list[Case]  # the last call of the last case went wrong
    marks: str  # what the rule says
    got: Any


def prove(function: str, seconds: float) -> tuple[Finding[None], Finding[None] | None]:
    """Return what the proof finds, and the speed of a check that follows the rule."""
    watchdog.doing("the start of the proof", limits.test_seconds)
    cases = cases_for(function)
    order = spread(len(cases))[: limits.proof_cases]
    prover = Prover(function, seconds)
    if fault := prover.first_fault([cases[place] for place in order]):
        return _explained(function, prover.smallest(fault, cases[: limits.proof_cases])), None
    speed = _speed(median(prover.durations[:5000])) if function == "check" else None
    if speed and speed.failed:
        return _failed("check is too slow", Failure(f"One check takes {speed.summary}.")), speed
    patterns = sum(place < PATTERNS for place in order[: prover.tried])
    tried = f"all {PATTERNS:,} patterns"
    if patterns < PATTERNS:
        tried = f"the {patterns:,} of {PATTERNS:,} patterns that there was time for"
    return Finding("Proof", Status.PASSED, f"{function} passes {tried}"), speed


def _speed(seconds: float) -> Finding[None]:
    name, time = "One check", f"{seconds * 1000:,.{4 if seconds < 0.001 else 1}f} ms"
    if seconds < USUAL_SECONDS:
        return Finding(name, Status.PASSED, f"{time}; the brief asks for 10 ms")
    status = Status.MEASURED if seconds < MOST_SECONDS else Status.FAILED
    return Finding(name, status, f"{time}, slower than the usual 10 ms; the brief allows 1 s")


def _failed(summary: str, failure: Failure) -> Finding[None]:
    return Finding("Proof", Status.FAILED, summary, {f"The proof: {summary}": failure})


def spread(count: int) -> list[int]:
    """Return the numbers below `count`, so that those at the start lie evenly over the range."""
    step = round(count * 0.618034)  # steps of the golden ratio leave the most even gaps
    while math.gcd(step, count) > 1:
        step += 1
    start = [number * step % count for number in range(min(count, MOST_SPREAD))]
    return start + sorted(set(range(count)).difference(start))  # in order, the rest runs faster


class Prover:
    def __init__(self, function: str, seconds: float) -> None:
        self.function, self.seconds = function, seconds
        self.durations: list[float] = []
        self.tried = 0
        self._waited = self._last_duration = 0.0
        self._deadline, self._processor_start = perf_counter() + seconds, process_time()

    def has_time(self) -> bool:
        """Return whether the budget lasts. Time that other programs take does not count."""
        if perf_counter() < self._deadline:
            return True
        return max(self._waited, process_time() - self._processor_start) < self.seconds

    def first_fault(self, cases: Iterable[Case]) -> Fault | None:
        """Return the first wrong result of the code, newly imported, while the budget lasts."""
        for name in [name for name in sys.modules if name.partition(".")[0] == "wordle_kata"]:
            del sys.modules[name]
        kata, earlier = import_answer(), deque[Case](maxlen=MOST_REMEMBERED)
        for case in cases:
            games: dict[str, Any] = {}
            calls = case.split()
            for number, call in enumerate(calls, start=1):
                hidden, guess = words_of(call)
                marks = marks_by_rule(guess.upper(), hidden.upper())
                got = self._call(kata, games, hidden, guess)
                if not self._is_right(got, guess, marks):
                    return Fault([*earlier, " ".join(calls[:number])], marks, got)
            earlier.append(case)
            self.tried += 1
            if not self.has_time():
                break
        return None

    def smallest(self, fault: Fault, cases: list[Case]) -> Fault:
        """Return the first fault in the order of size, without the calls that play no part."""
        fault = self.first_fault(cases) or fault
        *earlier, last = fault.cases
        *before, call = last.split()
        candidates = [[call], *([f"{other} {call}"] for other in before), [last]]
        candidates += [[case, last] for case in reversed(earlier)]
        for candidate in candidates:
            if again := self.first_fault(candidate):
                return again
            if not self.has_time():
                break
        return fault

    def _call(self, kata: Any, games: dict[str, Any], hidden: str, guess: str) -> Any:
        watchdog.doing(f"{self.function} with hidden {hidden}, guess {guess}")
        started = perf_counter()
        try:
            if self.function == "score":
                return kata.score(guess=guess, hidden=hidden)
            if hidden not in games:
                games[hidden] = kata.Wordle(hidden)
            return games[hidden].check(guess) if guess else ""
        except BaseException as error:
            return Failure.of(error)
        finally:
            duration = perf_counter() - started
            self.durations.append(duration)
            # A busy machine delays a call here and there. Code that sleeps delays each one.
            self._waited += min(duration, self._last_duration)
            self._last_duration = duration

    def _is_right(self, got: Any, guess: str, marks: str) -> bool:
        if self.function == "check":
            return isinstance(got, str) and got == marks
        expected = list(zip(guess, results_of(marks)))
        try:
            return isinstance(got, list) and [(e.letter, e.result) for e in got] == expected
        except AttributeError:
            return False


def _explained(function: str, fault: Fault) -> Finding[None]:
    *earlier_calls, (hidden, guess) = map(words_of, " ".join(fault.cases).split())
    before = [
        f"guess {tried} with hidden {word}" if tried else f"a game starts with hidden {word}"
        for word, tried in earlier_calls
    ]
    rows: dict[str, Row] = {"hidden": list(hidden), "guess": list(guess)}
    summary = f"{function} breaks the rule for hidden {hidden}, guess {guess}"
    message = ""
    if before:
        rows = {"before": "; ".join(before[-6:]), **rows}
        summary += ", after earlier calls"
        message = "The same two words must get the same result after any other guess or game."
    if isinstance(fault.got, Failure):
        return _failed(summary, replace(fault.got, rows=rows))
    rows["expected"], rows["got"] = _sides(function, fault, guess)
    return _failed(summary, Failure(message, rows=rows))


def _sides(function: str, fault: Fault, guess: str) -> tuple[Row, Row]:
    """Return what was expected, and what came."""
    if function == "check":
        return list(fault.marks), cells(fault.got)
    if not is_scored(fault.got):
        return results_of(fault.marks), described(fault.got)
    letters = [str(entry.letter) for entry in fault.got]
    if letters != list(guess):
        return f"the letters {', '.join(guess)}", f"the letters {', '.join(letters)}"
    return results_of(fault.marks), [str(entry.result) for entry in fault.got]
