"""A starter with the steps of an earlier release works after an upgrade."""

import pytest
from released import with_released_steps
from workspace import first_failure

from dojo.judge.judge import Check

OURS = """\
Feature: Ours
  Scenario: A step in the old style
    Given the hidden word is "ALTEN"
    When I guess "[space]alten"
    Then it is refused
    When I guess "alten"
    Then I have won
"""


@pytest.fixture
def upgraded(solved):
    with_released_steps(solved).write("features/ours.feature", OURS)
    return solved


@pytest.mark.usefixtures("measured_children")
def test_the_judge_runs_its_own_steps_and_shows_their_failures(upgraded):
    found = upgraded.judge(Check.EXAMPLES | Check.TESTS | Check.COVERAGE | Check.BUGS)
    assert (found.run.passed, found.run.total) == (25, 25)
    assert found.coverage.summary.startswith("100%")
    assert found.bugs.summary == "5 of 12 caught"
    upgraded.replace("features/ours.feature", "I have won", 'the result is "ALTEX"')
    said = first_failure(upgraded.judge(Check.EXAMPLES).added_examples)
    assert "expected  A L T E X\ngot       A L T E N\n" in said


def test_plain_pytest_runs_them_even_with_a_pytest_ini_and_stops_for_hidden_examples(upgraded):
    assert "25 passed" in upgraded.pytest().stdout
    upgraded.write("pytest.ini", "[pytest]\npythonpath = src\ntestpaths = tests")
    assert "25 passed" in upgraded.pytest().stdout
    upgraded.replace("features/ours.feature", "Feature", "@skip\nFeature")
    run = upgraded.pytest()
    assert run.returncode != 0
    assert "features/ours.feature:1  @skip hides" in run.stdout
