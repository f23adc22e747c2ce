"""Compare check or score with the rule, on every pattern of two five-letter words and beyond."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from operator import attrgetter
from time import perf_counter, process_time
from typing import Any

from dojo.proof.paste import advice_to_paste
from dojo.proof.result import Proof
from dojo.proof.table import Call, Case, table_for
from dojo.spec.wording import results_of
from dojo.support.answer import import_answer
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.failure import Failure, Row, cells, described, is_scored
from dojo.support.limits import CANNOT_RUN, limits, watchdog

PATTERNS = 115_975  # the ways in which the ten letters of two words can be equal
USUAL_SECONDS = 0.010  # for one check, by the brief
MOST_SECONDS = 1
MOST_REMEMBERED = 64  # earlier cases, one of which may have caused a failure
LETTER = attrgetter("letter")
RESULT = attrgetter("result")


@dataclass(frozen=True)
class Fault:
    cases: list[Case]  # the last call of the last case went wrong
    got: Any  # what that call returned or raised


def prove(function: str, seconds: float, share: slice = slice(None)) -> Proof:
    """Try these of the cases. Another process may try the others."""
    ranks, cases = table_for(function)
    prover = Prover(function, seconds)
    if fault := prover.first_fault(cases[: limits.proof_cases][share]):
        watchdog.allow(0)
        if isinstance(fault.got, CANNOT_RUN):  # each further try could take as long
            return _explained(function, Fault(fault.cases[-1:], fault.got))
        by_size = [case for _, case in sorted(zip(ranks, cases))]
        return _explained(function, prover.smallest(fault, by_size[: limits.proof_cases]))

    speed = _speed(prover.durations) if function == "check" else None
    if speed and speed.failed:
        failure = Failure.stated(f"One check takes {speed.summary}.")
        return Proof(function, "check is too slow", failure, speed=speed)
    patterns = sum(rank < PATTERNS for rank in ranks[share][: prover.tried])
    return passed(function, patterns, speed)


def passed(function: str, patterns: int, speed: CheckOutcome[None] | None) -> Proof:
    tried = f"all {PATTERNS:,} patterns"
    if patterns < PATTERNS:
        tried = f"the {patterns:,} of {PATTERNS:,} patterns that there was time for"
    return Proof(function, f"{function} passes {tried}", speed=speed, patterns=patterns)


def _speed(durations: list[float]) -> CheckOutcome[None]:
    name = "One check"
    sample = sorted(durations[:5000])
    seconds = sample[len(sample) // 2]
    time = f"{seconds * 1000:,.{4 if seconds < 0.001 else 1}f} ms"
    if seconds < USUAL_SECONDS:
        return CheckOutcome(name, Status.PASSED, f"{time}; the task asks for less than 10 ms")
    status = Status.MEASURED if seconds < MOST_SECONDS else Status.FAILED
    return CheckOutcome(name, status, f"{time}, slower than the usual 10 ms; the task allows 1 s")


class Prover:
    """Its loop runs about 145,000 times in a green step, so each line there costs time."""

    def __init__(self, function: str, seconds: float) -> None:
        self.function = function
        self.seconds = seconds
        self.durations: list[float] = []  # of each call
        self.tried = 0
        self._deadline = perf_counter() + seconds
        self._processor_start = process_time()

    def has_time(self) -> bool:
        """Return whether the budget lasts. Time that other programs take does not count."""
        if perf_counter() < self._deadline:
            return True
        # A busy machine delays a call here and there. Code that sleeps delays each one.
        waited = sum(map(min, pairwise(self.durations)))
        left = self.seconds - max(waited, process_time() - self._processor_start)
        self._deadline = perf_counter() + left
        return left > 0

    def first_fault(self, cases: Sequence[Case]) -> Fault | None:
        """Return the first wrong result of the code, newly imported, while the budget lasts."""
        kata = import_answer()
        call_function, is_right = FUNCTIONS[self.function]
        seconds = limits.example_seconds
        for number, case in enumerate(cases):
            games: dict[str, Any] = {}
            for call in case:
                hidden, guess, marks = call
                watchdog.allow(seconds)
                started = perf_counter()
                try:
                    got = call_function(kata, games, hidden, guess)
                except BaseException as error:
                    got = error
                ended = perf_counter()
                self.durations.append(ended - started)
                if not is_right(got, hidden, guess, marks):
                    earlier = cases[max(number - MOST_REMEMBERED, 0) : number]
                    return Fault([*earlier, _up_to(call, case)], got)
            self.tried += 1
            if ended > self._deadline and not self.has_time():
                break
        return None

    def smallest(self, fault: Fault, cases: list[Case]) -> Fault:
        """Return the first fault in the order of size, with as few earlier calls as cause it."""
        fault = self.first_fault(cases) or fault
        *earlier, last = fault.cases
        for candidate in [last[-1:], last, *(case + last for case in reversed(earlier))]:
            if again := self.first_fault([candidate]):
                return again
            if not self.has_time():
                break
        return fault


def _up_to(call: Call, case: Case) -> Case:
    """Return the case without the calls after this one. A game may repeat a guess, so use `is`."""
    position = [other is call for other in case].index(True)
    return case[: position + 1]


def _call_check(kata: Any, games: dict[str, Any], hidden: str, guess: str) -> Any:
    if hidden not in games:
        games[hidden] = kata.Wordle(hidden)
    return games[hidden].check(guess) if guess else ""


def _call_score(kata: Any, _: dict[str, Any], hidden: str, guess: str) -> Any:
    return kata.score(guess=guess, hidden=hidden)


def _check_is_right(got: Any, _hidden: str, _guess: str, marks: str) -> bool:
    return isinstance(got, str) and str.__eq__(got, marks)  # a subclass may have another ==


def _score_is_right(got: Any, hidden: str, guess: str, marks: str) -> bool:
    if len(guess) != len(hidden):
        return isinstance(got, ValueError)
    if not isinstance(got, list):
        return False
    try:
        letters = "".join(map(LETTER, got))
        results = " ".join(map(RESULT, got))
    except (AttributeError, TypeError):
        return False
    return letters == guess.upper() and results == _expected_results(marks)


@cache  # many cases have the same marks
def _expected_results(marks: str) -> str:
    return " ".join(results_of(marks))


FUNCTIONS: dict[str, tuple[Callable[..., Any], Callable[..., bool]]] = {
    "check": (_call_check, _check_is_right),
    "score": (_call_score, _score_is_right),
}


def _explained(function: str, fault: Fault) -> Proof:
    calls = [call for case in fault.cases for call in case]
    hidden, guess, marks = calls[-1]
    rows: dict[str, Row] = {"hidden": list(hidden), "guess": list(guess)}
    summary = f"{function} breaks the rule for hidden {hidden}, guess {guess}"
    message = ""
    if len(calls) > 1:
        summary += ", after earlier calls"
        message = "The same two words must get the same result after any other guess or game."
    failure = Failure.stated(message)
    if len(guess) != len(hidden):
        rows["expected"] = "a ValueError"
    if isinstance(fault.got, BaseException):
        failure = Failure.of(fault.got)
    elif "expected" in rows:
        rows["got"] = described(fault.got)
    else:
        rows["expected"], rows["got"] = _sides(function, guess.upper(), marks, fault.got)
    failure = replace(failure, rows=rows)
    if len(fault.cases) == 1:  # the calls of one case fail by themselves
        failure = replace(failure, paste=advice_to_paste(function, fault.cases[0]))
    return Proof(function, summary, failure, did_not_end=isinstance(fault.got, CANNOT_RUN))


def _sides(function: str, guess: str, marks: str, got: Any) -> tuple[Row, Row]:
    """Return what was expected, and what came."""
    if function == "check":
        return list(marks), cells(got)
    if not is_scored(got):
        return results_of(marks), described(got)
    letters = [str(entry.letter) for entry in got]
    if letters != list(guess):
        return f"the letters {', '.join(guess)}", f"the letters {', '.join(letters)}"
    return results_of(marks), [str(entry.result) for entry in got]
