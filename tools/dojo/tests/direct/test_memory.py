"""The list of runs that a clone keeps, and what counts as an edit."""

import json
from dataclasses import replace

import pytest
from workspace import FIRST, PICKER, SCORER

from dojo.loop import memory as memory_module
from dojo.loop.edits import read_versions
from dojo.loop.memory import MEMORY, recall
from dojo.support.colour import Colour

COLOURS = {colour.letter: colour for colour in Colour}
FILES = {"T": ["tests/steps/checking.py"], "C": [SCORER], "B": [FIRST, SCORER], "": []}


def logged():
    runs = recall().runs
    return "".join(run.colour.letter for run in runs), "".join(run.edit for run in runs)


def log(starter, colour, edit="", *, seconds_later=0, under_watch=False):
    """Edit the files, log a run, and return the lights and the edits of the list."""
    for path in FILES[edit]:
        starter.append(path, "# an edit\n")
    memory = recall()
    memory.runs = [replace(run, ended=run.ended - seconds_later) for run in memory.runs]
    memory.log(COLOURS[colour], read_versions(), under_watch=under_watch)
    memory.save()
    return logged()


def test_a_run_is_logged_with_what_was_edited_and_only_if_something_was(starter):
    assert log(starter, "R") == ("", "")
    for colour, edit in zip("RGGAG", ["T", "C", "", "B", "C"]):
        log(starter, colour, edit)
    assert logged() == ("RGAG", "TCBC")


@pytest.mark.parametrize(
    ("path", "edit"),
    [
        ("features/new.feature", "T"),
        ("tests/unit/helper.py", "T"),
        ("conftest.py", "T"),
        ("src/wordle_kata/test_scorer.py", "T"),
        ("src/wordle_kata/märken.py", "C"),
        ("tests/cases.txt", "T"),
        ("src/wordle_kata/words.txt", "C"),
        ("scratch.py", ""),
        ("mutants/src/wordle_kata/scorer.py", ""),
        ("README.md", ""),
    ],
)
def test_a_new_or_deleted_file_is_an_edit_of_its_kind(starter, path, edit):
    starter.write(path, "# new")
    assert log(starter, "G")[1] == edit
    (starter.root / path).unlink()
    assert log(starter, "G")[1] == edit * 2


def test_a_new_branch_an_amend_and_a_pull_lose_nothing_and_are_no_edit(starter):
    starter.git("switch", "-c", "theirs")
    starter.append(PICKER, "# their work\n")
    starter.commit("Their work")
    starter.git("switch", "main")
    log(starter, "R", "T")
    starter.git("switch", "-c", "left")
    starter.commit("Ours")
    starter.git("commit", "--amend", "-m", "Better")
    starter.git("rebase", "theirs")
    assert log(starter, "G") == ("R", "T")
    starter.append(PICKER, "# our work\n")
    assert log(starter, "G") == ("RG", "TC")


def test_an_edit_on_top_of_a_pull_counts_and_so_does_going_back_to_head(starter):
    log(starter, "G")
    starter.append(SCORER, "# pulled\n")
    starter.commit("Pulled")
    assert log(starter, "R", "C") == ("R", "C")
    starter.git("restore", SCORER)
    assert log(starter, "G") == ("RG", "CC")


def test_line_ends_that_git_converts_are_no_edit(starter):
    starter.git("config", "core.autocrlf", "true")
    starter.write(SCORER, starter.read(SCORER).replace("\n", "\r\n"))
    assert log(starter, "R") == ("", "")


def test_under_watch_a_quick_run_with_the_same_letter_replaces_the_previous_one(starter):
    assert log(starter, "A", "C", under_watch=True) == ("A", "C")
    assert log(starter, "G", "C", under_watch=True, seconds_later=4) == ("G", "C")
    assert log(starter, "R", "T", under_watch=True) == ("GR", "CT")
    assert log(starter, "R", "T", under_watch=True, seconds_later=6) == ("GRR", "CTT")
    assert log(starter, "G", "T") == ("GRRG", "CTTT")


def test_a_run_that_ends_after_a_later_one_is_not_logged(starter):
    earlier = read_versions()
    log(starter, "R", "T")
    memory = recall()
    memory.log(Colour.GREEN, earlier)
    assert memory == recall()


def test_only_the_latest_runs_are_kept(starter, monkeypatch):
    monkeypatch.setattr(memory_module, "MOST_RUNS", 2)
    assert [log(starter, colour, "C")[0] for colour in "ARG"] == ["A", "AR", "RG"]


OF_VERSION_3 = {"main": {"branch": "main", "turn": "", "solved": {"brief/1": 3}, "lights": "RG"}}


@pytest.mark.parametrize("content", [b"", b"\xff\x00{", "[1]", "null", json.dumps(OF_VERSION_3)])
def test_a_memory_that_cannot_be_read_is_ignored(starter, content):
    starter.write(MEMORY, content)
    assert log(starter, "R", "T") == ("R", "T")


@pytest.mark.parametrize(("old", "new"), [('"red"', '"R\\nX: y"'), ('"T"', "7"), ('"time"', '"t"')])
def test_a_damaged_memory_is_ignored(starter, old, new):
    log(starter, "R", "T")
    starter.replace(MEMORY, old, new)
    assert logged() == ("", "")


def test_a_memory_that_cannot_be_written_stops_nothing(starter):
    starter.write("build", "a file")
    assert log(starter, "R", "T") == ("", "")
