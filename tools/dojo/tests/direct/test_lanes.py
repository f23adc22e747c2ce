"""The lanes of the record agree with git's graph."""

from itertools import count

import pytest

from dojo.team.storyteller import read_record

ANN = "Ann Test <ann@example.test>"
CY = "Cy Test <cy@example.test>"
GUEST = "Guest Test <guest@example.test>"


class Session:
    """Each commit is one minute later than the last, and has its name as its subject."""

    def __init__(self, starter):
        self.starter = starter
        self.minutes = count()
        starter.write("team.txt", f"[left]\n{ANN}\n[right]\n{CY}")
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

    def merge(self, *branches):
        self.git("switch", "main")
        for branch in branches:
            self.git("merge", "--no-ff", "-m", f"+{branch}", branch)

    @property
    def lanes(self):
        return [
            f"{lane.crew or lane.title}: {' '.join(entry.subject for entry in lane.entries)}"
            for lane in read_record().lanes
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
    assert read_record().headline == "1 turn and 1 commit by 2 people, in 2 crews"


def test_a_plain_commit_follows_its_parent_but_never_into_another_crews_lane(session):
    session.turn("left", "L1")
    session.commit("left", "L2", ANN)
    session.commit("left", "L3", GUEST)
    session.git("switch", "main")
    session.git("merge", "left")
    session.commit("main", "M1", CY)
    assert session.lanes == ["left: L1 L2 L3", "Together again: M1"]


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
def test_the_team_txt_of_a_commit_is_read_as_the_file_would_be(session, starter, content, crew):
    session.turn("left", "L1")
    session.git("switch", "right")
    starter.write("team.txt", content)
    starter.commit("R1", CY)
    session.merge("left", "right")
    [lane] = [lane for lane in read_record().lanes if "R1" in [e.subject for e in lane.entries]]
    assert lane.crew == crew
