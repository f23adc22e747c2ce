"""Hold check and score to the rule, on every pattern of two five-letter words and beyond."""

import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from dojo.evidence.cases import PATTERNS, Call, trials
from dojo.evidence.diagnosis import Fault, explanation
from dojo.evidence.timing import SECONDS_FOR_A_CHECK
from dojo.judge.spoilers.rule import marks_by_rule
from dojo.spec.outcomes import SpecRun
from dojo.spec.phrases import results_of
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.failure import Failure
from dojo.support.supervisor import Child
from dojo.support.supervisor_child import import_answer
from dojo.support.terminal import listed, one_line
from dojo.support.watchdog import watchdog

MOST_REPLAYED = 64
TIMED_CALLS = 500


@dataclass(frozen=True)
class Proof:
    proved: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # for their examples to pass
    failure: str = ""  # one line, with the words
    detail: str = ""

    def __str__(self) -> str:
        parts = [self.failure] if self.failure else []
        if self.proved:
            verb = "follows" if len(self.proved) == 1 else "follow"
            parts.append(f"{listed(self.proved)} {verb} the rule on all {PATTERNS:,} patterns")
        if self.waiting:
            verb = "waits for its" if len(self.waiting) == 1 else "wait for their"
            parts.append(f"{listed(self.waiting)} {verb} examples to pass")
        return "; ".join(parts)


def prove_what_passes(run: SpecRun, root: Path = Path()) -> Proof:
    """A function is tried as soon as the given examples that call it pass."""
    ready: list[str] = []
    waiting: list[str] = []
    for function in "check", "score":
        own = [example for example in run.kept if example.calls(function)]
        if any(example.calls(function) for example in run.given.missing):
            waiting.append(function)
        elif own:
            (ready if run.passed(own) == len(own) else waiting).append(function)
    return replace(prove(ready, root), waiting=waiting)


def prove(functions: list[str], root: Path = Path()) -> Proof:
    """They are tried side by side, and the first failure is the one that is told."""
    proved: list[str] = []
    with ExitStack() as stack:
        children = [stack.enter_context(Child(partial(_prove, f), root)) for f in functions]
        for function, child in zip(functions, children):
            failure = or_why_not(child.result)
            if isinstance(failure, NoResult):
                return Proof(proved, [], one_line(failure.reason), failure.reason)
            if failure:
                return Proof(proved, [], *failure)
            proved.append(function)
    return Proof(proved)


def _prove(function: str) -> tuple[str, str] | None:
    kata = import_answer()
    watchdog.doing("the making of the proof's words")
    for meaning, calls in trials(function):
        if fault := _first_fault(kata, function, calls):
            fault = _smallest(function, fault)
            _, hidden, guess = fault.calls[-1]
            when = "" if len(fault.calls) == 1 and fault.repeats else ", after earlier calls"
            words = f"hidden {hidden}, guess {guess}{when}"
            return f"{function} breaks the rule for {words}", explanation(function, fault, meaning)
    return None


def _first_fault(kata: ModuleType, function: str, calls: list[Call]) -> Fault | None:
    games: dict[int, Any] = {}
    started = time.perf_counter()
    for number, (game, hidden, guess) in enumerate(calls):
        if number == TIMED_CALLS and time.perf_counter() - started > number * SECONDS_FOR_A_CHECK:
            raise DojoError(f"{function} is too slow to prove: the brief asks for under 10 ms.")
        watchdog.doing(f"{function} with hidden {hidden}, guess {guess}")
        marks = marks_by_rule(guess.upper(), hidden.upper())
        try:
            if function == "score":
                got = kata.score(guess=guess, hidden=hidden)
                letters = zip(guess, results_of(marks))
                if isinstance(got, list) and [(e.letter, e.result) for e in got] == list(letters):
                    continue
            else:
                if game not in games:
                    games[game] = kata.Wordle(hidden)
                got = games[game].check(guess) if guess else ""
                if isinstance(got, str) and got == marks:
                    continue
        except BaseException as error:
            got = Failure.of(error)
        return Fault(calls[max(0, number - MOST_REPLAYED) : number + 1], marks, got)
    return None


def _smallest(function: str, fault: Fault) -> Fault:
    """Without the earlier calls that play no part. It is replayed on code imported afresh."""

    def replay(calls: list[Call]) -> Fault | None:
        for name in [name for name in sys.modules if name.partition(".")[0] == "wordle_kata"]:
            del sys.modules[name]
        again = _first_fault(import_answer(), function, calls)
        return again if again and again.calls == calls else None

    smallest = replay(fault.calls[-1:]) or replay(fault.calls)
    if not smallest:
        return Fault(fault.calls[-1:], fault.marks, fault.got, repeats=False)
    for place in reversed(range(len(smallest.calls) - 1)):
        smallest = replay(smallest.calls[:place] + smallest.calls[place + 1 :]) or smallest
    return smallest
