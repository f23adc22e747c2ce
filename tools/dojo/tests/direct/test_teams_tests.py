"""A team's tests run as under plain pytest, and what cannot run is named with its cause."""

import pytest
from workspace import PICKER, SCORER, first_failure

from dojo.judge.judge import Check
from dojo.support.limits import limits

pytestmark = pytest.mark.usefixtures("measured_children")
RED = "def test_ours():\n    assert 1 + 1 == 3\n"
ADDOPTS = 'addopts = ["--tb=short"'
WITH_COVERAGE = Check.EXAMPLES | Check.TESTS | Check.COVERAGE


def test_each_outcome_is_counted_and_a_comparison_shows_both_values(starter):
    starter.write(
        "tests/test_proof.py",
        "import pytest\nfrom wordle_kata import Wordle\n"
        "def test_letters(): got = 'ALa..'; assert got == 'AL...'\n"
        "def test_turned():\n    assert [3] == sorted([2])\n"
        "def test_not_turned():\n    assert [n + 1 for n in [1]] == list([3])\n"
        "def test_crash(): print('seen'); Wordle('ALTEN').check('alert')\n"
        "def test_later(): pytest.skip()\n"
        "def test_parts(subtests):\n    with subtests.test(): assert False\n"
        "@pytest.mark.xfail(strict=True)\ndef test_unexpected(): pass\n"
        "def test_fine(tmp_path): assert len(list(tmp_path.parents[1].iterdir())) < 3\n",
    )
    tests = starter.judge(Check.TESTS).tests
    letters, turned, not_turned, crash, *_ = tests.failures.values()
    assert str(tests) == "✗ Tests: 1 of 7 pass, 1 skipped"
    assert str(letters).startswith(
        "expected  A L . . .\ngot       A L a . .\n              ^\n  at"
    )
    assert turned.rows == not_turned.rows == {"expected": "[3]", "got": "[2]"}
    assert (crash.place.partition(":")[0], crash.printed) == (SCORER, "seen\n")


def test_a_file_of_tests_that_nothing_runs_is_named(starter):
    files = ["src/wordle_kata/test_scorer.py", "test_top.py", "tests/tests_scorer.py"]
    for file in files:
        starter.write(file, RED)
    starter.write("tests/base.py", "class Base:\n    def test_shared(self): pass")
    starter.write("tests/test_ours.py", "from base import Base\nclass TestOurs(Base): pass")
    found = starter.judge(Check.TESTS)
    assert found.tests.summary == "1 of 1 pass"
    assert [warning.split()[7] for warning in found.warnings] == [f"{file}." for file in files]


def test_a_test_that_checks_nothing_gets_a_warning_with_its_line(starter):
    starter.write(
        "tests/test_ours.py",
        "import unittest\n"
        "def test_twice(): assert False\n"
        "def test_twice(): assert True\n"
        "def test_compares():\n    len('a') == 2\n"
        "def test_returns(): return len('a') == 2\n"
        "class Ours(unittest.TestCase):\n    def test_returns(self): return False\n",
    )
    found = starter.judge(Check.TESTS)
    assert found.tests.passed
    assert sorted(warning.partition(",")[0].partition(". ")[0] for warning in found.warnings) == [
        "tests/test_ours.py:3  This name is used twice",
        "tests/test_ours.py:5  This comparison checks nothing",
        "tests/test_ours.py:6  This test returns a value",
        "tests/test_ours.py:8  This test returns a value",
    ]


def test_a_failing_subtest_shows_its_parameters(starter):
    starter.write(
        "tests/test_ours.py",
        "import unittest\nclass Ours(unittest.TestCase):\n    def test_it(self):\n"
        "        for guess in 'alten', 'alert', 'boost':\n"
        "            with self.subTest(guess=guess): self.assertEqual(guess, 'alten')\n",
    )
    said = first_failure(starter.judge(Check.TESTS).tests)
    assert said.startswith("subtest   (guess='alert')\nAssertionError: 'alert' != 'alten'")


def test_the_teams_own_settings_hold(starter):
    options = '"--doctest-modules", "--import-mode=importlib", "-x", "-n2"'
    starter.replace("pyproject.toml", ADDOPTS, f"{ADDOPTS}, {options}")
    starter.replace("pyproject.toml", 'testpaths = ["tests"', 'testpaths = ["tests", "src"')
    starter.write("src/wordle_kata/extra.py", '"""\n>>> 1 + 1\n3\n"""')
    for folder in "one", "two":
        starter.write(f"tests/{folder}/test_same_name.py", "def test_it(): pass")
    tests = starter.judge(Check.TESTS | Check.COVERAGE).tests
    assert (tests.summary, list(tests.failures)) == (
        "2 of 3 pass",
        ["src/wordle_kata/extra.py::wordle_kata.extra"],
    )
    assert "Expected:\n    3\nGot:\n    2" in first_failure(tests)


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("tests/conftest.py", "import nothing", "conftest.py:1: in <module>\n    import nothing"),
        ("tests/test_ours.py", "def oops(:", "SyntaxError: invalid syntax\n  at tests/test_ours"),
        ("pytest.ini", "[pytest]\naddopts = no_such_folder", "not found: no_such_folder"),
        ("pyproject.toml", "[tool.pytest]\na = 1\n[tool.pytest.ini_options]\nb = 1", "use both"),
        ("conftest.py", "def pytest_runtestloop(): 1 / 0", "pytest failed. ZeroDivisionError"),
    ],
)
def test_tests_that_cannot_run_show_the_message(starter, path, content, cause):
    starter.write(path, content)
    tests = starter.judge(Check.TESTS).tests
    assert tests.cannot_run
    assert cause in first_failure(tests)


@pytest.mark.parametrize("feature", ["Not Gherkin", "Feature: A\nScenario: B\nThen it is new"])
def test_the_tests_run_while_the_features_cannot(starter, feature):
    starter.write("tests/test_ours.py", f"{RED}def test_fine(): pass\n")
    starter.write("features/ours.feature", feature)
    assert starter.judge(Check.EXAMPLES | Check.TESTS).tests.summary == "1 of 2 pass"


def test_a_test_has_a_longer_limit_than_an_example(starter, monkeypatch):
    starter.write(
        "tests/test_ours.py",
        "from dojo.support.limits import watchdog\ndef test_it(): assert watchdog._seconds == 99",
    )
    monkeypatch.setattr(limits, "test_seconds", 99)
    assert starter.judge(Check.TESTS).tests.summary == "1 of 1 pass"


def test_coverage_names_its_gaps_and_is_a_gate_only_where_the_settings_say_so(solved):
    solved.write("src/wordle_kata/extra.py", "if __name__:\n    def unused():\n        return 1\n")
    solved.write("tests/test_ours.py", "def test_it(): import wordle_kata.extra")
    coverage = solved.judge(WITH_COVERAGE).coverage
    assert coverage.status == "measured"
    assert coverage.details == [
        "src/wordle_kata/extra.py:3 never runs",
        "src/wordle_kata/extra.py:1 never goes on to the end",
    ]
    solved.append("pyproject.toml", "[tool.coverage.report]\nfail_under = 100")
    assert (
        str(solved.judge(WITH_COVERAGE).coverage)
        == f"✗ Coverage: {coverage.summary}; 100% is required"
    )


def test_coverage_counts_the_started_examples_or_all_if_all_pass(fresh):
    def never_run():
        gaps = fresh.judge(WITH_COVERAGE).coverage.details
        return {gap.partition(":")[0] for gap in gaps}

    picks = 'Given the words "crane"\nWhen I pick a word\nThen the word is "level"'
    fresh.solve().start_rules(9).write(
        "features/ours.feature", f"@todo\nFeature: A\nScenario: B\n{picks}"
    )
    assert never_run() == {PICKER}
    fresh.replace("features/ours.feature", "level", "crane")
    assert never_run() == set()


NOTES_EACH_SCENARIO = """
def pytest_bdd_before_scenario():
    print("with the team's steps")
    with open("scenarios.log", "a") as log:
        log.write(".")
"""


def test_coverage_runs_each_given_example_once_more_and_keeps_nothing_else_of_that_run(solved):
    solved.append("conftest.py", NOTES_EACH_SCENARIO)
    found = solved.judge(WITH_COVERAGE)
    assert found.coverage.summary.startswith("100%")
    assert solved.read("scenarios.log") == "." * 24
    assert found.run.printed == ""


def test_after_a_failing_test_no_given_example_runs_for_coverage(solved):
    solved.append("conftest.py", NOTES_EACH_SCENARIO)
    solved.write("scenarios.log", "")
    solved.write("tests/test_ours.py", "def test_it(): assert False")
    assert solved.judge(WITH_COVERAGE).tests.summary == "0 of 1 pass"
    assert solved.read("scenarios.log") == ""


def test_a_deleted_step_lowers_coverage_and_does_not_fail_a_given_example(solved):
    solved.write("tests/steps/picking.py", "")
    solved.append("pyproject.toml", "[tool.coverage.report]\nfail_under = 100")
    found = solved.judge(WITH_COVERAGE)
    assert found.given_examples.summary == "24 of 24 pass"
    assert found.coverage.failed


def test_a_half_written_file_that_nothing_imports_does_not_stop_coverage(solved):
    solved.write("src/wordle_kata/draft.py", "def unfinished(")
    assert solved.judge(WITH_COVERAGE).coverage.summary.startswith("100%")
