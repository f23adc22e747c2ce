"""Steps for input that the code refuses. A refusal is a ValueError, and nothing else."""

import pytest
from pytest_bdd import parsers, then

from tests.steps.invisible import as_typed


def result_or_refusal(function, *args, **kwargs):
    """Return what the function returns, or the ValueError that it raises."""
    try:
        return function(*args, **kwargs)
    except ValueError as refusal:
        return refusal


@pytest.fixture
def result():
    """There is no result until a When step makes one."""
    return None


@then("it is refused")
def is_refused(result):
    assert isinstance(result, ValueError)


@then(parsers.parse('it is refused: "{message}"'))
def is_refused_with(result, message):
    assert isinstance(result, ValueError)
    assert str(result) == as_typed(message)


def pytest_bdd_before_step_call(request, scenario, step):
    """Of two When steps in a row, the second must not hide a refusal of the first."""
    previous_step = scenario.steps[scenario.steps.index(step) - 1]
    if previous_step.type == step.type == "when":
        result = request.getfixturevalue("result")
        if isinstance(result, ValueError):
            raise result
