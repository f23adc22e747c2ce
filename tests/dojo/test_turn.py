import shutil

import pytest
from answers import ONE_PASS_SCORER
from workspace import ROSTER, SCORER


def last_message(starter):
    return starter.git("log", "-1", "--format=%an <%ae>%n%B")


def test_a_turn_is_committed_with_no_identity_no_change_and_a_hostile_set_up(starter):
    starter.git("config", "commit.gpgSign", "true")
    for hook, script in {
        "pre-commit": "exit 1",
        "prepare-commit-msg": 'echo "\nT-1" >> "$1"',
    }.items():
        starter.write(f".git/hooks/{hook}", f"#!/bin/sh\n{script}\n")
        (starter.root / ".git/hooks" / hook).chmod(0o755)
    settings = starter.read(".git/config")
    assert "Björn Test drives next. Hand over with make turn at " in starter.make("turn")
    assert last_message(starter) == (
        "Ann Test <ann@example.test>\n"
        "Hand over with no change: 0 of 24 pass\n\n"
        "Co-authored-by: Björn Test <bjorn@example.test>\n"
        "Co-authored-by: Cy <3d30f595@kata.invalid>\n"
        "Kata-Examples: 0/24"
    )
    assert starter.read(".git/config") == settings


def test_secrets_and_environments_stay_out_and_new_files_are_named(starter):
    for path in ".env", "venv/bin/python", "notes.txt":
        starter.write(path, "text")
    starter.write("video.mp4", bytes(20_000_000))
    assert "\nNew files: video.mp4 (20 MB), notes.txt\n" in starter.make("turn")
    assert starter.git("show", "--format=", "--name-only").split() == ["notes.txt", "video.mp4"]


def test_green_examples_do_not_hide_a_red_test_or_a_failed_proof(starter):
    starter.solve().write("tests/test_ours.py", "def test_ours(): assert False")
    assert "24 of 24 pass, but 1 test of the team's is red" in starter.make("turn")
    assert "The last turn's result is amber: 1 test of the team's is red." in starter.make("team")
    starter.solve(ONE_PASS_SCORER).write("tests/test_ours.py", "")
    assert "24 of 24 pass, but the proof fails" in starter.make("turn")


def test_a_crew_rotates_among_its_own_and_one_alone_is_not_told_to_hand_over(starter):
    starter.write("team.txt", "[left]\nAnn\nBo\n[solo]\nCy")
    starter.git("switch", "-c", "left")
    assert [starter.make("turn").splitlines()[-1][:3] for _ in range(2)] == ["Bo ", "Ann"]
    assert last_message(starter).endswith("@kata.invalid>\nKata-Crew: left\nKata-Examples: 0/24")
    assert "is not in [left]" in starter.make("turn", "DRIVER=Cy", green=False)
    starter.git("switch", "-c", "solo")
    said = starter.make("turn") + starter.make("spec", green=False)
    assert said.startswith("Turn 1 of solo, driven by Cy")
    assert "make turn" not in said


def test_a_team_that_commits_by_itself_is_not_nagged(solved):
    solved.commit("Solve it")
    assert "turn" not in solved.make("spec")


def test_a_last_driver_who_is_in_no_roster_line_is_named(starter):
    starter.commit("mob next [ci-skip] [ci skip] [skip ci]", author="bt <bt@example.test>")
    said = starter.make("spec", green=False)
    assert "The last turn was by bt <bt@example.test>, who is not in team.txt" in said
    assert ".mailmap: Their Name <their address> <bt@example.test>" in said
    starter.write(".mailmap", "Björn Test <bjorn@example.test> <bt@example.test>")
    assert "\n\nCy is driving" in starter.make("spec", green=False)


def test_with_mob_sh_each_turn_counts_once(starter):
    starter.git("switch", "-c", "mob/main")
    starter.git("config", "user.email", "laptop@example.test")
    assert "Run mob next now" in starter.make("turn")
    starter.append(SCORER, "# one more edit\n")
    starter.commit("mob next [ci-skip] [ci skip] [skip ci]", author="a <laptop@example.test>")
    assert "Björn Test is driving" in starter.make("spec", green=False)
    starter.commit("Greens\n\nlastFile:scorer.py", author="b <bjorn@example.test>")
    assert "Cy is driving" in starter.make("spec", green=False)
    assert starter.make("team").startswith("2 turns by at least 3 people.")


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
    starter.make("turn", "DRIVER=Björn")
    starter.commit("An ordinary commit is no turn")
    clone = starter.clone(starter.root.parent / "clone")
    clone.write("team.txt", roster)
    assert f"\n{next_driver} is driving. " in clone.make("spec", green=False)


def test_the_loop_says_when_a_turn_is_overdue(starter):
    starter.make("turn", GIT_AUTHOR_DATE="2020-02-02T10:00:00Z")
    starter.write("team.txt", f"{ROSTER}minutes: 7")
    assert "Björn Test is driving, overdue since 2020-02-02 10:07." in starter.make(
        "test", green=False
    )


def test_a_faulty_roster_does_not_stop_the_loop(starter):
    starter.write("team.txt", "Cy\nCy")
    spec = starter.make("spec", green=False)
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
    assert "no git repository" in starter.make("turn", green=False)
