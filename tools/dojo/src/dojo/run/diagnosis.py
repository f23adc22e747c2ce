"""Turn the exception of a test or a step into a Failure.

For a given step, that is what was expected and what came. For the team's own tests and steps,
it is pytest's own report.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeGuard

import pytest

from dojo.run.bdd import definitions_of
from dojo.run.pytest_internals import short_report
from dojo.run.step_advice import FailedStep, about_a_missing_value, about_the_steps
from dojo.spec.model import Example, Step, last_value
from dojo.spec.wording import GUESS, HIDDEN, REFUSED, WORDS, as_typed
from dojo.support.failure import MOST_CELLS, Failure, Row, cells, described
from dojo.support.terminal import one_line, printable, with_short_paths

SHARED = ["hidden", "result"]  # the fixtures through which the given steps hand values on
Comparison = tuple[object, object]  # the two sides of an == in an assert that failed

MOST_CHARACTERS = 20_000  # of pytest's report


class Diagnoser:
    """A pytest plugin. It remembers what the current test compared, and which step failed."""

    def __init__(self, examples: dict[str, Example]) -> None:
        self._examples = examples
        self._comparison: Comparison | None = None
        self._failed_step: FailedStep | None = None

    def pytest_runtest_logstart(self) -> None:
        self._comparison = None
        self._failed_step = None

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        if op == "==" and repr(left) != repr(right):
            self._comparison = left, right

    def pytest_bdd_step_error(
        self,
        request: pytest.FixtureRequest,
        scenario: Any,
        step: Any,
        step_func: Callable[..., Any],
        exception: BaseException,
    ) -> None:
        if example := self._examples.get(request.node.nodeid):
            end = scenario.steps.index(step) + 1
            used = [] if isinstance(exception, pytest.FixtureLookupError) else request.fixturenames
            self._failed_step = FailedStep(
                steps=example.steps[:end],
                later_steps=example.steps[end:],
                function=step_func,
                values={name: request.getfixturevalue(name) for name in SHARED if name in used},
                definitions_of=partial(definitions_of, request.node),
            )

    def diagnose(self, item: pytest.Item, excinfo: pytest.ExceptionInfo[BaseException]) -> Failure:
        error = excinfo.value
        failed = self._failed_step
        if not failed:
            is_an_example = item.nodeid in self._examples
            return Failure.of(error) if is_an_example else self._as_pytest_says(item, excinfo)
        if isinstance(error, pytest.FixtureLookupError):
            return Failure.stated(about_a_missing_value(str(error.argname), failed))

        if not failed.has_given_definition:
            failure = self._as_pytest_says(item, excinfo)
            failure = replace(failure, summary=f"{failed.steps[-1]}\n{failure.summary}")
        elif failed.steps[-1].kind == "then":
            failure = _of_given_step(error, self._comparison, failed)
        else:
            failure = Failure.of(error)
        return replace(failure, advice=about_the_steps(error, failed))

    def _as_pytest_says(
        self, item: pytest.Item, excinfo: pytest.ExceptionInfo[BaseException]
    ) -> Failure:
        """The team wrote this test or step. If it compared two words, their letters line up too."""
        report = with_short_paths(short_report(item, excinfo)[:MOST_CHARACTERS])
        text = "\n".join(printable(line.rstrip()) for line in report.strip().splitlines())
        failure = Failure(text, summary=Failure.of(excinfo.value).on_a_page)
        if self._comparison and excinfo.errisinstance(AssertionError):
            rows = dict(zip(["left", "right"], map(cells, self._comparison)))
            if all(isinstance(row, list) for row in rows.values()):
                return replace(failure, rows=rows)
        return failure


def _of_given_step(
    error: BaseException, comparison: Comparison | None, failed_step: FailedStep
) -> Failure:
    """The team did not write this assert, so show the words of the example and not its code."""
    step = failed_step.steps[-1]
    result = failed_step.values.get("result")
    if isinstance(result, ValueError) and not step.text.startswith(REFUSED):
        return Failure.of(result)
    if not isinstance(error, AssertionError):
        failure = Failure.of(error)
        if failure.is_in_the_code:  # a further call has failed, and not the one that gave `result`
            return failure
        return replace(failure, rows={"got": described(result)})

    expected: Row = "a ValueError" if step.text.startswith(REFUSED) else step.text
    got: Row = described(result)
    if step.table:
        expected = "a list of ScoredLetter"
    if comparison:
        got, expected = _sides(*comparison)
    rows = _inputs(failed_step.steps) | {"expected": expected, "got": got}
    return replace(Failure.stated(_own_message(error)), rows=rows)


def _inputs(steps: Sequence[Step]) -> dict[str, Row]:
    rows = {}
    for label, phrase in ("hidden", HIDDEN), ("guess", GUESS):
        if (word := last_value(phrase, steps)) is not None:
            rows[label] = cells(as_typed(word))
    if (words := last_value(WORDS, steps)) is not None:
        rows["words"] = words
    return rows


def _own_message(error: AssertionError) -> str:
    """Return the text after the comma of `assert a == b, "text"`. pytest adds the rest."""
    return one_line(f"\n{error}".partition("\nassert ")[0])


def _sides(got: object, expected: object) -> tuple[Row, Row]:
    """Line up two words, or two lists of words. Show anything else as Python writes it."""
    if isinstance(got, str) and isinstance(expected, str):
        return cells(got), cells(expected)
    if _is_a_list_of_words(got) and _is_a_list_of_words(expected):
        return list(map(one_line, got)), list(map(one_line, expected))
    return _as_python_writes(got), _as_python_writes(expected)


def _is_a_list_of_words(value: object) -> TypeGuard[list[str]]:
    if not (isinstance(value, list) and 0 < len(value) < MOST_CELLS):
        return False
    return all(isinstance(entry, str) and entry.isalpha() for entry in value)


def _as_python_writes(value: object) -> str:
    if isinstance(value, set) and value:  # sorted, so that each run shows the same
        return one_line(f"{{{', '.join(sorted(map(repr, value)))}}}")
    return one_line(repr(value))
