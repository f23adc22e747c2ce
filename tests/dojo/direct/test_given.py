"""Which examples are the given ones, and which of those are solved or broken."""

import pytest
from prepared import run_of
from workspace import REPEATS, first_failure

from dojo.judge.spec_run import given_finding, how_to_restore, kept_finding

FIRST, CASE = "features/brief/1_check_a_guess.feature", "features/brief/2_letter_case.feature"
PICKING = "features/brief/5_pick_a_word.feature"


def test_a_deleted_file_does_not_pass_and_can_be_put_back(starter):
    (starter.root / PICKING).unlink()
    run = run_of(starter)
    assert (run.passed, run.total, kept_finding(run).summary) == (
        20,
        24,
        "4 given examples gone",
    )
    starter.run("sh", "-c", how_to_restore(run.missing[0].original).partition(": ")[2])
    assert kept_finding(run_of(starter)).passed


def test_a_given_row_that_is_made_easier_is_named(starter):
    starter.replace(REPEATS, "| SIREN  | AGREE | ..RE. ", "| SIREN  | SIREN | SIREN ")
    run = run_of(starter)
    assert (run.passed, run.total) == (24, 25)
    assert f'{REPEATS}:16 was:\n  Given the hidden word is "SIREN"' in first_failure(
        kept_finding(run)
    )
    assert how_to_restore(run.missing[0].original).endswith(f"{REPEATS}:16")


@pytest.mark.parametrize(("path", "result"), [(REPEATS, "..RE."), (FIRST, "ALe.t")])
def test_a_given_example_with_another_result_is_changed_and_not_added(starter, path, result):
    starter.replace(path, result, "WRONG")
    run = run_of(starter)
    assert (kept_finding(run).summary, run.added) == ("1 given example changed", [])
    assert first_failure(kept_finding(run)).endswith('Then the result is "WRONG"')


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
    assert (len(run.spec.examples), run.passed, run.total, run.missing) == (23, 24, 24, [])


def test_an_added_example_fails_under_its_own_name_and_a_given_one_under_its_rule(starter):
    starter.append(REPEATS, 'Scenario: Winning\nWhen I guess "x"\nThen it is refused')
    run = run_of(starter, failing=["Winning", "ALTEN / alarm"])
    headings = [heading.partition("  ")[2] for heading in run.explained(run.spec.examples)]
    assert headings == ["The right place takes priority", "Winning"]


def test_an_example_is_solved_only_with_all_those_above_it_in_its_file(starter):
    run = run_of(starter, failing=["ALTEN / boost", "SIREN / SIEGE"])
    assert run.solved == {"brief/1": 1, "brief/2": 5, "brief/3": 2, "brief/4": 5, "brief/5": 4}
    assert (run.broken, given_finding(run).summary) == ([], "21 of 24 pass")


def test_a_solved_example_that_fails_is_broken_and_stays_solved(starter):
    run = run_of(starter, failing=["ALTEN / boost", "SIREN / AGREE"], solved={"brief/1": 2})
    assert [example.words for example in run.broken] == ["ALTEN / boost"]
    assert run.solved["brief/1"] == 2
