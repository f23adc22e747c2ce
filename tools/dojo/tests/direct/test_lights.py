"""The light of a run, and what comes next. No code runs here."""

import shutil
from dataclasses import replace

import pytest
from prepared import GREEN_PROOF, GREEN_TEST, RED_PROOF, RED_TEST, evidence_of, run_of
from workspace import FIRST, REPEATS, TAG

from dojo.judge.evidence import Evidence
from dojo.support.finding import Finding, Status
from dojo.judge.light import colour_of
from dojo.loop import display
from dojo.loop.checklist import short_checklist, whole_checklist

PICKING = "features/brief/5_pick_a_word.feature"


def light(workspace, failing=(), passing=None, **others):
    return display.light_line(evidence_of(run_of(workspace, failing, passing), **others))


@pytest.mark.parametrize(
    ("started", "passing", "line"),
    [
        (0, 0, "Red: nothing is started. 0 of 24 examples pass."),
        (0, 23, "Red: nothing is started. 23 of 24 examples pass."),
        (0, 24, "Green: 24 of 24 examples pass."),
        (1, 0, "Red: 1 example fails. 0 of 24 pass."),
        (3, 2, "Red: 1 example fails. 2 of 24 pass."),
        (4, 3, "Red: 5 examples fail. 3 of 24 pass."),
        (3, 8, "Green: 8 of 24 examples pass, and 16 are to do."),
        (1, 23, "Green: 23 of 24 examples pass, and 1 is to do."),
        (11, 23, "Red: 1 example fails. 23 of 24 pass."),
        (11, 24, "Green: 24 of 24 examples pass."),
    ],
)
def test_only_a_started_example_must_pass(fresh, started, passing, line):
    assert light(fresh.start_rules(started), passing=passing) == line


@pytest.mark.parametrize(
    ("others", "line"),
    [
        ({"tests": RED_TEST}, "Red: 1 test fails. 24 of 24 examples pass."),
        ({"proofs": RED_PROOF}, "Red: the proof fails. 24 of 24 examples pass."),
        (
            {"proofs": GREEN_PROOF | {"score": RED_PROOF["check"]}},
            "Red: the proof fails. 24 of 24 examples pass.",
        ),
        (
            {"coverage": Finding("Coverage", Status.FAILED)},
            "Red: coverage is too low. 24 of 24 examples pass.",
        ),
        ({"tests": Finding.stopped("Tests", "why")}, "Amber: the tests cannot run."),
        (
            {"given_examples": Finding.stopped("Examples", "why")},
            "Amber: the code or the features cannot run.",
        ),
        (
            {"added_examples": Finding.stopped("Examples", "why")},
            "Amber: the examples that you wrote cannot run.",
        ),
        ({"skipped_tests": 2}, "Green: 24 of 24 examples pass. 2 tests are skipped."),
    ],
)
def test_the_other_checks_have_a_say(starter, others, line):
    assert light(starter, **others) == line


@pytest.mark.parametrize("started", [0, 1, 11])
def test_a_deleted_example_is_red_even_if_it_was_to_do(fresh, started):
    (fresh.start_rules(started).root / PICKING).unlink()
    assert light(fresh) == "Red: 4 given examples were removed. 20 of 24 examples pass."


def test_an_example_of_the_team_counts_unless_it_has_the_tag(fresh):
    scenario = 'Scenario: Ours\nWhen I guess "x"\nThen it is refused'
    fresh.start_rules(1).write("features/ours.feature", f"Feature: Ours\n{scenario}")
    assert light(fresh, ["Ours"]) == "Red: 1 example fails. 24 of 25 pass."
    fresh.write("features/ours.feature", f"@todo\nFeature: Ours\n{scenario}")
    assert light(fresh, ["Ours"]) == "Green: 24 of 25 examples pass, and 1 is to do."


def test_an_example_of_the_team_does_not_start_the_kata(fresh):
    fresh.write("features/ours.feature", "Feature: A\nScenario: B\nThen it is refused")
    assert light(fresh, ["ALTEN / spiro"]).startswith("Red: nothing is started.")


def test_without_given_examples_a_test_or_an_example_without_the_tag_is_a_start(
    new_starter, tmp_path
):
    bare = new_starter(tmp_path / "ours", "none")
    assert light(bare).startswith("Green: all that you wrote passes (1 example).")
    bare.replace("features/check.feature", "Feature:", "@todo\nFeature:")
    assert light(bare) == "Red: nothing is started. 1 of 1 examples pass."
    assert light(bare, tests=GREEN_TEST).startswith(
        "Green: all that you wrote passes (1 example and"
    )
    shutil.rmtree(bare.root / "features")
    assert light(bare) == "Red: nothing is started."
    assert display.what_next(evidence_of(run_of(bare))) == "Next: write a scenario or a unit test."
    assert light(bare, tests=Finding("Tests")).startswith("Green")  # make spec runs no test


@pytest.mark.parametrize(
    ("selected", "failing", "colour"),
    [
        (FIRST, ["ALTEN / boost"], "green"),  # it is to do, and another is started
        (FIRST, ["ALTEN / spiro"], "red"),
        (REPEATS, ["ALTEN / alarm"], "red"),  # none is started, so they all count
        (REPEATS, [], "green"),
        ("nothing", [], "red"),
    ],
)
def test_a_selection_respects_the_tags(fresh, selected, failing, colour):
    run = run_of(fresh.start_rules(1), failing)
    outcomes = {place: outcome for place, outcome in run.outcomes.items() if selected in place}
    assert colour_of(evidence_of(replace(run, outcomes=outcomes, is_partial=True))) == colour


def test_a_selection_of_tests_alone_can_be_green(fresh):
    run = replace(run_of(fresh), outcomes={}, is_partial=True)
    assert colour_of(evidence_of(run, tests=GREEN_TEST)) == "green"


def test_what_an_edit_broke_is_named(starter):
    found = evidence_of(run_of(starter, passing=20))
    one, *_ = failing = found.run.failing(found.run.started)
    assert f"this broke 1 example ({one.title}), and 3 others fail." in display.light_line(
        found, [one]
    )
    assert ", ... and 2 more). 20 of 24 pass." in display.light_line(found, failing)


def test_next_is_the_first_of_what_cannot_run_is_missing_or_fails(fresh):
    def heading(failing, **others):
        found = evidence_of(run_of(fresh, ["SIEGE / JEWEL", *failing]), **others)
        return display.what_next(found).removeprefix("Next: ").partition("\n")[0]

    both = {"tests": RED_TEST, "proofs": RED_PROOF}
    assert heading([]).startswith("run make next.")
    fresh.start_rules(3)
    assert heading([]) == ""  # a green run shows no failing example
    assert heading([], proofs=RED_PROOF) == "The proof: check"
    assert heading([], **both) == "tests/test_ours.py::test_it"
    assert heading(["ALTEN / boost"], **both).startswith(f"{FIRST}:19  A letter in the wrong place")
    (fresh.root / PICKING).unlink()
    assert heading(["ALTEN / boost"], **both) == "Restore the given example"
    assert heading([], tests=Finding.stopped("Tests", "why")) == "fix this error"


def test_the_checklist_tells_the_states_apart_without_colour(fresh):
    lines = whole_checklist(run_of(fresh.start_rules(2), ["ALTEN / boost", "ALTEN / alarm"]))
    assert "  ✓  1/1  A letter that is not in the word becomes a dot\n" in lines
    assert "  ✗  0/1  A letter in the wrong place becomes lowercase\n" in lines
    assert "  ·  1/2  to do: The right place takes priority\n" in lines
    assert len(lines.splitlines()) == 16


def test_the_short_checklist_has_the_feature_at_hand_and_a_few_other_failures(fresh):
    def lines(last_red="", **how):
        return short_checklist(run_of(fresh, **how), last_red).splitlines()

    fresh.start_rules(4)
    assert lines(passing=8)[0] == "Repeated letters"
    assert lines(FIRST, passing=8)[0] == "Check a guess"
    assert lines() == []
    fresh.replace(PICKING, TAG, "")
    assert lines(REPEATS, passing=1)[4:] == [
        "In other features",
        "  ✗  0/5  The case of the guess and of the hidden word makes no difference",
        "  ✗  0/2  Any word that fits can be picked",
    ]


def test_a_failure_of_the_proof_says_what_the_proof_is(starter):
    said = display.what_next(evidence_of(run_of(starter), proofs=RED_PROOF))
    assert said.startswith("Next: The proof: check\n  no\n  The proof tries your code on many")


@pytest.mark.parametrize(("no_color", "start"), [("", "\x1b[32;1mGreen: "), ("1", "Green: ")])
def test_a_terminal_gets_colour_unless_told_otherwise(starter, monkeypatch, no_color, start):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert light(starter).startswith(start)


def test_the_loop_mentions_the_speed_only_if_it_is_slower_than_usual():
    usual, slow = (Finding("One check", s, "20 ms") for s in (Status.PASSED, Status.MEASURED))
    assert display.other_results(Evidence(speed=usual)) == ""
    assert display.other_results(Evidence(speed=slow)) == "• One check: 20 ms"
