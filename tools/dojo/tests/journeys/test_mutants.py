"""mutmut itself, on a whole copy of a solution."""

import re

import pytest
from answers import ONE_FILE
from workspace import PROJECT, SCORER, first_failure

from dojo.judge.judge import Check

MUTANTS = Check.EXAMPLES | Check.TESTS | Check.MUTANTS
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
def small(new_starter, tmp_path):
    small = new_starter(tmp_path / "small", "none")
    small.write(SCORER, SMALL)
    small.write("words.txt", ".....")
    return small


@pytest.mark.parametrize("isolation", ["fork", "spawn"], ids=["as here", "as on Windows"])
def test_data_files_come_along_and_messages_are_not_mutated(small, isolation):
    small.append("pyproject.toml", f'process_isolation = "{isolation}"\n')
    small.replace(SCORER, "self.spare = 1", "self.spare = 1  # unused")
    mutants = small.judge(MUTANTS).mutants
    assert str(mutants) == "• Mutants: 2 of 4 killed"
    [line] = mutants.details
    assert (line.place, len(line.changes)) == (f"{SCORER}:13", 2)
    assert mutants.remarks[0].startswith(
        "There are no mutants of Wordle.check in scorer.py and dots in scorer.py."
    )


def test_a_new_unit_test_kills_a_mutant_that_survived_the_last_run(small):
    assert small.judge(MUTANTS).mutants.summary == "2 of 4 killed"
    small.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\ndef test_it(): assert Wordle('ALTEN').spare == 1",
    )
    assert str(small.judge(MUTANTS).mutants) == "✓ Mutants: 4 of 4 killed"


def test_only_started_examples_kill_mutants_unless_all_pass(fresh):
    fresh.start_rules(1).replace(SCORER, "raise NotImplementedError", 'return "....."')
    assert (
        str(fresh.judge(MUTANTS).mutants) == "✓ Mutants: 1 of 1 killed"
    )  # no empty function counts
    with_tags = fresh.solve().judge(MUTANTS).mutants.summary
    assert fresh.start_all().judge(MUTANTS).mutants.summary == with_tags


def test_a_crash_of_mutmut_is_not_a_result_of_zero(small):
    small.write(SCORER, ONE_FILE)
    small.replace("pyproject.toml", "do_not_mutate_patterns = [", "do_not_mutate_patterns = ['(', ")
    mutants = small.judge(MUTANTS).mutants
    assert mutants.cannot_run
    assert re.match(r"(?s)mutmut failed\..*unterminated subpattern", first_failure(mutants))


def test_here_the_features_alone_kill_the_scorers_mutants_and_none_may_be_left_out(project):
    project.replace("pyproject.toml", ', "*/picker.py", "*/words.py"', "")
    project.replace("pyproject.toml", ', "tests/unit"', "")
    project.append(SCORER, "\n\ndef nothing_to_change() -> None:\n    pass\n")
    for name in "picker", "words":
        project.replace(
            "pyproject.toml", '"src/dojo",', f'"src/dojo", "src/wordle_kata/{name}.py",'
        )
    said = project.with_tools(PROJECT / ".venv").make("mutate", green=False)
    assert "no mutants of nothing_to_change in scorer.py." in said
    assert re.search(r"✗ Mutants: (\d\d+) of \1 killed", said)
