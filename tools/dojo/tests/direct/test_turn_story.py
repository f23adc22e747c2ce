"""A turn has only its own lights, and names its rule, on one laptop and on two."""

import time

import pytest
from answers import HALF_RIGHT_SCORER
from logs import logged
from test_log import log
from workspace import FIRST, PICKER, SCORER

from dojo.loop.log import LOG

DOT = "A letter that is not in the word becomes a dot"
LOWERCASE = "A letter in the wrong place becomes lowercase"
PRIORITY = "The right place takes priority"
CREWS = "[left]\nAnn\n[right]\nBo"


def turn_elsewhere(starter, crew="", seconds=2):
    """Commit a turn of which this laptop's log knows nothing, so many seconds from now."""
    message = f"Theirs\n\n{f'Kata-Crew: {crew}' * bool(crew)}\nKata-Examples: 1/2"
    starter.git(
        *["commit", "--allow-empty", "-m", message, f"--date=@{int(time.time()) + seconds} +0000"]
    )


def age_the_log(starter):
    """Make each run so far a minute older."""
    lines = starter.read(LOG).splitlines()
    times = [line.partition('"time": ')[2].partition(",")[0] for line in lines]
    older = [line.replace(old, str(float(old) - 60), 1) for line, old in zip(lines, times)]
    starter.write(LOG, "\n".join([*older, ""]))


@pytest.fixture
def crews(starter):
    starter.write("team.txt", CREWS)
    starter.commit("Split")
    starter.git("switch", "-c", "left")
    return starter


@pytest.mark.parametrize("roster", [CREWS, "Ann\nBo"], ids=["crews stay", "crews are deleted"])
def test_the_runs_of_a_crew_are_not_those_of_the_turn_after_the_join(crews, roster):
    log(crews, "R", "T")
    log(crews, "G", "C")
    crews.commit("A plain commit")
    assert logged() == ("RG", "TC")
    crews.git("switch", "main")
    crews.git("merge", "--no-ff", "--no-edit", "left")
    crews.write("team.txt", roster)
    assert log(crews, "R", "C") == ("R", "C")


def test_a_run_before_a_turn_on_another_laptop_is_left_out(starter):
    log(starter, "R", "T")
    starter.git("restore", ".")
    age_the_log(starter)
    turn_elsewhere(starter, seconds=-30)
    assert log(starter, "G", "C") == ("G", "C")


def test_a_late_pull_of_an_earlier_turn_loses_no_light(starter):
    log(starter, "R", "T")
    turn_elsewhere(starter, seconds=-30)
    assert log(starter, "G", "C") == ("RG", "TC")


@pytest.mark.parametrize("crew", ["", "right"])
def test_a_merge_of_main_loses_no_light(crews, crew):
    log(crews, "R", "T")
    crews.commit("A plain commit")
    crews.git("switch", "main")
    crews.append(PICKER, "# theirs\n")
    crews.git("add", PICKER)
    turn_elsewhere(crews, crew)
    crews.git("switch", "left")
    crews.git("merge", "--no-edit", "main")
    assert log(crews, "G", "C") == ("RG", "TC")


def test_a_run_before_the_last_turn_of_the_whole_team_is_no_crews(crews):
    crews.git("switch", "main")
    log(crews, "R", "T")
    crews.git("restore", ".")
    turn_elsewhere(crews)
    crews.git("switch", "-C", "left")
    assert log(crews, "G", "C") == ("G", "C")


@pytest.mark.parametrize("seconds", [-90, -30], ids=["made before the run", "made after it"])
def test_with_features_none_the_first_red_light_is_only_the_first_turns(bare, seconds):
    log(bare, "R")
    age_the_log(bare)
    bare.append(SCORER, "# theirs\n")
    bare.git("add", SCORER)
    turn_elsewhere(bare, seconds=seconds)
    assert log(bare, "G", "C") == ("G", "C")


@pytest.fixture
def subject(dojo):
    """Return a function that ends the turn, and returns its subject as the record has it."""

    def subject(*arguments):
        said = dojo("turn", *arguments)
        title = [line for line in dojo("team").splitlines() if line.startswith("Turn ")][-1]
        assert title.partition(": ")[2] in said
        return title.partition(": ")[2]

    return subject


def test_a_turn_is_named_after_the_rule_that_it_last_made_green_or_else_the_red_one(
    fresh, dojo, subject
):
    dojo("next")
    assert subject() == DOT
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    dojo("next")
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    dojo("next")
    assert subject() == LOWERCASE
    fresh.append(SCORER, "def oops(:")
    assert subject() == PRIORITY
    assert subject("--note=Ours") == "Ours"


def test_a_turn_without_a_rule_keeps_its_count(fresh, dojo, subject):
    fresh.start_rules(1).write(SCORER, HALF_RIGHT_SCORER)
    assert subject() == ""
    assert fresh.git("log", "-1", "--format=%s") == "9 of 24 examples pass"


def test_a_rule_that_gets_its_tag_back_was_not_made_green(fresh, dojo, subject):
    dojo("next")
    fresh.git("restore", FIRST)
    assert subject() == ""


def test_the_next_laptop_names_the_rule_although_it_never_saw_it_red(
    fresh, dojo, subject, tmp_path, monkeypatch
):
    dojo("next")
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    dojo("next")
    assert subject() == DOT
    other = fresh.clone(tmp_path / "other")
    monkeypatch.chdir(other.root)
    other.write(SCORER, HALF_RIGHT_SCORER)
    assert subject() == LOWERCASE


def test_a_rule_that_a_slip_broke_for_a_moment_is_not_what_the_turn_worked_on(fresh, dojo, subject):
    dojo("next")
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    assert subject() == DOT
    dojo("next")
    fresh.replace(SCORER, 'return "....."', "return dots")
    assert "this broke 1 example" in dojo("next", status=1)
    fresh.replace(SCORER, "return dots", 'return "." * 5')
    assert subject() == LOWERCASE


def test_a_turn_that_only_breaks_a_rule_names_that_rule(fresh, dojo, subject):
    dojo("next")
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    subject()
    fresh.replace(SCORER, 'return "....."', "return dots")
    assert subject() == DOT


def test_a_red_rule_is_not_forgotten_after_an_amber_turn(fresh, dojo, subject):
    dojo("next")
    subject()
    fresh.replace(SCORER, "raise NotImplementedError", 'return ".....')
    subject()
    fresh.replace(SCORER, 'return ".....', 'return "....."')
    assert subject() == DOT


def test_a_red_rule_is_not_forgotten_after_a_plain_commit(fresh, dojo, subject):
    dojo("next")
    subject()
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    fresh.commit("Return dots")
    assert subject() == DOT


def test_after_an_amber_turn_the_rule_is_the_one_that_it_left_red(fresh, dojo, subject):
    dojo("next")
    subject()
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    dojo("next")
    fresh.append(SCORER, "def oops(:")
    assert subject() == DOT
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    assert subject() == LOWERCASE


def test_a_rule_that_another_laptop_has_made_green_is_not_this_turns(fresh, dojo, subject):
    dojo("next")
    subject()
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    fresh.git("add", SCORER)
    turn_elsewhere(fresh, seconds=0)
    fresh.append(SCORER, "# tidied\n")
    assert subject() == ""


def test_to_undo_a_change_to_a_given_example_is_no_work_on_its_rule(fresh, dojo, subject):
    dojo("next")
    fresh.replace(SCORER, "raise NotImplementedError", 'return "....."')
    subject()
    fresh.replace(FIRST, '"....."', '"....x"')
    dojo("next", status=1)
    fresh.git("restore", FIRST)
    assert subject() == ""
