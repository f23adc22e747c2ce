"""The known bugs, and what is counted about the code."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT, RIGHT_SCORER, scorer_where
from workspace import REPEATS, SCORER, first_failure

from dojo.judge.checks.code import read_code
from dojo.judge.judge import Check
from dojo.judge.spoilers import marks_by_rule

BUGS = Check.EXAMPLES | Check.BUGS
KEYWORD_ONLY = """
import dataclasses
@dataclasses.dataclass(kw_only=True)
class ScoredLetter:
    letter: str
    result: Result
    def __iter__(self): return iter((self.letter, self.result))
"""


def test_red_examples_cannot_judge(starter):
    found = starter.solve(HALF_RIGHT_SCORER).judge(BUGS | Check.MUTANTS)
    assert {found.bugs.summary, found.mutants.summary} == {"not measured until the examples pass"}


def test_the_brief_catches_five_and_the_words_that_are_named_catch_the_rest(starter):
    for unused in starter.root.glob("features/brief/[25]_*"):
        unused.unlink()
    bugs = starter.solve(RIGHT["score from check, with a Counter"]).judge(BUGS).bugs
    assert str(bugs) == "• Known bugs: 5 of 12 caught"
    for hidden, guess in (
        re.findall(r"\w{5}\b(?=,|$)", c.words) for c in bugs.details if not c.caught_by
    ):
        starter.append(REPEATS, f"|{hidden}|{guess}|{marks_by_rule(guess.upper(), hidden)}|why|\n")
    assert str(starter.judge(BUGS).bugs) == "✓ Known bugs: 12 of 12 caught"


def test_an_unfinished_team_is_measured_on_the_rules_that_it_has_started(fresh):
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    assert fresh.judge(BUGS).bugs.summary == "not measured until an example is started"
    assert fresh.start_rules(3).judge(BUGS).bugs.summary == "0 of 12 caught"
    assert fresh.solve().judge(BUGS).bugs.summary == "5 of 12 caught"  # all pass, so all count


def test_a_test_that_imports_from_src_is_told_what_to_import(solved):
    solved.write("tests/__init__.py", "")
    solved.write("tests/test_ours.py", "from src.wordle_kata.scorer import Wordle\n")
    found = solved.judge(BUGS | Check.TESTS | Check.MUTANTS)
    advice = "tests/test_ours.py:1  Import from wordle_kata, not from src.wordle_kata."
    assert found.warnings == [advice]
    assert first_failure(found.bugs) == first_failure(found.mutants) == advice


@pytest.mark.usefixtures("measured_children")
def test_a_unit_test_counts_unless_the_settings_are_strict_and_a_crash_never_does(solved):
    for unused in solved.root.glob("features/brief/[125]_*"):
        unused.unlink()
    solved.append("src/wordle_kata/results.py", KEYWORD_ONLY)
    entries = "[ScoredLetter(letter=a, result=b) for a, b in zip(guess, results)]"
    solved.replace(SCORER, "list(map(ScoredLetter, guess, results))", entries)
    solved.write(
        "tests/test_ours.py",
        "from wordle_kata.scorer import Wordle\n"
        "def test_crashes(): {'E': 1}[Wordle('THOSE').check('there')[4]]\n"
        "def test_asserts(): assert Wordle('AWARD').check('adore') == 'Ad.R.'",
    )
    caught_by = {catch.name: catch.caught_by for catch in solved.judge(BUGS).bugs.details}
    assert caught_by["repaints correct"] == "tests/test_ours.py::test_asserts"
    assert caught_by["correct comes too late"] == ""
    assert caught_by["never counts"] == f"ALTEN / alarm  {REPEATS}:15"
    solved.append("pyproject.toml", "[tool.dojo]\nstrict = true")
    assert str(solved.judge(BUGS).bugs) == "✗ Known bugs: 5 of 12 caught"


@pytest.mark.usefixtures("measured_children")
def test_an_example_that_a_right_scorer_fails_is_named(starter):
    starter.solve(scorer_where(check="if self.hidden + guess == 'GROWNwrong': return '.....'"))
    starter.append(REPEATS, "| GROWN | wrong | ..... | oops |")
    said = first_failure(starter.judge(BUGS).bugs)
    assert said.startswith(f"With a right scorer in the place of yours, {REPEATS}:29 fails.")
    assert "got       w R O n g" in said


def test_every_helper_counts_whatever_its_name(starter):
    starter.solve("import os\n" + RIGHT_SCORER)
    starter.write("src/wordle_kata/word_list.py", "class WordleError:\n    def helper(): ...\n")
    starter.write("src/wordle_kata/cli.py", "for word in 'ab':\n    print(word)\n")
    starter.write("src/wordle_kata/broken.py", "def oops(:")
    starter.write("src/wordle_kata/test_it.py", "def test_it(): pass")
    code, ruff = read_code()
    names = ["scorer.py", "picker.py", "broken.py", "cli.py", "word_list.py"]
    assert [source.name for source in code.details] == names
    assert code.summary == "5 files"
    assert {"scorer.py:1  `os` imported but unused", "cli.py:2  `print` found"} < {*ruff.details}


@pytest.mark.parametrize(("left_out", "summary"), [("src", "there is none"), ("src/x", "2 files")])
def test_settings_may_leave_code_out(solved, left_out, summary):
    solved.append("pyproject.toml", f'[tool.dojo]\nother_code = ["{left_out}"]')
    code, _ = read_code()
    assert code.summary.startswith(summary)
    assert code.remarks == [
        f"The settings of this project leave out {left_out}." for _ in code.details[:1]
    ]


def test_a_ruff_that_fails_is_not_a_result_of_zero(solved, monkeypatch):
    monkeypatch.setattr("sys.executable", "false")
    _, ruff = read_code()
    assert (ruff.cannot_run, ruff.summary) == (True, "ruff ended with status 1.")


def test_code_that_cannot_be_read_is_named(starter):
    starter.write(SCORER, "# Zoë".encode("latin-1"))
    assert starter.judge(Check.CODE).code.summary.startswith(f"{SCORER}:1 This is not UTF-8.")


@pytest.mark.parametrize(
    ("setting", "said"),
    [("stirct = true", "no setting 'stirct'. Its settings are strict, "), ("code = 1", "be a str")],
)
def test_a_mistake_in_the_settings_is_named(starter, dojo, setting, said):
    starter.append("pyproject.toml", f"[tool.dojo]\n{setting}")
    [line] = dojo("test", status=1).splitlines()
    assert said in line
