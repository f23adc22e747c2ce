"""A team's tests run as under plain pytest, and what cannot run is named with its cause."""

from pathlib import Path

import pytest
from answers import RIGHT_SCORER, scorer_with
from workspace import PICKER, SCORER

from dojo.review.judge import measure_coverage
from dojo.run.weak_tests import checks_of_nothing

RED = "def test_ours():\n    assert 1 + 1 == 3\n"
ADDOPTS = 'addopts = ["--tb=short"'


@pytest.mark.usefixtures("measured_children")
def test_each_outcome_is_counted_and_a_comparison_shows_both_values(starter):
    starter.write(
        "tests/test_proof.py",
        "import pytest\nfrom wordle_kata import Wordle\n"
        "def test_letters(): got = 'ALa..'; assert got == 'AL...'\n"
        "def test_lists(): assert [3] == sorted([2])\n"
        "def test_crash(): print('seen'); Wordle('ALTEN').check('alert')\n"
        "def test_later(): pytest.skip()\n"
        "def test_parts(subtests):\n    with subtests.test(): assert False\n"
        "@pytest.mark.xfail(strict=True)\ndef test_unexpected(): pass\n"
        "@pytest.mark.parametrize('spaces', [' ', '  '])\ndef test_fine(spaces): pass\n",
    )
    tests = starter.run_files().tests_outcome
    letters, lists, crash, *_ = tests.failures.values()
    assert str(tests) == "✗ Tests: 2 of 7 pass, 1 skipped or xfailed"
    assert str(letters).startswith("left      A L a . .\nright     A L . . .\n              ^\n")
    assert lists.rows == {}
    assert "assert [3] == [2]" in lists.message
    assert f"{SCORER}:" in crash.message
    assert crash.printed == "seen\n"


WITH_HYPOTHESIS = """\
from hypothesis import Phase, example, given, settings, strategies

@settings(phases=[Phase.explicit], database=None)
@given(strategies.none())
@example(4711)
def test_one(number): assert number == 5

@settings(phases=[Phase.explicit], database=None)
@given(strategies.none())
@example(0)
@example(1)
def test_two(number): assert 1 / number == 5
"""
WITH_UNITTEST = """\
import unittest, wordle_kata

class Ours(unittest.TestCase):
    def test_it(self): wordle_kata.Wordle("ALTEN").check("zzzzz")
"""


def test_a_failure_shows_no_less_than_pytest_does(starter):
    starter.solve(scorer_with("if guess == 'zzzzz': [][0]"))
    starter.write("tests/test_1.py", WITH_HYPOTHESIS)
    starter.write("tests/test_2.py", WITH_UNITTEST)
    one, two, of_unittest = map(str, starter.run_files().failed_tests.values())
    assert "number=4711" in one
    assert "ZeroDivisionError" in two
    assert "assert (1 / 1) == 5" in two
    assert starter.line_of(SCORER, "[][0]") in of_unittest


def test_runaway_memory_under_unittest_is_amber(starter):
    starter.solve(scorer_with("if guess == 'zzzzz': bytearray(3 * 10**9)"))
    starter.write("tests/test_ours.py", WITH_UNITTEST)
    [problem] = starter.run_files().problems
    assert problem.failure.place == starter.line_of(SCORER, "bytearray")


def test_a_scratch_file_that_python_takes_for_its_own_module_is_named(fresh):
    fresh.write("code.py", "import wordle_kata\nwordle_kata.Wordle('ALTEN').check('alert')")
    assert "Rename code.py." in str(fresh.run_files().problems[0].failure)


def test_a_file_of_tests_that_nothing_runs_is_named(solved, dojo):
    files = ["src/wordle_kata/test_scorer.py", "test_top.py", "tests/tests_scorer.py"]
    for file in files:
        solved.write(file, RED)
    solved.write("tests/base.py", "class Base:\n    def test_shared(self): pass")
    solved.write("tests/test_ours.py", "from base import Base\nclass TestOurs(Base): pass")
    said = dojo("test", "--only=1")
    assert [line.split()[1] for line in warnings_in(said)] == [f"{file}:1" for file in files]


NEVER_RUN = """\
import pytest
def anagram_is_lowercase(): assert False
class Ours:
    def test_in_a_class(self): assert False
class TestOurs:
    def setup_method(self): assert True
    def test_it(self, test_words): expect(1)
    @pytest.mark.parametrize("given", ["then"])
    def tset_a(self, given): assert False
def expect(number): assert number
def unused_helper(): return 1
def as_a_callback(number): assert number
callbacks = [as_a_callback]
"""


def test_a_test_that_pytest_never_runs_is_named_but_no_helper_fixture_or_hook(solved, dojo):
    solved.write("tests/test_ours.py", NEVER_RUN)
    solved.write(
        "tests/conftest.py",
        "import pytest\n@pytest.fixture\ndef test_words(): return []\n"
        "@pytest.fixture(autouse=True)\ndef sane(): assert True\n"
        "def pytest_configure(config): assert config\n",
    )
    solved.write("tests/test_later.py", f"import pytest\npytest.importorskip('nothing')\n{RED}")
    warnings = warnings_in(dojo("test", "--only=1"))
    assert [warning.partition(". ")[0] for warning in warnings] == [
        "! tests/test_ours.py:2  pytest does not run anagram_is_lowercase",
        "! tests/test_ours.py:4  pytest does not run test_in_a_class",
        "! tests/test_ours.py:9  pytest does not run tset_a",
    ]


def test_the_same_word_in_a_comment_or_in_another_file_does_not_hide_a_test(solved, dojo):
    solved.write("tests/test_ours.py", "# Check the result.\ndef result(): assert False")
    assert "pytest does not run result" in dojo("test", "--only=1")


def test_a_test_or_a_step_that_checks_nothing_gets_a_warning_with_its_line(starter):
    starter.write(
        "tests/test_ours.py",
        "def test_twice(): assert False\n"
        "def test_twice(): assert True\n"
        "def test_compares():\n    len('a') == 2\n"
        "@then('I win')\ndef _(result): return result == 'ALTEN'\n"
        "@then('I count', target_fixture='count')\ndef _(result): return len(result)\n"
        "@then('I lose')\ndef _(result):\n    if result:\n        return result != 'ALTEN'\n"
        "    assert False\n"
        "@then('I stop')\ndef _():\n    def helper(): return 1\n    return None\n",
    )
    warnings = checks_of_nothing([Path("tests/test_ours.py")])
    assert sorted(warning.partition(",")[0].partition(". ")[0] for warning in warnings) == [
        "tests/test_ours.py:12  pytest-bdd ignores what a Then step returns",
        "tests/test_ours.py:2  This name is defined twice",
        "tests/test_ours.py:4  This comparison checks nothing",
        "tests/test_ours.py:6  pytest-bdd ignores what a Then step returns",
    ]


def warnings_in(said):
    return [line for line in said.splitlines() if line.startswith("!")]


def test_each_distinct_warning_of_pytest_is_shown_with_its_place_below_our_own(solved, dojo):
    solved.write(
        "tests/test_ours.py",
        "import pytest, warnings\n"
        "@pytest.mark.parametrize('number', [1, 2])\n"
        "def test_warns(number): warnings.warn('old\\nway'); number == 1\n"
        "def test_returns(): return False\n",
    )
    ours, of_the_test, of_pytest = warnings_in(dojo("test", "--only=1"))
    assert "This comparison checks nothing" in ours
    assert of_the_test == "! tests/test_ours.py:3  UserWarning: old way"
    assert of_pytest.startswith("! tests/test_ours.py::test_returns  PytestReturnNotNoneWarning: ")


@pytest.mark.parametrize("command", [["test", "--only=1"], ["bugs"]])
def test_what_pytest_or_python_warns_about_gets_one_warning(solved, dojo, command):
    solved.write("tests/test_ours.py", "def test_it(): assert (1 == 2, 'text')")
    step = "from pytest_bdd import then\n@then('\\d dots')\ndef _(): assert True"
    solved.write("tests/steps/ours.py", step)
    said = dojo(*command, status=int(command == ["bugs"]))
    escape, always_true = warnings_in(said)
    assert ("invalid escape" in escape, "always true" in always_true) == (True, True)
    assert "<unknown>" not in said


def test_a_ruff_that_cannot_start_costs_only_its_own_warnings(starter, monkeypatch):
    monkeypatch.setattr("dojo.support.ruff.RUFF", starter.root / "README.md")
    [warning] = checks_of_nothing([Path("tests/steps/checking.py")])
    assert warning.endswith("Run make lint to install it.")


def test_a_warning_from_the_collection_of_the_tests_is_shown(solved, dojo):
    test = "@pytest.mark.parametrize('a, b', zip('a', 'b'))\ndef test_it(a, b): pass"
    solved.write("tests/test_ours.py", f"import pytest\n{test}")
    [warning] = warnings_in(dojo("test", "--only=1"))
    assert "Please convert to a list or tuple" in warning


def test_a_bound_scenario_and_a_step_with_the_name_of_a_test_get_no_warning(solved, dojo):
    solved.write(
        "tests/test_mine.py",
        "from pytest_bdd import scenario\n"
        "@scenario('../features/ours.feature', 'One')\ndef test_one(): pass",
    )
    solved.write("features/ours.feature", "Feature: Ours\nScenario: One\nThen I see dots")
    step = "from pytest_bdd import then\n@then('I see dots')\ndef test_dots(): pass"
    solved.write("tests/steps/ours.py", step)
    assert warnings_in(dojo("test", "--only=ours")) == []


def test_a_failing_subtest_shows_its_parameters(solved):
    solved.write(
        "tests/test_ours.py",
        "import unittest\nclass Ours(unittest.TestCase):\n    def test_it(self):\n"
        "        for guess in 'alten', 'alert', 'boost':\n"
        "            with self.subTest(guess=guess): self.assertEqual(guess, 'alten')\n",
    )
    [said] = map(str, solved.run_files().failed_tests.values())
    assert said.startswith("subtest   (guess='alert')\n")
    assert "AssertionError: 'alert' != 'alten'" in said


def test_the_teams_own_settings_hold_but_hide_no_test(solved):
    options = '"--doctest-modules", "--import-mode=importlib", "-x", "-n2"'
    solved.replace("pyproject.toml", ADDOPTS, f"{ADDOPTS}, {options}")
    solved.replace("pyproject.toml", 'testpaths = ["tests"', 'testpaths = ["src", "tests"')
    solved.write("src/wordle_kata/extra.py", '"""\n>>> 1 + 1\n3\n"""')
    for folder in "one", "two":
        solved.write(f"tests/{folder}/test_same_name.py", "def test_it(): pass")
    run = solved.run_files()
    assert (run.passed, run.tests_passed) == (24, 2)
    assert "Expected:\n    3\nGot:\n    2" in str(*run.failed_tests.values())


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("tests/conftest.py", "import nothing", "at tests/conftest.py:1  import nothing"),
        ("tests/test_ours.py", "exit()", "at tests/test_ours.py:1  exit()"),
        ("pytest.ini", "[pytest]\naddopts = no_such_folder", "not found: no_such_folder"),
        ("pyproject.toml", "[tool.pytest]\na = 1\n[tool.pytest.ini_options]\nb = 1", "use both"),
        ("conftest.py", "def pytest_runtestloop(): 1 / 0", "ZeroDivisionError"),
        (
            "tests/conftest.py",
            "def pytest_sessionfinish(session): session.exitstatus = 1",
            "status 1",
        ),
    ],
)
def test_tests_that_cannot_run_show_the_message(solved, path, content, cause):
    solved.write(path, content)
    assert cause in str(solved.run_files().problems[-1].failure)


def test_the_run_goes_on_after_a_file_that_does_not_import(solved):
    solved.write("tests/test_new.py", "from wordle_kata import not_yet")
    solved.write("tests/test_ours.py", RED)
    run = solved.run_files()
    assert [problem.summary for problem in run.problems] == ["tests/test_new.py does not import"]
    assert (run.passed, len(run.failed_tests)) == (24, 1)


@pytest.mark.usefixtures("measured_children")
def test_a_review_measures_the_coverage_of_what_passes_with_or_without_the_tag(fresh):
    fresh.write(SCORER, RIGHT_SCORER)
    fresh.write("src/wordle_kata/draft.py", "def unfinished(")
    fresh.write("src/wordle_kata/extra.py", "if __name__:\n    def unused():\n        return 1\n")
    fresh.write("tests/test_ours.py", "def test_it(): import wordle_kata.extra")
    coverage = measure_coverage(fresh.run_files())
    assert coverage.details == [
        "src/wordle_kata/extra.py:3 never runs",
        "src/wordle_kata/extra.py:1 never goes on to the end",
        f"{fresh.line_of(PICKER, 'raise NotImplementedError')} never runs",
    ]
