"""Turn the exception of a test or a step into a Failure: what was expected, and what came."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pytest

from dojo.spec.model import Example, Step, last_value
from dojo.spec.wording import GUESS, HIDDEN, REFUSED, WORDS, as_typed, is_known
from dojo.support.cells import MOST_CELLS, cells, described
from dojo.support.failure import Failure, Row
from dojo.support.kit import GIVEN_STEP_MODULES
from dojo.support.terminal import one_line

GIVEN_FOR_A_FIXTURE = {
    "hidden": ("a hidden word", 'Given the hidden word is "ALTEN"'),
    "words": ("a list of words", 'Given the words "crane, level"'),
}
# As a rule, the expected value stands on the right. A literal on the left is the expected one.
EXPECTED_COMES_FIRST = re.compile(r"""assert (\[?("[^"]*"|'[^']*'|\d+)(,.*)?\]?|expected\w*) *==""")


@dataclass(frozen=True)
class Comparison:
    """The two sides of an == in an assert that failed."""

    left: object
    right: object


@dataclass(frozen=True)
class FailedStep:
    steps: Sequence[Step]  # from the first step of the example to the one that failed
    result: object  # what the last When step gave
    has_given_definition: bool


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
            self._comparison = Comparison(left, right)

    def pytest_bdd_step_error(
        self,
        request: pytest.FixtureRequest,
        scenario: Any,
        step: Any,
        step_func: Callable[..., Any],
    ) -> None:
        if example := self._examples.get(request.node.nodeid):
            steps = example.steps[: scenario.steps.index(step) + 1]
            has_a_result = "result" in request.fixturenames
            result = request.getfixturevalue("result") if has_a_result else None
            is_given = step_func.__module__ in GIVEN_STEP_MODULES
            self._failed_step = FailedStep(steps, result, is_given)

    def diagnose(self, error: BaseException) -> Failure:
        failed_step = self._failed_step
        if isinstance(error, pytest.FixtureLookupError):
            return _missing_fixture(str(error.argname), failed_step)
        if failed_step and failed_step.steps[-1].kind == "then":
            if advice := _why_there_is_no_result(failed_step):
                return Failure(advice)
            if failed_step.has_given_definition:
                return _of_given_step(error, self._comparison, failed_step)
        return _of_own_code(error, self._comparison, failed_step)


def cause_of(error: BaseException) -> BaseException:
    """Return the team's own error, which pytest may have wrapped in one of its own."""
    while error.__cause__ and type(error).__module__.startswith(("_pytest", "pytest")):
        error = error.__cause__
    return error


def _missing_fixture(name: str, failed_step: FailedStep | None) -> Failure:
    if not failed_step:
        return Failure(f"This test has the parameter `{name}`, but no fixture has that name.")
    named = f'add target_fixture="{name}" to its decorator, and let it return the value.'
    if name not in GIVEN_FOR_A_FIXTURE:
        return Failure(
            f"The definition of `{failed_step.steps[-1]}` has the parameter `{name}`, but nothing"
            f" gives it a value. If an earlier step should, {named}"
        )
    what, given = GIVEN_FOR_A_FIXTURE[name]
    message = f"This scenario needs {what}. Start it with: {given}"
    if any(step.kind == "given" and not is_known("given", step.text) for step in failed_step.steps):
        message += f"\nIf your own Given step has {what}, {named}"
    return Failure(message)


def _why_there_is_no_result(failed_step: FailedStep) -> str:
    if failed_step.result is not None or not failed_step.has_given_definition:
        return ""
    whens = [step for step in failed_step.steps if step.kind == "when"]
    if not whens:
        return 'There is no result to check. Add a step such as: When I guess "alert"'
    if not is_known("when", whens[-1].text):
        return (
            f"There is no result to check. The definition of `{whens[-1]}` must return the result,"
            ' and its decorator needs target_fixture="result".'
        )
    return ""


def _of_own_code(
    error: BaseException, comparison: Comparison | None, failed_step: FailedStep | None
) -> Failure:
    failure = Failure.of(error)
    if not (isinstance(error, AssertionError) and comparison and failure.code):
        return failure
    got = _shown(comparison.left)
    expected = _shown(comparison.right)
    if EXPECTED_COMES_FIRST.match(failure.code):
        got, expected = expected, got
    inputs = _inputs(failed_step.steps) if failed_step else {}
    rows = inputs | {"expected": expected, "got": got}
    return replace(failure, message=_own_message(error), rows=rows)


def _of_given_step(
    error: BaseException, comparison: Comparison | None, failed_step: FailedStep
) -> Failure:
    """The team did not write this assert, so show the words of the example and not its code."""
    step = failed_step.steps[-1]
    result = failed_step.result
    if isinstance(result, ValueError) and not step.text.startswith(REFUSED):
        return Failure.of(result)
    if not isinstance(error, AssertionError):
        return replace(Failure.of(error), rows={"got": described(result)})

    expected: Row = "a ValueError" if step.text.startswith(REFUSED) else step.text
    got: Row = described(result)
    if step.table:
        expected = "a list of ScoredLetter"
    if comparison:
        expected = _lined_up(comparison.right)
        got = _lined_up(comparison.left)
    rows = _inputs(failed_step.steps) | {"expected": expected, "got": got}
    return Failure(_own_message(error), rows=rows)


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


def _lined_up(value: object) -> Row:
    """Return a list of letters or results as cells, so that each stands below its letter."""
    if isinstance(value, list) and 0 < len(value) < MOST_CELLS:
        return [one_line(str(entry)) for entry in value]
    return _shown(value)


def _shown(value: object) -> Row:
    if isinstance(value, set) and value:
        return one_line(f"{{{', '.join(sorted(map(repr, value)))}}}")
    letters = cells(value)
    return letters if isinstance(letters, list) else one_line(repr(value))
