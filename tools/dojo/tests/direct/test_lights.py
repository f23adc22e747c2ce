"""The light of a run, and what comes next. No code runs here."""

import shutil

import pytest
from prepared import CUT_SHORT, GREEN_TEST, RED_TEST, proofs, run_of
from workspace import FIRST, PICKING

from dojo.loop import screen
from dojo.loop.checklist import short_checklist, whole_checklist
from dojo.loop.log import Hindsight
from dojo.loop.next_step import what_next
from dojo.proof.result import Proof
from dojo.run.pass_or_fail import colour_of
from dojo.support.check_outcome import CheckOutcome, Status


def light(workspace, failing=(), passing=None, **others):
    return screen.light_line(run_of(workspace, failing, passing, **others))


@pytest.fixture
def shown(capsys):
    def shown(run, **hindsight):
        screen.show_run(run, Hindsight(**hindsight))
        return capsys.readouterr().out

    return shown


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
        ({"proofs": proofs(["score"])}, "Red: the proof fails. 24 of 24 examples pass."),
        (
            {"coverage": CheckOutcome("Coverage", Status.FAILED)},
            "Red: coverage is too low. 24 of 24 examples pass.",
        ),
        (CUT_SHORT, "Amber: the code or the tests cannot run."),
        ({"skipped_tests": 2}, "Green: 24 of 24 examples pass. 2 tests are skipped or xfailed."),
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
    assert what_next(run_of(bare)) == "Next: write a scenario or a unit test."
    assert light(bare, with_tests=False).startswith("Green")  # make spec runs no test


def test_a_selection_of_tests_alone_can_be_green(fresh):
    run = run_of(fresh, tests=GREEN_TEST, is_selection=True)
    run.outcomes.clear()
    assert colour_of(run) == "green"


def test_a_scenario_that_is_appended_to_a_file_is_started(fresh):
    fresh.start_rules(1).append(FIRST, 'Scenario: Ours\nWhen I guess "x"\nThen it is refused')
    assert light(fresh, ["Ours"]).startswith("Red: 1 example fails.")


def test_what_an_edit_broke_is_named(starter):
    run = run_of(starter, passing=20)
    one = run.failed[0]
    assert f"broke 1 example ({one.title}), and 3 others fail." in screen.light_line(run, [one])
    assert ", ... and 2 more). 20 of 24 pass." in screen.light_line(run, run.failed)
    assert f"broke 3 examples ({one.title}, ... and 2 more)" in screen.light_line(run, [one] * 3)


def test_next_is_the_first_of_what_cannot_run_is_missing_or_fails(fresh):
    def heading(failing, **others):
        run = run_of(fresh, ["SIEGE / JEWEL", *failing], **others)
        return what_next(run).removeprefix("Next: ").partition("\n")[0]

    both = {"tests": RED_TEST, "proofs": proofs(["check"])}
    assert heading([]).startswith("run make next.")
    fresh.start_rules(3)
    assert heading([]) == ""  # a green run shows no failing example
    assert heading([], proofs=proofs(["check"])) == "The proof: check is wrong"
    assert heading([], **both) == "tests/test_ours.py::test_it"
    assert heading(["ALTEN / boost"], **both).startswith(f"{FIRST}:24  A letter in the wrong place")
    (fresh.root / PICKING).unlink()
    assert heading(["ALTEN / boost"], **both) == f"Restore the given example {PICKING}:15"
    assert heading([], **CUT_SHORT) == "fix this error"


def test_the_checklist_tells_the_states_apart_without_colour(fresh):
    lines = whole_checklist(run_of(fresh.start_rules(2), ["ALTEN / boost", "ALTEN / alarm"]))
    assert "  ✓  1/1  A letter that is not in the word becomes a dot\n" in lines
    assert "  ✗  0/1  A letter in the wrong place becomes lowercase\n" in lines
    assert "  ·  1/2  to do: The right place takes priority\n" in lines
    assert len(lines.splitlines()) == 16


def test_the_short_checklist_has_the_feature_at_hand(fresh):
    def lines(last_red="", **how):
        return short_checklist(run_of(fresh, **how), last_red).splitlines()

    fresh.start_rules(4)
    assert lines(passing=8)[0] == "Repeated letters"
    assert lines(FIRST, passing=8)[0] == "Check a guess"
    assert lines() == []


def test_when_nothing_is_left_to_do_each_feature_has_one_line(starter, shown):
    said = shown(run_of(starter))
    assert said.startswith("  ✓   3/3  Check a guess\n  ✓   5/5  Letter case\n")
    assert "Refactor now. Then run make bugs" in said


def test_with_tags_left_on_a_solved_kata_make_next_comes_before_refactoring(fresh, shown):
    assert "examples pass.\nRun make next before you refactor." in shown(run_of(fresh))


def test_nobody_is_told_to_refactor_while_an_example_that_passed_before_fails(fresh, shown):
    run = run_of(fresh.start_rules(1), passing=1)
    assert "Refactor" in shown(run)
    assert "efactor" not in shown(run, lost=run.to_do[:2])


def test_the_reference_answer_is_not_told_to_refactor(starter, shown):
    (starter.root / "tools/dojo/src/dojo").mkdir(parents=True)
    assert shown(run_of(starter)).endswith("\nGreen: 24 of 24 examples pass.\n")


def test_coverage_is_shown_once_every_example_passes_or_if_it_is_too_low(fresh, shown):
    measured, too_low = (
        CheckOutcome("Coverage", s, "90%") for s in (Status.MEASURED, Status.FAILED)
    )
    fresh.start_rules(1)
    assert "Coverage" not in shown(run_of(fresh, passing=23, coverage=measured))
    assert "✗ Coverage: 90%" in shown(run_of(fresh, passing=23, coverage=too_low))
    assert "• Coverage: 90%" in shown(run_of(fresh, coverage=measured))


@pytest.mark.parametrize(("no_color", "start"), [("", "\x1b[32;1mGreen: "), ("1", "Green: ")])
def test_a_terminal_gets_colour_unless_told_otherwise(starter, monkeypatch, no_color, start):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert light(starter).startswith(start)


@pytest.mark.parametrize("status", [Status.PASSED, Status.MEASURED])
def test_the_loop_mentions_the_speed_only_if_it_is_slower_than_usual(starter, shown, status):
    proof = Proof("check", "right", speed=CheckOutcome("One check", status, "20 ms"))
    said = shown(run_of(starter, proofs=[proof]))
    assert ("One check: 20 ms" in said) == (status is Status.MEASURED)
