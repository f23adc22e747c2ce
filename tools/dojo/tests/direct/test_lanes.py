"""The lanes of the record agree with git's graph."""

from itertools import count

import pytest
from workspace import SCORER

from dojo.review.copies import check_out
from dojo.review.solutions import on_branches
from dojo.team.storyteller import read_record

# These git users are not in team.txt, which has only first names.
ANN = "Ann Test <ann@example.test>"
CY = "Cy Test <cy@example.test>"


class Session:
    """Each commit is one minute later than the last, and has its name as its subject."""

    def __init__(self, starter):
        self.starter = starter
        self.minutes = count()
        starter.write("team.txt", "[left]\nAnn\n[right]\nCy")
        starter.git("commit", "--amend", "--no-edit", "--all")
        self.split()

    def git(self, *arguments):
        self.starter.git(*arguments, GIT_AUTHOR_DATE=f"2020-02-02T10:{next(self.minutes):02}:00Z")

    def split(self):
        self.git("switch", "main")
        self.git("branch", "--force", "left")
        self.git("branch", "--force", "right")

    def commit(self, branch, message, author):
        self.git("switch", branch)
        self.git("commit", "--allow-empty", "--author", author, "-m", message)

    def turn(self, branch, name):
        crew = "" if branch == "main" else f"Kata-Crew: {branch}\n"
        self.commit(branch, f"{name}\n\n{crew}Kata-Examples: 1/2", CY if branch == "right" else ANN)

    def merge(self, *branches, into="main"):
        self.git("switch", into)
        for branch in branches:
            self.git("merge", "--no-ff", "--no-edit", branch)

    @property
    def lanes(self):
        return lanes_in(self.starter.root)


def lanes_in(root):
    """A merge of left is shown as +left."""

    def shown(subject):
        return "+" + subject.split("'")[1] if subject.startswith("Merge") else subject

    return [
        f"{lane.crew or lane.title}: {' '.join(shown(entry.subject) for entry in lane.entries)}"
        for lane in read_record(root).lanes
    ]


@pytest.fixture
def session(starter):
    return Session(starter)


def test_a_plain_commit_that_starts_a_crews_work_is_in_its_lane(session):
    session.turn("left", "L1")
    session.commit("right", "R1", CY)
    session.turn("right", "R2")
    session.merge("left", "right")
    assert session.lanes == ["left: L1", "right: R1 R2", "Together again: +left +right"]


def test_a_crew_that_makes_only_plain_commits_has_a_lane(session):
    session.turn("left", "L1")
    session.commit("right", "R1", CY)
    session.merge("left", "right")
    assert session.lanes == ["left: L1", "right: R1", "Together again: +left +right"]
    assert read_record().headline == "1 turn and 1 commit by 2 authors not in team.txt, in 2 crews"


def test_the_branch_decides_whoever_owns_the_laptop(session, starter):
    starter.write("team.txt", f"[left]\n{ANN}\n[right]\n{CY}")
    starter.git("commit", "--amend", "--no-edit", "--all")
    session.split()
    session.commit("left", "L1", CY)
    session.turn("right", "R1")
    session.commit("main", "M1", ANN)
    session.merge("left", "right")
    assert session.lanes == ["left: L1", "right: R1", "Together again: M1 +left +right"]
    assert read_record().headline == "1 turn and 2 commits by 2 people, in 2 crews"


def test_the_turns_name_a_branch_whatever_the_merge_says(session):
    session.commit("left", "L1", ANN)
    session.turn("left", "L2")
    session.commit("right", "R1", CY)
    session.git("switch", "main")
    for branch in "left", "right":
        session.git("merge", "--no-ff", "-m", "Join", branch)
    assert session.lanes == ["left: L1 L2", "Together again: R1 Join Join"]


def test_a_commit_of_mob_next_is_in_the_lane_of_its_branch(session):
    session.commit("left", "L1\n\nlastFile:scorer.py", CY)
    session.merge("left")
    assert session.lanes == ["left: L1", "Together again: +left"]


def test_a_crew_that_merges_main_gets_none_of_its_commits(session):
    session.turn("right", "R1")
    session.git("switch", "main")
    session.git("merge", "--ff-only", "right")
    session.commit("main", "M1", ANN)
    session.commit("left", "L1", ANN)
    session.merge("main", into="left")
    assert session.lanes == ["right: R1", "left: L1", "Together again: M1 +main"]
    session.git("switch", "main")
    session.git("merge", "--ff-only", "left")  # this join leaves no trace of the branch
    assert session.lanes == ["right: R1", "Together again: M1 L1 +main"]


def test_a_crew_that_merges_another_crew_does_not_give_it_a_commit_of_main(session):
    session.commit("main", "M1", ANN)
    session.git("branch", "--force", "left")
    session.turn("left", "L1")
    session.turn("right", "R1")
    session.merge("left", into="right")
    assert session.lanes[:2] == ["Before the split: M1", "left: L1"]


def test_a_join_from_two_clones_has_the_same_lanes_in_both(session, starter, tmp_path):
    other = starter.clone(tmp_path / "other")
    other.git("switch", "right")
    other.commit("R1", "Laptop Owner <owner@example.test>", GIT_AUTHOR_DATE="2020-02-02T11:00Z")
    assert lanes_in(other.root) == ["right: R1"]
    session.turn("left", "L1")
    starter.git("remote", "add", "theirs", other.root)
    starter.git("fetch", "theirs")
    session.merge("left", "theirs/right")
    other.git("switch", "main")
    other.git("pull")
    assert lanes_in(other.root) == session.lanes
    assert session.lanes[:2] == ["left: L1", "right: R1"]


@pytest.mark.parametrize("merged", [[], ["left", "right"]])
def test_the_copy_that_make_compare_judges_has_the_lane_of_its_branch(session, tmp_path, merged):
    session.commit("main", "M1", ANN)
    session.split()
    session.commit("left", "L1", CY)
    session.commit("right", "R1", ANN)
    session.merge(*merged)
    [right] = [solution for solution in on_branches() if solution.name == "right"]
    assert lanes_in(check_out(right, tmp_path / "copy")) == ["Before the split: M1", "right: R1"]


def test_without_a_main_nobody_knows_where_a_branch_began(session):
    session.commit("main", "M1", ANN)
    session.split()
    session.commit("left", "L1", ANN)
    session.git("branch", "--move", "main", "ours")
    assert session.lanes == [": M1 L1"]


def test_two_equal_turns_within_one_second_are_two_turns(starter):
    for _ in range(2):
        starter.commit("One\n\nKata-Examples: 1/2", GIT_AUTHOR_DATE="2020-02-02T10:00Z")
    assert read_record().headline.startswith("2 turns")


@pytest.mark.parametrize("options", [[], ["-x"]])
def test_a_turn_that_is_cherry_picked_counts_once(session, starter, options):
    session.turn("left", "L1")
    session.git("switch", "right")
    starter.append(SCORER, "# a good idea\n")
    starter.git("add", SCORER)
    session.turn("right", "R1")
    session.merge("left")
    starter.git("cherry-pick", *options, "right")
    session.git("merge", "--no-edit", "-s", "ours", "right")
    assert session.lanes == ["left: L1", "right: R1", "Together again: +left +right"]


def test_a_cherry_picked_turn_does_not_give_its_crew_to_the_branch(session, starter):
    session.git("switch", "right")
    starter.append(SCORER, "# a good idea\n")
    starter.git("add", SCORER)
    session.turn("right", "R1")
    session.commit("left", "L1", ANN)
    starter.git("cherry-pick", "right")
    session.commit("left", "L2", ANN)
    session.merge("left")
    session.git("merge", "--no-edit", "-s", "ours", "right")
    assert sorted(session.lanes[:2]) == ["left: L1 L2", "right: R1"]


def test_a_second_split_comes_after_the_first_join(session):
    session.turn("main", "M1")
    for number in 1, 2:
        session.split()
        session.turn("left", f"L{number}")
        session.turn("right", f"R{number}")
        session.merge("left", "right")
        session.turn("main", f"M{number + 1}")
    assert session.lanes == [
        "Before the split: M1",
        *["left: L1", "right: R1", "Together again: +left +right M2"],
        *["left: L2", "right: R2", "Together again: +left +right M3"],
    ]


def test_the_first_of_two_merges_does_not_end_the_split(session):
    session.turn("left", "L1")
    session.merge("left")
    session.turn("right", "R1")
    session.turn("right", "R2")
    session.merge("right")
    assert session.lanes == ["left: L1", "right: R1 R2", "Together again: +left +right"]


def test_the_subject_of_a_merge_is_shown_once(session, dojo):
    session.turn("left", "L1")
    session.git("switch", "main")
    session.git("merge", "--no-ff", "--no-edit", "left")
    assert "\nTogether again\n\nMerge branch 'left'\n" in dojo("team")


@pytest.mark.parametrize(
    "later",
    [f"[one]\n{ANN}\n[two]\n{CY}", f"[left]\n{CY}\n[right]\n{ANN}", f"{ANN}\n{CY}", ""],
    ids=["renamed", "swapped", "no crews", "nobody"],
)
def test_a_plain_commit_stays_in_its_crew_when_team_txt_changes(session, starter, later):
    session.turn("left", "L1")
    session.commit("right", "R1", CY)
    session.merge("left", "right")
    starter.write("team.txt", later)
    assert session.lanes == ["left: L1", "right: R1", "Together again: +left +right"]


@pytest.mark.parametrize(
    ("content", "crew"),
    [("[right]\r\nCy Test\r\n".encode("utf-16"), "right"), (b"\xe9", ""), (b"[right]", "")],
    ids=["UTF-16, and no address", "not UTF-8", "a mistake"],
)
def test_the_team_txt_of_a_merge_is_read_as_the_file_would_be(session, starter, content, crew):
    session.turn("left", "L1")
    session.git("switch", "right")
    starter.write("team.txt", content)
    starter.commit("R1", CY)
    session.merge("left", "right")
    [lane] = [lane for lane in read_record().lanes if "R1" in [e.subject for e in lane.entries]]
    assert lane.crew == crew
