"""The record states what the commits and the roster state, and nothing else."""

import re

import pytest
from sessions import TEST_LAST, play_a_session
from workspace import PICKER, SCORER

from dojo.team.record_text import as_text
from dojo.team.storyteller import read_record

MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
ANN, BO = "Ann Test <ann@example.test>", "Bo Test <bo@example.test>"
CY, DEE = "Cy Test <cy@example.test>", "Dee Test <dee@example.test>"
PAIRS = {"left": [ANN, BO], "right": [CY, DEE]}


@pytest.fixture(autouse=True)
def four_people(starter):
    starter.write("team.txt", "\n".join([ANN, BO, CY, DEE]))
    starter.git("commit", "--amend", "--no-edit", "--all")


def record():
    """Return the drawing, with T for each time."""
    return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d \+0000", "T", as_text(read_record()))


def turn(starter, people, *trailers, examples="9/24", path=SCORER):
    lines = [*(f"Co-authored-by: {person}" for person in people[1:]), *trailers]
    starter.append(path, f"# {people[0]} at {examples}\n")
    starter.commit("\n".join(["A turn\n", *lines, f"Kata-Examples: {examples}"]), people[0])


def test_turns_of_every_format_show_every_trailer(starter):
    starter.write("team.txt", f"# Ours\n{ANN}\nBo Test, bo@example.test\nCy\nminutes: 7\n")
    cy = "Cy <3d30f595@kata.invalid>"
    turn(starter, [ANN, BO, cy])  # version 1
    turn(starter, [BO, cy, ANN], examples="unknown")
    turn(starter, [cy, ANN, BO], "Kata-Tests: 1/3", "Kata-Proof: failed", examples="24/24")  # 2
    turn(starter, [ANN, BO, cy], "Kata-Runs: RAG", "Kata-Tests: 2/2", "Kata-Branch: main")  # 3
    turn(starter, [BO, cy, ANN], "Kata-Runs: A", "Kata-Solved: brief/1=3", examples="3/2")
    turn(starter, [cy, ANN, BO], "Kata-Runs: GR", "Kata-Edits: TB", "Kata-Tests: unknown")  # 4
    opening, people, about_the_lights, about_the_rows, *turns = record().split("\n\n")
    assert opening == "6 turns by a mob of 3."
    assert people.splitlines() == [
        f"{name}: drove 2, navigated 4" for name in ("Ann Test", "Bo Test", "Cy")
    ]
    assert "A run without an edit is left out" in " ".join(about_the_lights.split())
    assert "zigzag" in about_the_rows
    assert turns == [
        "Turn 1: A turn\n  T, Ann Test, with Bo Test, Cy\n  9 of 24 examples pass",
        "Turn 2: A turn\n  T, Bo Test, with Cy, Ann Test\n  no count of examples",
        "Turn 3: A turn\n  T, Cy, with Ann Test, Bo Test\n"
        "  24 of 24 examples pass, 2 of 3 tests failing, the proof fails",
        "Turn 4: A turn\n  T, Ann Test, with Bo Test, Cy\n"
        "  ends green, 9 of 24 examples pass, 2 tests passing, on main\n  runs   ✗ ! ✓",
        "Turn 5: A turn\n  T, Bo Test, with Cy, Ann Test\n"
        "  ends amber, no count of examples\n  runs   !",
        "Turn 6: A turn\n  T, Cy, with Ann Test, Bo Test\n"
        "  ends red, 9 of 24 examples pass, the tests cannot run\n  tests  ✓ ✗\n  code     ✗",
    ]


def last_entry():
    return read_record().lanes[-1].entries[-1]


def turns_with(starter, *runs):
    for one in runs:
        lights, edits = one.split()
        turn(starter, [ANN, BO], f"Kata-Runs: {lights}", f"Kata-Edits: {edits}")


@pytest.mark.parametrize(
    ("runs", "ending"),
    [
        (["R T"], "with a new failing test"),
        (["R T", "GGR CCT"], "with a new failing test"),
        (["G C", "ARR TTT"], "with a new failing test"),
        (["GR CC", "GR CT"], "with a new failing test"),
        (["GR CC"], "red"),
        (["GR CB"], "red"),
        (["GRR CTC"], "red"),
        (["GRR CCT"], "red"),
        (["GR C-"], "red"),
        (["GR CC", "R T"], "red"),
        (["GRA CTT"], "amber after an edit to the tests alone"),
        (["GA CB"], "amber"),
        (["RG TT"], "green"),
    ],
)
def test_a_turn_that_hands_over_a_new_failing_test_says_so(starter, runs, ending):
    turns_with(starter, *runs)
    assert last_entry().result == f"ends {ending}, 9 of 24 examples pass"


def test_a_turn_follows_the_light_of_its_own_branch_and_of_the_side_that_a_merge_kept(starter):
    turns_with(starter, "G C")
    starter.git("switch", "-c", "other")
    starter.append(PICKER, "# theirs\n")
    turns_with(starter, "R C")
    starter.git("switch", "main")
    turns_with(starter, "RG TC")
    starter.git("merge", "--no-edit", "-s", "ours", "other")
    turns_with(starter, "R T")
    assert last_entry().result.startswith("ends with a new failing test")


def test_a_session_reads_in_the_order_in_which_it_happened(starter):
    record = read_record(play_a_session(starter).root)
    lanes = {lane.title: [e.label for e in lane.entries] for lane in record.lanes}
    assert list(lanes.items()) == [
        ("Before the split", [f"Turn {number}" for number in range(1, 7)]),
        ("Crew left: 2 turns by Ann Test and Bo Test", ["Turn 1", "Turn 2"]),
        ("Crew right: 2 turns by Cy Test and Dee Test", ["Turn 1", "Turn 2"]),
        ("Together again", ["Merge", "Merge", "Turn 7", "Turn 8"]),
    ]
    assert record.remarks == []


def test_make_team_draws_two_rows_within_80_columns(starter, dojo):
    play_a_session(starter, TEST_LAST)
    long_name = f"{'Very ' * 14}Long Name <long@example.test>"
    turn(starter, [long_name, ANN, BO], f"Kata-Runs: {'RG' * 40}", f"Kata-Edits: {'B-' * 40}")
    said = dojo("team")
    assert max(map(len, said.splitlines())) < 80
    assert "  tests          ✓ ✓       ✓\n  code   ✓ ✓ ✗ ✓     ✓ ! ✓\n" in said
    assert "  tests  ✗   ✗   ✗   ✗   ✗\n  code   ✗   ✗   ✗   ✗   ✗\n  none     ✓   ✓" in said


def test_plain_commits_show_who_did_what_under_the_rosters_names(starter):
    assert record() == "No turns or commits are recorded."
    starter.commit(f"Pair on it\n\nco-authored-by:\N{NO-BREAK SPACE}{BO}", author=ANN)
    starter.commit("Pick", author="cy-t <CY@example.test>")
    assert record().startswith("2 commits by 3 people.\n\nAnn Test: commits 1\n")
    assert "Pair on it\n  T, Ann Test, with Bo Test\n\nCommit: Pick\n  T, Cy Test" in record()


def test_a_turn_that_a_hook_has_added_to_is_still_a_turn(starter):
    starter.commit(f"One\n\nCo-authored-by: {BO}\nKata-Examples: 1/2\n\nTicket 7", author=ANN)
    starter.commit("Tidy", author=ANN)
    assert read_record().headline == "1 turn by a pair"


def test_a_squash_of_several_turns_is_a_plain_commit(starter):
    one = f"* A turn\n\nCo-authored-by: {BO}\nKata-Crew: left\nKata-Examples: 1/2\n\n"
    starter.commit(f"Solve it (#1)\n\n{one}{one}", author=ANN)
    starter.commit(f"{MOB_NEXT}\n\nlastFile:a\n\n{MOB_NEXT}\n\nlastFile:b", author=ANN)
    assert read_record().headline == "2 commits by 2 people"


def test_a_turn_with_no_examples_shows_only_its_tests(starter):
    turn(starter, [ANN], "Kata-Tests: 2/2", examples="0/0")
    assert record().endswith("T, Ann Test\n  2 tests passing")


@pytest.mark.parametrize(
    "subject",
    [
        "Merge branch 'main' of somewhere",
        "Merge branch 'pick' into 'main'",
        "Merge remote-tracking branch 'refs/remotes/origin/main'",
    ],
)
def test_a_mob_that_forgot_to_pull_has_a_merge_and_no_more(starter, subject):
    starter.git("branch", "behind")
    turn(starter, [ANN, BO, CY])
    starter.git("switch", "behind")
    turn(starter, [BO, CY, ANN])
    starter.git("switch", "main")
    starter.git("merge", "-s", "ours", "-m", subject, "behind")
    opening, *_, merge = record().split("\n\n")
    assert opening == "2 turns by 3 people."
    assert merge == f"{subject}\n  T, Test Committer"


def two_pairs_work(starter):
    for crew, pair in PAIRS.items():
        starter.git("switch", "-c", crew, "main")
        turn(starter, pair, f"Kata-Crew: {crew}")
        turn(starter, pair[::-1], f"Kata-Crew: {crew}", path=PICKER)
    starter.git("switch", "main")


def test_lanes_survive_a_rebase(starter):
    two_pairs_work(starter)
    starter.git("rebase", "-X", "theirs", "left", "right")
    assert [len(lane.entries) for lane in read_record().lanes] == [2, 2]
    assert "\nDee Test: crews right, drove 1, navigated 1\n" in record()


def test_a_board_shows_who_held_which_card_and_what_is_not_merged_yet(starter, dojo):
    starter.write("team.txt", f"[check]\n{ANN}\n[pick]\n{BO}")
    starter.git("commit", "--amend", "--no-edit", "--all")
    for card, author in ("check", ANN), ("pick", BO):
        starter.git("switch", "-c", card, "main")
        starter.append(SCORER, f"import {card}\n")
        starter.commit(f"Solve {card}", author=author)
    assert "On a crew's branch, docs/team-organization.md is not changed" in dojo("team")
    starter.git("switch", "main")
    starter.git("merge", "--no-ff", "--no-edit", "check")
    assert "The work of pick is not merged, so it is not shown." in read_record().remarks
    starter.git("merge", "--no-edit", "-X", "theirs", "pick")
    opening, people, *_ = record().split("\n\n")
    assert opening == "2 commits by 2 people, in 2 crews."
    assert sorted(people.splitlines()) == [
        "Ann Test: crews check, commits 1",
        "Bo Test: crews pick, commits 1",
    ]


def test_a_shallow_clone_says_so(starter, tmp_path):
    turn(starter, [ANN])
    starter.git("clone", "--depth=1", starter.root.as_uri(), tmp_path / "shallow")
    assert "a shallow clone" in read_record(tmp_path / "shallow").remarks[0]


def test_what_mob_sh_does_not_record_is_unknown(starter):
    starter.commit(f"{MOB_NEXT}\n\nlastFile:x", ANN, GIT_AUTHOR_DATE="2020-02-02T10:00+01:00")
    starter.commit(MOB_NEXT, author=BO)
    starter.commit("mob next steps", author=BO)
    turn(starter, [CY, BO])
    assert record().startswith("3 turns by 3 people.")
    assert "Ann Test: drove 1, navigated unknown, other commits 0\n" in record()
    assert "Bo Test: drove 1, navigated at least 1, other commits 1\n" in record()
    assert "10:00 +0100, Ann Test; navigators unknown\n  no count of examples" in record()


def test_mailmap_joins_authors_and_co_authors(starter):
    starter.write(".mailmap", f"{ANN} <laptop@example.test>\n")
    turn(starter, ["a <laptop@example.test>", BO])
    turn(starter, [BO, "A <laptop@example.test>"])
    assert "Ann Test: drove 1, navigated 1\nBo Test: drove 1, navigated 1\n\n" in record()


def test_someone_who_adds_an_address_stays_one_person_and_namesakes_stay_two(starter):
    turn(starter, [ANN, "Cy <3d30f595@kata.invalid>"])
    starter.write("team.txt", f"{ANN}\nCy <cy@example.test>\nAnn Test <other@example.test>")
    turn(starter, ["Cy <cy@example.test>", "Ann Test <other@example.test>"])
    assert "\nCy: drove 1, navigated 1\nAnn Test (other@example.test): drove 0," in record()
    assert "kata.invalid" not in record()


def test_the_headline_counts_turns_and_their_people_and_a_bot_is_never_a_person(starter):
    starter.commit("Bump", author="helper[bot] <bot@example.test>")
    starter.commit("Solve", author=ANN)
    assert read_record().headline == "1 commit by 1 person"
    starter.commit("Write the roster", author="Fay Test <fay@example.test>")
    two_pairs_work(starter)
    starter.git("merge", "--no-edit", "left")
    starter.git("merge", "--no-edit", "-s", "ours", "right")
    assert read_record().headline == "4 turns by 4 people, in 2 crews"
    assert "helper" not in record().split("\n\n")[1]
    starter.write("team.txt", "Cy\nCy")
    assert read_record().remarks == ["team.txt cannot be read, so the names come from git."]


def test_a_turn_without_a_note_states_its_count_once(starter, dojo):
    starter.commit("2 of 2 examples pass\n\nKata-Examples: 2/2", ANN)
    said = dojo("team")
    assert ("\nTurn 1\n" in said, said.count("2 of 2")) == (True, 1)
