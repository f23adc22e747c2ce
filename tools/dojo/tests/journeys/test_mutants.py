"""mutmut itself, on a whole copy of a solution."""

import re
import sys

import pytest
from answers import ONE_FILE
from workspace import PROJECT, SCORER, first_failure

from dojo.checks.mutants import mutants as try_mutants

SMALL = """\
from functools import cache
from pathlib import Path

WORD = Path("words.txt").read_text()


class Wordle:
    def __init__(self, hidden):
        if len(hidden) != 5:
            raise ValueError(
                "two words of one length"
            )
        self.spare = 1

    def check(self, guess):
        return dots()


@cache
def dots():
    return WORD
"""


@pytest.fixture
def small(new_starter, tmp_path, monkeypatch):
    small = new_starter(tmp_path / "small", "none")
    small.write(SCORER, SMALL)
    small.write("words.txt", ".....")
    monkeypatch.chdir(small.root)
    return small


def mutants_of(workspace):
    return try_mutants(workspace.run_files())


@pytest.mark.parametrize("isolation", ["fork", "spawn"], ids=["as here", "as on Windows"])
def test_data_files_come_along_and_messages_are_not_mutated(small, isolation):
    small.append("pyproject.toml", f'process_isolation = "{isolation}"\n')
    small.replace(SCORER, "self.spare = 1", "self.spare = 1  # unused")
    mutants = mutants_of(small)
    assert str(mutants) == "• Mutants: 2 of 4 killed"
    [line] = mutants.details
    assert (line.place, len(line.changes)) == (f"{SCORER}:13", 2)
    assert mutants.remarks[0].startswith(
        "There are no mutants of Wordle.check in scorer.py and dots in scorer.py."
    )


def test_a_new_unit_test_kills_a_mutant_that_survived_the_last_run(small):
    assert mutants_of(small).summary == "2 of 4 killed"
    small.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\ndef test_it(): assert Wordle('ALTEN').spare == 1",
    )
    assert str(mutants_of(small)) == "✓ Mutants: 4 of 4 killed"


def test_the_examples_that_pass_kill_mutants_with_or_without_the_tag(fresh):
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    assert str(mutants_of(fresh)) == "✓ Mutants: 1 of 1 killed"  # no empty function counts
    with_tags = mutants_of(fresh.solve()).summary
    assert mutants_of(fresh.start_all()).summary == with_tags


def test_a_mutant_without_a_verdict_counts_in_the_total(small):
    small.append(SCORER, "\n\ndef twice(word):\n    return word * 2\n")
    small.write(
        "tests/test_ours.py",
        "import pytest\nfrom wordle_kata.scorer import twice\n"
        "@pytest.mark.parametrize('word, both', zip(['a'], ['aa']))\n"
        "def test_it(word, both): assert twice(word) == both",
    )
    mutants = mutants_of(small)
    assert str(mutants) == "• Mutants: 2 of 6 killed"
    assert "again" not in mutants.remarks[-1]
    assert "no verdict on some mutants of twice in scorer.py" in mutants.remarks[-1]


WITH_A_CACHE = """\
from functools import cache

has_no_module = cache("".upper)


def dots():
    return "." * 5


class Wordle:
    def __init__(self, hidden): ...

    def check(self, guess):
        return marks()


@cache
def marks():
    return dots()
"""


def test_a_cache_hides_no_mutant_from_the_tests(small):
    small.write(SCORER, WITH_A_CACHE)
    small.write(  # it runs first, and fills the cache without checking anything
        "tests/a/test_ours.py", "from wordle_kata.scorer import marks\ndef test_it(): marks()"
    )
    assert str(mutants_of(small)) == "✓ Mutants: 3 of 3 killed"


HARD_TO_JUDGE = """\
def _dot():
    return "."


DOT = _dot()


class Wordle:
    def __init__(self, hidden): ...

    def check(self, guess):
        marks = ""
        while marks != DOT * 5:
            marks += DOT
        return marks
"""


def test_a_mutant_that_hangs_is_caught_and_code_that_runs_only_at_import_is_not_judged(small):
    small.append("pyproject.toml", "timeout_multiplier = 1.0\n")
    small.write(SCORER, HARD_TO_JUDGE)
    mutants = mutants_of(small)
    assert "timeout" in small.run(sys.executable, "-m", "mutmut", "results").stdout
    assert (mutants.passed, mutants.details) == (True, [])
    assert "mutmut cannot judge _dot in scorer.py" in mutants.remarks[0]


def test_the_mutants_of_an_empty_function_are_left_out_with_a_remark(small):
    small.append(SCORER, "\n\ndef later(length=5):\n    raise NotImplementedError\n")
    mutants = mutants_of(small)
    assert str(mutants) == "• Mutants: 2 of 4 killed"
    assert "The mutants of later in scorer.py are not counted" in mutants.remarks[-1]


def test_a_crash_of_mutmut_is_not_a_result_of_zero(small, capfd):
    small.write(SCORER, ONE_FILE)
    small.replace("pyproject.toml", "do_not_mutate_patterns = [", "do_not_mutate_patterns = ['(', ")
    mutants = mutants_of(small)
    assert mutants.cannot_run
    assert first_failure(mutants).startswith("mutmut failed.")
    assert "unterminated subpattern" in capfd.readouterr().err


def test_here_the_features_alone_kill_the_scorers_mutants_and_none_may_be_left_out(project):
    project.replace(
        "pyproject.toml", 'do_not_mutate = ["*/cli/arguments.py"]', 'only_mutate = ["*/scorer.py"]'
    )
    project.replace("pyproject.toml", ', "tests/unit"', "")
    project.append(SCORER, "\n\ndef nothing_to_change() -> None:\n    pass\n")
    said = project.with_tools(PROJECT / ".venv").make("mutate", green=False)
    assert "no mutants of nothing_to_change in scorer.py." in said
    assert re.search(r"✗ Mutants: (\d\d+) of \1 killed", said)
