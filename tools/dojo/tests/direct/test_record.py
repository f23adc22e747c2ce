"""The record states what the commits and the roster state, and nothing else."""

import errno
import re
import shutil
from pathlib import Path

import pytest
from sessions import TEST_LAST, play_a_session
from workspace import DOCUMENT, PICKER, SCORER

from dojo.team.record_text import as_markdown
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
    """Return the Markdown, with T for each time and without what only draws a table."""
    text = re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d \+0000", "T", as_markdown(read_record()))
    text = re.sub(r"(?m)^\| ---.*\n|^\| | \|$|\\\\", "", text)
    return re.sub(r"(?: \| )+", " | ", text)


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
    assert record().split("\n\n")[:-1] == [
        "6 turns by a mob of 3.",
        "Person | Drove | Navigated\nAnn Test | 2 | 4\nBo Test | 2 | 4\nCy | 2 | 4",
        "What | When | By | With | Result | Runs | Edits | Subject\n"
        "Turn 1 | T | Ann Test | Bo Test, Cy | 9 of 24 examples pass | A turn\n"
        "Turn 2 | T | Bo Test | Cy, Ann Test | no count of examples | A turn\n"
        "Turn 3 | T | Cy | Ann Test, Bo Test"
        " | 24 of 24 examples pass, 2 of 3 tests failing, the proof fails | A turn\n"
        "Turn 4 | T | Ann Test | Bo Test, Cy"
        " | ends green, 9 of 24 examples pass, 2 tests passing, on main | RAG | A turn\n"
        "Turn 5 | T | Bo Test | Cy, Ann Test | ends amber, no count of examples | A | A turn\n"
        "Turn 6 | T | Cy | Ann Test, Bo Test"
        " | ends red, 9 of 24 examples pass, the tests cannot run | GR | TB | A turn",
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
    assert record().startswith("2 commits by 3 people.\n\nPerson | Commits\nAnn Test | 1\n")
    assert "Commit | T | Ann Test | Bo Test | Pair on it\nCommit | T | Cy Test | Pick" in record()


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
    assert "| Ann Test | 2 tests passing |" in record()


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
    opening, _, commits = record().split("\n\n")
    assert opening == "2 turns by 3 people."
    assert commits.endswith(f"\nMerge | T | Test Committer | {subject}")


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
    assert "\nDee Test | right | 1 | 1\n" in record()


def test_a_board_shows_who_held_which_card_and_what_is_not_merged_yet(starter, dojo):
    starter.write("team.txt", f"[check]\n{ANN}\n[pick]\n{BO}")
    starter.git("commit", "--amend", "--no-edit", "--all")
    for card, author in ("check", ANN), ("pick", BO):
        starter.git("switch", "-c", card, "main")
        starter.append(SCORER, f"import {card}\n")
        starter.commit(f"Solve {card}", author=author)
    assert "On a crew's branch, docs/team-organization.md is not changed" in dojo("team")
    starter.git("switch", "main")
    starter.git("merge", "check")
    assert "The work of pick is not merged, so it is not shown." in record()
    starter.git("merge", "--no-edit", "-X", "theirs", "pick")
    opening, people, *_ = record().split("\n\n")
    assert opening == "2 commits by 2 people, in 2 crews."
    assert set(people.splitlines()[1:]) == {"Ann Test | check | 1", "Bo Test | pick | 1"}


def test_a_shallow_clone_says_so(starter, tmp_path):
    turn(starter, [ANN])
    starter.git("clone", "--depth=1", starter.root.as_uri(), tmp_path / "shallow")
    assert "a shallow clone" in read_record(tmp_path / "shallow").remarks[0]


@pytest.mark.parametrize("starts_again", [False, True])
def test_the_written_record_outlives_the_history(starter, dojo, starts_again):
    starter.commit("One\n\nKata-Examples: 1/2", GIT_AUTHOR_DATE="2020-02-02T10:00Z")
    dojo("team")
    written = starter.read(DOCUMENT)
    shutil.rmtree(starter.root / ".git")
    if starts_again:
        starter.git("init")
        starter.git("commit", "--allow-empty", "-m", "A copy")
    assert "is not changed" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == written


def test_what_mob_sh_does_not_record_is_unknown(starter):
    starter.commit(f"{MOB_NEXT}\n\nlastFile:x", ANN, GIT_AUTHOR_DATE="2020-02-02T10:00+01:00")
    starter.commit(MOB_NEXT, author=BO)
    starter.commit("mob next steps", author=BO)
    turn(starter, [CY, BO])
    assert record().startswith("3 turns by 3 people.")
    assert "Ann Test | 1 | unknown | 0\nBo Test | 1 | at least 1 | 1\n" in record()
    assert (
        "1 | 2020-02-02 10:00 +0100 | Ann Test | unknown | no count of examples | mob next"
        in record()
    )


def test_mailmap_joins_authors_and_co_authors(starter):
    starter.write(".mailmap", f"{ANN} <laptop@example.test>\n")
    turn(starter, ["a <laptop@example.test>", BO])
    turn(starter, [BO, "A <laptop@example.test>"])
    assert "Ann Test | 1 | 1\nBo Test | 1 | 1\n\n" in record()


def test_someone_who_adds_an_address_stays_one_person_and_namesakes_stay_two(starter):
    turn(starter, [ANN, "Cy <3d30f595@kata.invalid>"])
    starter.write("team.txt", f"{ANN}\nCy <cy@example.test>\nAnn Test <other@example.test>")
    turn(starter, ["Cy <cy@example.test>", "Ann Test <other@example.test>"])
    assert "\nCy | 1 | 1\nAnn Test (other@example.test) | 0 | 1\n" in record()
    assert "kata.invalid" not in record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_marked_section_is_written_and_subjects_stay_text(starter, dojo, encoding):
    before, after = "# Ours é\r\n\r\n<!-- record:start -->", "<!-- record:end -->\r\nMore  \r\n"
    starter.write(DOCUMENT, f"{before}\r\n3 turns by a pair.\r\n{after}".encode(encoding))
    starter.commit("<!-- record:end --> a|b *c*\n\nKata-Examples: 1/2")
    dojo("team")
    once = (starter.root / DOCUMENT).read_bytes()
    dojo("team")
    assert (starter.root / DOCUMENT).read_bytes() == once
    assert once.startswith(before.encode(encoding))
    assert once.decode(encoding).endswith(f"\\<!-- record:end --\\> a\\|b \\*c\\* |\r\n\r\n{after}")


END = "<!-- record:end -->"
WRITTEN_BY_1_3 = """\
2 turns by 2 people and 1 author not in team.txt, in 1 crew. The work of right is not merged, \
so it is not shown.

The light turned from green to red 1 time after an edit to the tests alone, and 0 times after an \
edit to the code alone. 1 turn does not say what was edited.

| Person | Crews | Drove | Navigated |
| --- | --- | --- | --- |
| Ann Test | left | 1 | at least 1 |

Crew left: 2 turns by Ann Test and Bo Test

| What | When | By | With | Result | Runs | Edits | Subject |
| --- | --- | --- | --- | --- | --- | --- | --- |
| Turn 1 | 2020-02-02 10:00 +0000 | Ann Test | Bo Test | ends with a new failing test | GR | CT \
| a \\| b |

After the split
"""


def test_a_record_of_an_earlier_release_is_replaced_whole(starter, dojo):
    trailers = f"Co-authored-by: {BO}\nKata-Crew: left\nKata-Branch: main\nKata-Runs: GR"
    message = f"a | b\n\n{trailers}\nKata-Edits: CT\nKata-Examples: 1/2"
    starter.commit(message, ANN, GIT_AUTHOR_DATE="2020-02-02T10:00Z")
    starter.replace(DOCUMENT, END, f"{WRITTEN_BY_1_3}\n{END}")
    dojo("team")
    assert "light turned" not in starter.read(DOCUMENT)
    assert starter.read(DOCUMENT).endswith(f"{END}\n")


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        (END, "We swapped seats here.\n\n- It helped.\n"),
        (END, "| Rule | Minutes |\n| --- | --- |\n| dots | 5 |\n"),
        (END, "The light turned from green to red at 2020-02-02 10:00 +0100.\n3 people.\n"),
        ("\n\n| Person", " We liked it."),
        ("| Bo Test | 0", "Bo came late.\n"),
        ("A turn |", "Bo: "),
        ("Bo Test | 9 of", "remotely: "),
    ],
    ids=[
        "paragraphs",
        "a table",
        "like our own",
        "after the headline",
        "inside a table",
        "a subject",
        "a name",
    ],
)
def test_text_that_a_person_typed_into_the_record_moves_below_it(starter, dojo, place, typed):
    turn(starter, [ANN, BO])
    dojo("team")
    with_the_record, _, _ = starter.read(DOCUMENT).partition(END)
    starter.replace(DOCUMENT, place, typed + place)
    assert f"is now below {END}" in dojo("team")
    assert "is now below" not in dojo("team")
    above, _, below = starter.read(DOCUMENT).partition(END)
    assert above == with_the_record
    assert typed.strip() in below


def test_a_page_without_marks_keeps_its_prose_and_one_with_half_of_them_is_refused(starter, dojo):
    starter.write(DOCUMENT, "Ours\n")
    dojo("team")
    assert starter.read(DOCUMENT).startswith("Ours\n\n## The record\n")
    starter.write(DOCUMENT, "<!-- record:start -->\nOurs\n")
    assert "needs <!-- record:start --> once" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == "<!-- record:start -->\nOurs\n"


def test_on_a_full_disk_the_document_stays_whole(starter, dojo, monkeypatch):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    said = dojo("team", status=1)
    assert said.endswith(f"write {DOCUMENT}: No space left on device. Nothing was changed.\n")
    assert starter.git("status", "--porcelain") == ""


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
    assert "team.txt cannot be read, so the names come from git." in record()


def test_a_turn_without_a_note_states_its_count_once(starter, dojo):
    starter.commit("2 of 2 examples pass\n\nKata-Examples: 2/2", ANN)
    said = dojo("team")
    assert ("\nTurn 1\n" in said, said.count("2 of 2")) == (True, 1)
