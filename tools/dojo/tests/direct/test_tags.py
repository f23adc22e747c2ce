"""Which @todo tags are removed, and that nothing else in the file changes."""

import pytest
from prepared import run_of
from workspace import FIRST, TAG

from dojo.loop.tags import (
    next_to_start,
    passing_sections,
    remove_tags,
    sections_that_hide,
    without_tags,
)

OURS = "features/ours.feature"
THEN = "Then it is refused\n"


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("  @todo\n", ""),
        ("\t@todo \r\n", ""),
        ("  @todo @ours\n", "  @ours\n"),
        ("  @ours @todo\r\n", "  @ours\r\n"),
        ("@a@todo@b\n", "@a@b\n"),
        ("  @todo @todos @todo\n", "  @todos\n"),
        ("  @todo # after @todo lunch\n", "   # after @todo lunch\n"),
    ],
)
def test_only_the_tag_goes(line, rest):
    assert without_tags(f"@todo\n{line}Rule: @todo ", {2}) == f"@todo\n{rest}Rule: @todo "


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_keeps_its_encoding_and_its_line_ends(fresh, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    text = fresh.read(FIRST).replace("player", "spelåre")
    fresh.write(FIRST, saved(text))
    run = run_of(fresh, passing=1)
    assert len(remove_tags(run.spec, passing_sections(run))) == 1
    assert (fresh.root / FIRST).read_bytes() == saved(text.replace(TAG, "", 1))


def test_a_file_that_was_edited_during_the_run_is_left_alone(fresh):
    run = run_of(fresh, passing=1)
    fresh.replace(FIRST, ".....", "WRONG")
    edited = fresh.read(FIRST)
    assert remove_tags(run.spec, passing_sections(run)) == []
    assert fresh.read(FIRST) == edited


def test_a_scenario_passes_only_if_all_its_examples_do(fresh):
    assert len(passing_sections(run_of(fresh, passing=7))) == 3
    run = run_of(fresh, passing=8)
    assert len(remove_tags(run.spec, passing_sections(run))) == 4
    assert fresh.tags_left == 13


def started_next(workspace, failing):
    run = run_of(workspace, failing)
    part = next_to_start(run, run.spec.examples)
    return [section.name for section in sections_that_hide(run.spec, part)] if part else []


def test_the_next_rule_is_the_first_that_does_not_pass_and_all_its_scenarios_start(fresh):
    fresh.replace(FIRST, "  Rule:", f"Scenario: Started already\n{THEN}  Rule:")
    failing = ["Started already", "HEART / EARTH", "No word has the wanted length"]
    assert len(started_next(fresh, failing)) == 5
    assert started_next(fresh, []) == []


def test_a_tag_on_a_rule_still_works(fresh):
    failing = ["SIREN / AGREE", "SIEGE / JEWEL"]
    assert started_next(fresh.with_tags_on_the_rules(), failing) == [
        "The right place takes priority"
    ]
    assert len(passing_sections(run_of(fresh, failing))) == 9


def test_a_scenario_at_the_end_of_a_rule_merges_with_the_start_of_the_next_rule(fresh):
    fresh.start_rules(1).commit("The first rule")
    fresh.git("switch", "-c", "adds")
    fresh.replace(FIRST, '"....."\n', f'"....."\n\n    Scenario: Ours\n      {THEN}')
    fresh.commit("Add a scenario")
    fresh.git("switch", "main")
    fresh.start_rules(1).commit("The second rule")
    fresh.git("merge", "--no-edit", "adds")
    assert [example.is_todo for example in run_of(fresh).spec.examples[:4]] == [False] * 3 + [True]


def test_of_nested_tags_just_enough_go_to_show_a_failure(starter):
    scenarios = f"@todo\nScenario: A\n{THEN}@todo\nScenario: B\n{THEN}Scenario: C\n{THEN}"
    starter.write(OURS, f"@todo\nFeature: Ours\n{scenarios}")
    assert started_next(starter, ["A", "B"]) == ["Ours", "A"]
    assert started_next(starter, ["B"]) == ["Ours", "B"]
    assert started_next(starter, ["A", "C"]) == ["Ours", "A"]


def test_a_scenario_with_only_a_title_is_started_last_and_by_itself(starter):
    scenarios = f"@todo\nScenario: A\n{THEN}@todo\nScenario: B\n@todo\nScenario: C\n"
    starter.write(OURS, f"Feature: Ours\nRule: One\n{scenarios}")
    assert started_next(starter, ["A", "B", "C"]) == ["A"]
    assert started_next(starter, ["B", "C"]) == ["B"]
