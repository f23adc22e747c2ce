import re

import pytest

PAGE = "docs/team-organization.md"
MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
ANN, BO = "Ann Test <ann@example.test>", "Bo Test <bo@example.test>"


def record(starter):
    team = starter.dojo("team")
    assert team.returncode == 0, team.stdout
    return re.sub(r"  +", " | ", team.stdout)


def test_a_history_with_no_turns_says_so(starter):
    assert record(starter).startswith("No turns or commits are recorded.")
    starter.commit(f"Pair on it\n\nco-authored-by: {BO}", author=ANN)
    said = record(starter)
    assert said.startswith("No turns are recorded.")
    assert "Ann Test | 0 | 0 | 1 | 0\nBo Test | 0 | 0 | 0 | 1\n" in said
    assert "| Ann Test | Bo Test | Pair on it" in said


def test_what_mob_sh_does_not_record_is_unknown(starter):
    starter.commit(
        f"{MOB_NEXT}\n\nlastFile:x", author=ANN, GIT_AUTHOR_DATE="2020-02-02T10:00+01:00"
    )
    starter.commit(MOB_NEXT, author=BO)
    starter.commit("mob next steps", author=BO)
    said = record(starter)
    assert "2 turns by at least 2 people. No turn is known to have finished the spec." in said
    assert "Ann Test | 1 | unknown | 0 | 0\nBo Test | 1 | unknown | 1 | 0\n" in said
    assert "1 | 2020-02-02 10:00 +0100 | Ann Test | unknown | unknown | unknown | mob next" in said


def test_mailmap_joins_authors_and_co_authors(starter):
    starter.write(".mailmap", f"{ANN} <laptop@example.test>\n")
    starter.commit(
        f"One\n\nCo-authored-by: {BO}\nKata-Examples: 1/2", author="a <laptop@example.test>"
    )
    starter.commit("Two\n\nCo-authored-by: A <laptop@example.test>\nKata-Examples: 3/2", author=BO)
    said = record(starter)
    assert "Ann Test | 1 | 1\nBo Test | 1 | 1\n\n" in said
    assert "Bo Test | Ann Test | unknown | unknown | Two" in said


def test_someone_who_adds_an_address_stays_one_person_and_namesakes_stay_two(starter):
    starter.dojo("turn")
    starter.write("team.txt", f"{ANN}\nCy <cy@example.test>\nAnn Test <other@example.test>")
    starter.dojo("turn")
    said = record(starter)
    assert "\nCy | 1 | 1\n" in said
    assert "\nAnn Test (other@example.test) | 0 | 1\n" in said
    assert "kata.invalid" not in said


def test_a_spec_that_was_finished_and_then_broken_is_not_shown_as_finished(starter):
    starter.commit("One\n\nKata-Examples: 2/2")
    starter.commit("Two\n\nKata-Examples: 1/2")
    assert "Turn 1 finished the spec (2 examples). The last turn's result is red." in record(
        starter
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_marked_section_is_written_and_subjects_stay_text(starter, encoding):
    before, after = "# Ours é\r\n\r\n<!-- record:start -->", "<!-- record:end -->\r\nMore  \r\n"
    starter.write(PAGE, f"{before}old{after}".encode(encoding))
    starter.commit("<!-- record:end --> a|b *c*\n\nKata-Examples: 1/2")
    record(starter)
    once = (starter.root / PAGE).read_bytes()
    record(starter)
    assert (starter.root / PAGE).read_bytes() == once
    assert once.startswith(before.encode(encoding))
    assert once.decode(encoding).endswith(f"\\<!-- record:end --\\> a\\|b \\*c\\* |\r\n\r\n{after}")


def test_a_page_without_marks_keeps_its_prose_and_one_with_half_of_them_is_refused(starter):
    starter.write(PAGE, "Ours\n")
    record(starter)
    assert starter.read(PAGE).startswith("Ours\n\n## The record\n")
    starter.write(PAGE, "<!-- record:start -->\nOurs\n")
    assert starter.dojo("team").returncode == 1
    assert starter.read(PAGE) == "<!-- record:start -->\nOurs\n"
