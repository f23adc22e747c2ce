"""Which examples are the given ones, and which the team has added."""

import re

import pytest
from prepared import run_of
from workspace import FIRST, PICKING, REPEATS, first_failure

from dojo.spec.given import how_to_restore, integrity_outcome

CASE = "features/brief/2_letter_case.feature"


def integrity(run):
    return integrity_outcome(run.matches)


def test_a_deleted_file_does_not_pass_and_can_be_put_back(starter):
    (starter.root / PICKING).unlink()
    run = run_of(starter)
    assert (run.passed, run.total, integrity(run).summary) == (
        20,
        24,
        "4 given examples were removed",
    )
    starter.run("sh", "-c", how_to_restore(integrity(run).details[0].original).partition(": ")[2])
    assert integrity(run_of(starter)).passed


def test_a_given_row_that_is_made_easier_is_named(starter):
    starter.replace(REPEATS, "| SIREN  | AGREE | ..RE. ", "| SIREN  | SIREN | SIREN ")
    run = run_of(starter)
    assert (run.passed, run.total) == (24, 25)
    assert list(integrity(run).failures) == [f"Restore the given example {REPEATS}:19"]
    assert first_failure(integrity(run)).startswith('It was:\n  Given the hidden word is "SIREN"')
    advice = how_to_restore(integrity(run).details[0].original)
    assert re.fullmatch(f"Undo your edit.*{REPEATS}:19.\ngit restore .* make next.*", advice)


@pytest.mark.parametrize(("path", "result"), [(REPEATS, "..RE."), (FIRST, "ALe.t")])
def test_a_given_example_with_another_result_is_changed_and_not_added(starter, path, result):
    starter.replace(path, result, "WRONG")
    run = run_of(starter)
    assert (integrity(run).summary, run.added) == ("1 given example was changed", [])
    assert first_failure(integrity(run)).endswith('Then the result is "WRONG"')


def test_renaming_reordering_and_rewording_cost_nothing_and_rows_count_as_added(starter):
    starter.replace(REPEATS, "SIEGE has two Es", "two of them")
    starter.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n" * 7)
    (starter.root / REPEATS).rename(starter.root / "features/0_ours.feature")
    run = run_of(starter)
    assert (run.given_passed, len(run.added)) == (24, 7)


def test_two_given_examples_that_say_the_same_may_be_written_once(starter):
    rule = starter.read(CASE).partition("  Rule:")[2].replace("| ALTEN  | alert | ALe.t  |", "")
    starter.append(FIRST, f"  Rule:{rule}")
    (starter.root / CASE).unlink()
    run = run_of(starter)
    assert (len(run.spec.examples), run.passed, run.total, integrity(run).passed) == (
        23,
        24,
        24,
        True,
    )


def test_an_added_example_fails_under_its_own_name_and_a_given_one_under_its_rule(starter):
    starter.append(REPEATS, 'Scenario: Winning\nWhen I guess "x"\nThen it is refused')
    run = run_of(starter, failing=["Winning", "ALTEN / alarm"])
    headings = [heading.partition("  ")[2] for heading in run.explained(run.spec.examples)]
    assert headings == ["The right place takes priority", "Winning"]


def test_the_scenario_that_a_starter_without_examples_has_is_not_added(new_starter, tmp_path):
    bare = new_starter(tmp_path / "ours", "none")
    assert (len(run_of(bare).own), run_of(bare).added) == (1, [])
    bare.replace("features/check.feature", '"....."', '"WRONG"')
    assert len(run_of(bare).added) == 1


def test_of_equal_examples_the_given_one_is_in_its_own_file_and_has_a_copy_to_itself(starter):
    steps = 'Given the hidden word is "ALTEN"\nWhen I guess "alert"\nThen the result is "ALe.t"'
    starter.write("features/brief/0_ours.feature", f"Feature: Ours\nScenario: The same\n{steps}")
    assert [example.title for example in run_of(starter).added] == ["The same"]
    (starter.root / "features/brief/0_ours.feature").unlink()
    for path in FIRST, CASE:
        (starter.root / path).rename(starter.root / path.replace("_", "-"))
    assert run_of(starter).added == []


def test_a_second_example_with_another_result_does_not_change_the_given_one(starter):
    starter.append(REPEATS, "| SIEGE | JEWEL | WRONG | oops |\n")
    run = run_of(starter)
    assert (integrity(run).passed, len(run.added)) == (True, 1)
