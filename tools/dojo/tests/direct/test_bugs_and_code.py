"""The known bugs, and what is counted about the code."""

from pathlib import Path

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT, RIGHT_SCORER, scorer_where
from workspace import REPEATS, SCORER, first_failure

from dojo.checks.bugs import known_bugs
from dojo.proof.rule import marks_by_rule
from dojo.review.code import read_code
from dojo.run.pytest_run import PytestRun

KEYWORD_ONLY = """
import dataclasses
@dataclasses.dataclass(kw_only=True)
class ScoredLetter:
    letter: str
    result: Result
    def __iter__(self): return iter((self.letter, self.result))
"""


def bugs_of(workspace):
    return known_bugs(workspace.run_files())


def code_of(workspace):
    return read_code(workspace.root, Path("src"), Path(SCORER))


def test_the_brief_catches_five_and_the_words_that_are_named_catch_the_rest(starter):
    for unused in starter.root.glob("features/brief/[25]_*"):
        unused.unlink()
    bugs = bugs_of(starter.solve(RIGHT["score from check, with a Counter"]))
    assert str(bugs) == "• Known bugs: 5 of 12 caught"
    for bug in [bug for bug, caught_by in bugs.details if not caught_by]:
        result = marks_by_rule(bug.guess.upper(), bug.hidden)
        starter.append(REPEATS, f"|{bug.hidden}|{bug.guess}|{result}|why|\n")
    assert str(bugs_of(starter)) == "✓ Known bugs: 12 of 12 caught"


@pytest.mark.parametrize("started", [0, 11])
def test_the_examples_that_pass_count_whatever_is_started(fresh, started):
    for unused in fresh.start_rules(started).root.glob("features/brief/[245]_*"):
        unused.unlink()
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    assert bugs_of(fresh).summary == "1 of 12 caught"


def test_code_that_is_written_only_for_the_first_rule_meets_the_known_bugs(fresh):
    fresh.replace(SCORER, 'mixed case."""', 'mixed case."""\n        self.hidden = hidden')
    first_rule = "if not set(guess.upper()) & set(self.hidden): return '.....'"
    fresh.replace(SCORER, "raise NotImpl", f"{first_rule}\n        raise NotImpl")
    assert bugs_of(fresh).summary == "0 of 12 caught"


def test_a_named_tuple_and_pytest_fail_count_too_and_a_gate_on_coverage_is_no_obstacle(starter):
    as_a_tuple = RIGHT["score from check, with a Counter"].replace(
        "@dataclass(frozen=True)\nclass Wordle:", "import typing\nclass Wordle(typing.NamedTuple):"
    )
    for unused in starter.solve(as_a_tuple).root.glob("features/brief/[25]_*"):
        unused.unlink()
    starter.replace("pyproject.toml", '"--tb=short"', '"--cov", "--cov-fail-under=100"')
    starter.write(
        "tests/test_ours.py",
        "import pytest\nfrom wordle_kata import Wordle\n"
        "def test_it(): Wordle('THOSE').check('there') == 'TH..E' or pytest.fail('no')",
    )
    run = starter.run_files()
    assert (run.problems, known_bugs(run).summary) == ([], "8 of 12 caught")


IN_A_DOCTEST = '''
def hint():
    """
    >>> Wordle("THOSE").check("there")
    'TH..E'
    """
'''
WITH_TWO_ASSERTS = """
from wordle_kata import Wordle
def test_it():
    try:
        assert Wordle("THOSE").check("there") == "TH..E"
    except AssertionError as error:
        raise ExceptionGroup("as Hypothesis raises it", [error, AssertionError()])
"""


@pytest.mark.parametrize(
    ("path", "test", "caught"),
    [
        (SCORER, IN_A_DOCTEST, 8),
        (
            SCORER,
            IN_A_DOCTEST.replace('")\n', '") == "TH..E" or 1 / 0\n').replace("'TH..E'", "True"),
            5,
        ),
        (SCORER, IN_A_DOCTEST.replace(">>> ", ">>> assert ").replace(")\n    '", ") == '"), 8),
        ("tests/test_ours.py", WITH_TWO_ASSERTS, 8),
    ],
    ids=["a doctest", "a doctest that crashes", "an assert in a doctest", "a group of errors"],
)
def test_other_ways_to_check_a_result_count_as_an_assert_does(solved, path, test, caught):
    for unused in solved.root.glob("features/brief/[25]_*"):
        unused.unlink()
    solved.replace("pyproject.toml", '"--tb=short"', '"--doctest-modules", "src", "tests"')
    solved.write(path, (RIGHT_SCORER if path == SCORER else "") + test)
    assert bugs_of(solved).summary == f"{caught} of 12 caught"


def test_a_test_that_imports_from_src_is_told_what_to_import(solved):
    solved.write("tests/test_ours.py", "from src.wordle_kata.scorer import Wordle\n")
    advice = "tests/test_ours.py:1  Import from wordle_kata, not from src.wordle_kata."
    assert first_failure(known_bugs(PytestRun())) == advice


@pytest.mark.usefixtures("measured_children")
def test_a_unit_test_counts_except_in_the_reference_and_a_crash_never_does(solved):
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
    caught_by = {bug.name: by for bug, by in bugs_of(solved).details}
    assert caught_by["repaints correct"] == "tests/test_ours.py::test_asserts"
    assert caught_by["correct comes too late"] == ""
    assert caught_by["never counts"] == f"ALTEN / alarm  {REPEATS}:18"
    (solved.root / "tools/dojo/src/dojo").mkdir(parents=True)
    assert str(bugs_of(solved)) == "✗ Known bugs: 5 of 12 caught"


def test_an_example_that_a_right_scorer_fails_is_named(starter):
    starter.solve(scorer_where(check="if self.hidden + guess == 'GROWNwrong': return '.....'"))
    starter.append(REPEATS, "| GROWN | wrong | ..... | oops |")
    said = first_failure(bugs_of(starter))
    assert said.startswith(f"With a right scorer in the place of yours, {REPEATS}:32 fails.")
    assert "got       w R O n g" in said


def test_a_unit_test_that_a_right_scorer_fails_is_named_and_odd_input_is_the_teams_own(starter):
    odd = "if len(guess) < 5: return 'short'\n        "
    starter.solve(scorer_where(check=f"{odd}if guess == 'erase': return 'e.a.E'"))
    starter.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\n"
        "def test_odd(): assert Wordle('ABIDE').check('era') == 'short'\n"
        "def test_pasted(): assert Wordle('ABIDE').check('erase') == 'e.a.E'",
    )
    said = first_failure(bugs_of(starter))
    assert "tests/test_ours.py::test_pasted fails." in said
    assert "assert '..a.E' == 'e.a.E'" in said


def test_every_helper_counts_whatever_its_name(starter):
    starter.solve("import os\n" + RIGHT_SCORER)
    starter.write("src/wordle_kata/word_list.py", "class WordleError:\n    def helper(): ...\n")
    starter.write("src/wordle_kata/cli.py", "for word in 'ab':\n    print(word)\n")
    starter.write("src/wordle_kata/broken.py", "def oops(:")
    starter.write("src/wordle_kata/test_it.py", "def test_it(): pass")
    code, ruff = code_of(starter)
    names = ["scorer.py", "picker.py", "broken.py", "cli.py", "word_list.py"]
    assert [source.name for source in code.details] == names
    assert code.summary == "39 lines in 5 files"
    assert {"scorer.py:1  `os` imported but unused", "cli.py:2  `print` found"} < {*ruff.details}


def test_a_ruff_that_fails_is_not_a_result_of_zero(solved, monkeypatch):
    monkeypatch.setattr("dojo.support.ruff.RUFF", "false")
    _, ruff = code_of(solved)
    assert (ruff.cannot_run, ruff.summary) == (True, "ruff ended with status 1.")


def test_code_that_cannot_be_read_or_is_huge_is_named(solved):
    solved.write("src/wordle_kata/data.py", "#" * 300_000)
    assert code_of(solved)[0].remarks[0].endswith("too large: src/wordle_kata/data.py.")
    solved.write(SCORER, "# Zoë".encode("latin-1"))
    assert code_of(solved)[0].summary.startswith(f"{SCORER} cannot be read")


def test_code_with_a_coding_line_is_shown_as_python_reads_it(solved):
    solved.write(SCORER, f"# coding: latin-1\n# Zoë\n{RIGHT_SCORER}".encode("latin-1"))
    code, ruff = code_of(solved)
    assert "# Zoë\n" in code.details[0].text
    assert not ruff.cannot_run
