import shutil

import pytest
from workspace import ROSTER, SCORER, Workspace


def last_message(starter):
    return starter.git("log", "-1", "--format=%an <%ae>%n%B")


def test_a_turn_is_committed_with_no_identity_no_change_and_a_hostile_set_up(starter):
    starter.git("config", "commit.gpgSign", "true")
    starter.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
    (starter.root / ".git/hooks/pre-commit").chmod(0o755)
    settings = starter.read(".git/config")
    turn = starter.dojo("turn")
    assert "Björn Test drives next. Hand over with make turn at " in turn.stdout
    assert last_message(starter) == (
        "Ann Test <ann@example.test>\n"
        "Hand over with no change: 0 of 24 pass\n\n"
        "Co-authored-by: Björn Test <bjorn@example.test>\n"
        "Co-authored-by: Cy <3d30f595@kata.invalid>\n"
        "Kata-Examples: 0/24"
    )
    assert starter.read(".git/config") == settings


def test_an_endless_loop_does_not_block_the_hand_over(starter):
    starter.replace(SCORER, "raise NotImplementedError", "while True: print('again')")
    assert "did not finish within 10 s" in starter.dojo("turn").stdout
    assert last_message(starter).endswith("Kata-Examples: unknown")
    assert starter.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("roster", "next_driver"),
    [
        (ROSTER, "Cy"),
        ("Ann Test\nBjörn Test\nDee\nCy <cy@example.test>", "Dee"),
        ("Ann Test\nCy <cy@example.test>", "Cy"),
        ("Björn Test <new@example.test>\nAnn Test\nCy", "Ann Test"),
        ("Dee\nEd", "Dee"),
    ],
)
def test_the_rotation_survives_a_clone_and_people_joining_or_leaving(starter, roster, next_driver):
    starter.dojo("turn", "--driver", "Björn")
    starter.commit("An ordinary commit is no turn")
    starter.git("clone", ".", "../clone")
    clone = Workspace(starter.root.parent / "clone")
    clone.write("team.txt", roster)
    assert f"\n{next_driver} is driving. " in clone.dojo("spec").stdout


def test_the_loop_says_when_a_turn_is_overdue(starter):
    starter.dojo("turn", GIT_AUTHOR_DATE="2020-02-02T10:00:00Z")
    starter.write("team.txt", f"{ROSTER}minutes: 7")
    assert "Björn Test is driving, overdue since 2020-02-02 10:07." in starter.dojo("test").stdout


def test_a_faulty_roster_does_not_stop_the_loop(starter):
    starter.write("team.txt", "Cy\nCy")
    spec = starter.dojo("spec").stdout
    assert "Next: " in spec
    assert "team.txt:2  " in spec


def in_a_merge(starter):
    starter.write(".git/MERGE_HEAD", starter.git("rev-parse", "HEAD"))


@pytest.mark.parametrize(
    ("upset", "cause"),
    [
        (in_a_merge, "in the middle of a merge"),
        (lambda starter: starter.git("switch", "--detach"), "on no branch"),
        (lambda starter: starter.write("team.txt", "# nobody"), "no roster"),
        (lambda starter: (starter.root / "team.txt").unlink(), "no roster"),
    ],
)
def test_a_turn_stops_with_one_line_and_commits_nothing(starter, upset, cause):
    upset(starter)
    turn = starter.dojo("turn")
    assert (turn.returncode, turn.stdout.count("\n"), cause in turn.stdout) == (1, 1, True)
    assert starter.git("rev-list", "--count", "HEAD") == "1"


def test_a_repository_further_up_is_left_alone(starter):
    shutil.move(starter.root / ".git", starter.root.parent)
    assert "no git repository" in starter.dojo("turn").stdout
