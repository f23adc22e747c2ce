"""The record states what the commits and the roster state, and nothing else."""

import shutil

import pytest
from workspace import DOCUMENT, PICKER, SCORER, in_cells

from dojo.team.record import read_record

MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
ANN, BO = "Ann Test <ann@example.test>", "Bo Test <bo@example.test>"
CY, DEE = "Cy Test <cy@example.test>", "Dee Test <dee@example.test>"
PAIRS = {"left": [ANN, BO], "right": [CY, DEE]}


@pytest.fixture(autouse=True)
def four_people(starter):
    starter.write("team.txt", "\n".join([ANN, BO, CY, DEE]))
    starter.git("commit", "--amend", "--no-edit", "--all")


def record():
    return in_cells(str(read_record()))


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
    turn(starter, [BO, cy, ANN], "Kata-Runs: A", "Kata-Tests: unknown", examples="3/2")
    assert record() == (
        "5 turns by a mob of 3.\n\n"
        "Person | Drove | Navigated\nAnn Test | 2 | 3\nBo Test | 2 | 3\nCy | 1 | 4\n\n"
        "What | When | By | With | Result | Runs | Subject\n"
        "Turn 1 | T | Ann Test | Bo Test, Cy | 9 of 24 pass | A turn\n"
        "Turn 2 | T | Bo Test | Cy, Ann Test | count unknown | A turn\n"
        "Turn 3 | T | Cy | Ann Test, Bo Test"
        " | 24 of 24 pass, 2 of 3 tests failing, the proof fails | A turn\n"
        "Turn 4 | T | Ann Test | Bo Test, Cy"
        " | green, 9 of 24 pass, 2 tests passing, on main | RAG | A turn\n"
        "Turn 5 | T | Bo Test | Cy, Ann Test"
        " | amber, count unknown, the tests cannot run | A | A turn\n\n"
        "Runs has a letter for each test run: R for red, G for green and A for amber."
    )


def test_plain_commits_show_who_did_what_under_the_rosters_names(starter):
    assert record() == "No turns or commits are recorded."
    starter.commit(f"Pair on it\n\nco-authored-by:\N{NO-BREAK SPACE}{BO}", author=ANN)
    starter.commit("Pick", author="cy-t <CY@example.test>")
    assert record().startswith("2 commits by 3 people.\n\nPerson | Commits\nAnn Test | 1\n")
    assert "Commit | T | Ann Test | Bo Test | Pair on it\nCommit | T | Cy Test | Pick" in record()


def test_a_turn_that_a_hook_has_added_to_is_still_a_turn(starter):
    starter.commit(f"One\n\nCo-authored-by: {BO}\nKata-Examples: 1/2\n\nTicket 7", author=ANN)
    starter.commit("Tidy", author=ANN)
    assert read_record().headline == "1 turn by a pair, and 1 commit by 1 person"


def test_a_squash_of_several_turns_is_a_plain_commit(starter):
    one = f"* A turn\n\nCo-authored-by: {BO}\nKata-Crew: left\nKata-Examples: 1/2\n\n"
    starter.commit(f"Solve it (#1)\n\n{one}{one}", author=ANN)
    starter.commit(f"{MOB_NEXT}\n\nlastFile:a\n\n{MOB_NEXT}\n\nlastFile:b", author=ANN)
    assert read_record().headline == "2 commits by 2 people"


def test_a_turn_with_no_examples_shows_only_its_tests(starter):
    turn(starter, [ANN], "Kata-Tests: 2/2", examples="0/0")
    assert "| Ann Test | 2 tests passing |" in record()


def test_a_bot_is_counted_apart_where_there_is_a_roster(starter):
    starter.git("switch", "-c", "bump")
    starter.commit("Bump", author="helper[bot] <bot@example.test>")
    starter.git("switch", "main")
    starter.commit("Solve", author=ANN)
    starter.git("merge", "--no-edit", "bump")
    assert read_record().headline == "2 commits by 1 person and 1 author outside the roster"
    starter.write("team.txt", "Cy\nCy")
    assert record().startswith("2 commits by 2 people. team.txt cannot be read, so the names are")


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


def test_two_pairs_have_a_lane_each_and_a_file_is_only_said_to_be_identical(starter):
    two_pairs_work(starter)
    starter.git("merge", "--no-edit", "--no-ff", "left")
    starter.git("merge", "--no-edit", "-s", "ours", "right")
    starter.git("restore", "--source", "right", SCORER)
    opening, people, left, _, right, turns, title, _ = record().split("\n\n")
    assert opening == (
        "4 turns by 4 people, in 2 crews. picker.py is identical to that of left's last turn."
        " scorer.py is identical to that of right's last turn."
    )
    assert people.endswith("\nDee Test | right | 1 | 1")
    assert left == "Crew left: 2 turns by Ann Test and Bo Test"
    assert right == "Crew right: 2 turns by Cy Test and Dee Test"
    assert ("Turn 2 | T | Dee Test | Cy Test" in turns, title) == (True, "Outside the crews")
    starter.append(SCORER, "# changed")
    assert "scorer.py" not in record()


def test_a_file_that_a_crew_never_changed_is_not_said_to_be_its(starter):
    for (crew, pair), path in zip(PAIRS.items(), [SCORER, PICKER], strict=True):
        starter.git("switch", "-c", crew, "main")
        turn(starter, pair, f"Kata-Crew: {crew}", path=path)
    starter.git("switch", "left")
    starter.git("merge", "--no-edit", "-s", "ours", "right")
    assert read_record().remarks == ["scorer.py is identical to that of left's last turn."]


def test_lanes_survive_a_rebase(starter):
    two_pairs_work(starter)
    starter.git("rebase", "-X", "theirs", "left", "right")
    assert [len(turns) for turns in read_record().lanes.values()] == [2, 2]


def test_a_board_shows_who_held_which_card_and_what_is_not_merged_yet(starter, dojo):
    starter.write("team.txt", f"[check]\n{ANN}\n[pick]\n{BO}")
    starter.git("commit", "--amend", "--no-edit", "--all")
    for card, author in ("check", ANN), ("pick", BO):
        starter.git("switch", "-c", card, "main")
        starter.append(SCORER, f"import {card}\n")
        starter.commit(f"Solve {card}", author=author)
    assert "Not written on a crew's branch" in dojo("team")
    starter.git("switch", "main")
    starter.git("merge", "check")
    assert "Not merged, so not shown: work of pick." in record()
    starter.git("merge", "--no-edit", "-X", "theirs", "pick")
    opening, people, _ = record().split("\n\n")
    assert opening == "2 commits by 2 people."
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
    assert "stays" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == written


def test_what_mob_sh_does_not_record_is_unknown(starter):
    starter.commit(f"{MOB_NEXT}\n\nlastFile:x", ANN, GIT_AUTHOR_DATE="2020-02-02T10:00+01:00")
    starter.commit(MOB_NEXT, author=BO)
    starter.commit("mob next steps", author=BO)
    turn(starter, [CY, BO])
    assert record().startswith("3 turns and 1 commit by 3 people.")
    assert "Ann Test | 1 | unknown | 0\nBo Test | 1 | at least 1 | 1\n" in record()
    assert "1 | 2020-02-02 10:00 +0100 | Ann Test | unknown | count unknown | mob next" in record()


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
    starter.write(DOCUMENT, f"{before}old{after}".encode(encoding))
    starter.commit("<!-- record:end --> a|b *c*\n\nKata-Examples: 1/2")
    dojo("team")
    once = (starter.root / DOCUMENT).read_bytes()
    dojo("team")
    assert (starter.root / DOCUMENT).read_bytes() == once
    assert once.startswith(before.encode(encoding))
    assert once.decode(encoding).endswith(f"\\<!-- record:end --\\> a\\|b \\*c\\* |\r\n\r\n{after}")


def test_a_page_without_marks_keeps_its_prose_and_one_with_half_of_them_is_refused(starter, dojo):
    starter.write(DOCUMENT, "Ours\n")
    dojo("team")
    assert starter.read(DOCUMENT).startswith("Ours\n\n## The record\n")
    starter.write(DOCUMENT, "<!-- record:start -->\nOurs\n")
    assert "needs <!-- record:start --> once" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == "<!-- record:start -->\nOurs\n"


def test_a_terminal_gets_rows_that_wrap_between_words(starter, dojo, monkeypatch):
    turn(starter, [ANN, BO, CY, DEE])
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    assert "Dee Test  9 of 24\n        pass        A turn\n" in dojo("team")
