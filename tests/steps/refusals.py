"""Steps for input that the code refuses. A refusal is a ValueError, and nothing else."""

from itertools import pairwise

import pytest
from pytest_bdd import parsers, then

from tests.steps.invisible import as_typed


def result_or_refusal(function, *args, **kwargs):
    """Return what the function returns, or the ValueError that it raises."""
    try:
        result = function(*args, **kwargs)
    except ValueError as refusal:
        return refusal
    if isinstance(result, ValueError):
        pytest.fail("The code returned a ValueError. To refuse, it must raise the error.")
    return result


@pytest.fixture
def result():
    """There is no result until a When step makes one."""
    return None


@then("it is refused")
def is_refused(result):
    assert isinstance(result, ValueError)


@then(parsers.re('it is refused: "(?P<message>[^"]*)"'))
def is_refused_with(result, message):
    assert isinstance(result, ValueError)
    assert str(result) == as_typed(message)


def pytest_bdd_after_step(request, scenario, step):
    """A hook of pytest-bdd. It raises a refusal that the next When step would overwrite."""
    for this_step, next_step in pairwise(scenario.steps):
        if this_step is step and step.type == next_step.type == "when":
            result = request.getfixturevalue("result")
            if isinstance(result, ValueError):
                raise result
