"""The log of runs, and the lights and letters that follow from it."""

import time

import pytest
from logs import logged, of_a_turn_that_ends
from workspace import FIRST, PICKER, SCORER

from dojo.loop import turn_lights
from dojo.loop.file_ids import read_file_ids
from dojo.loop.log import LOG, RunLine, TurnLine, append
from dojo.support.terminal import Colour
from dojo.team.rotation import read_rotation

COLOURS = {colour.letter: colour for colour in Colour}
FILES = {"T": ["tests/steps/checking.py"], "C": [SCORER], "B": [FIRST, SCORER], "": []}


def line_now(colour, *, lasts=0, under_watch=False):
    now = time.time()
    crew = read_rotation().crew
    return RunLine(now, now + lasts, under_watch, COLOURS[colour], read_file_ids(), crew=crew)


def log(starter, colour, edit="", **how):
    """Edit the files, log a run, and return the lights and the edits since the last turn."""
    for path in FILES[edit]:
        starter.append(path, "# an edit\n")
    append(line_now(colour, **how))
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
        ("tests/cases.txt", ""),
        ("src/wordle_kata/words.txt", ""),
        ("test_in_the_top_folder.py", ""),
        ("tests/.hidden.py", ""),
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


def test_a_switch_of_branch_after_a_plain_commit_is_no_edit(starter):
    starter.git("switch", "-c", "left")
    log(starter, "G", "C")
    starter.commit("Ours")
    starter.git("switch", "main")
    assert log(starter, "R") == ("G", "C")


def test_under_watch_a_quick_run_with_the_same_letter_replaces_the_previous_one(starter):
    assert log(starter, "A", "C", under_watch=True, lasts=-4) == ("A", "C")
    assert log(starter, "G", "C", under_watch=True) == ("G", "C")
    assert log(starter, "R", "T", under_watch=True, lasts=-6) == ("GR", "CT")
    assert log(starter, "R", "T", under_watch=True) == ("GRR", "CTT")
    assert log(starter, "G", "T") == ("GRRG", "CTTT")


def test_lines_count_in_the_order_in_which_their_runs_began(starter):
    starter.append(SCORER, "# an edit\n")
    slow = line_now("G")
    log(starter, "R", "T")
    append(slow)
    assert logged() == ("GR", "CT")


def test_a_run_of_watch_that_ends_after_the_turn_is_not_the_next_drivers(starter):
    starter.append(SCORER, "# an edit\n")
    of_watch = line_now("G", under_watch=True)
    of_the_turn = line_now("G")
    append(of_the_turn)
    starter.commit("The turn")
    append(TurnLine(time.time(), of_the_turn.time))
    append(of_watch)
    assert of_a_turn_that_ends(Colour.GREEN) == ("G", "-")


def test_a_turn_keeps_only_its_latest_lights(starter, monkeypatch):
    monkeypatch.setattr(turn_lights, "MOST_LIGHTS", 2)
    for colour in "ARG":
        log(starter, colour, "C")
    assert of_a_turn_that_ends(Colour.GREEN) == ("RG", "CC")


@pytest.mark.parametrize("damage", [b"\xff\x00{", b"[1]", b"null", b'{"time": 1, "kind": "x"}'])
def test_a_damaged_line_costs_no_other(starter, damage):
    starter.write(LOG, damage + b"\n")
    assert log(starter, "R", "T") == ("R", "T")


def test_a_log_that_cannot_be_written_stops_nothing(starter):
    starter.write("build", "a file")
    assert log(starter, "R", "T") == ("", "")


def test_with_features_none_the_one_given_example_is_the_first_edit(bare):
    bare.append("team.txt", "Dee\n")
    bare.commit("Add Dee")
    log(bare, "R")
    log(bare, "R")
    assert log(bare, "G", "C") == ("RG", "TC")


def test_that_example_is_no_edit_if_the_code_came_before_its_first_run(bare):
    assert log(bare, "G", "C") == ("G", "C")


def test_that_example_is_no_edit_in_a_clone_that_has_the_work_of_others(bare):
    bare.append(SCORER, "# their work\n")
    bare.commit("Their work")
    assert log(bare, "R") == ("", "")
