"""make turn and the rotation, with real git and prepared findings."""

import os
import re
import shutil
import signal
from dataclasses import replace
from unittest.mock import Mock

import pytest
from prepared import RED_PROOF, RED_TEST, evidence_of, run_of
from test_memory import log, logged
from workspace import ROSTER, SCORER, Workspace

from dojo.support.finding import Finding
from dojo.loop import turn
from dojo.starter.create import create
from dojo.team import commit
from dojo.team.rotation import read_rotation

MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
CREWS = "[left]\nAnn\nBo\n[solo]\nCy"


class Judge:
    """It finds that nine examples pass, and lets a test act while it measures."""

    def __init__(self):
        self.others, self.meanwhile = {}, lambda: None

    def __call__(self, folder, checks):
        self.meanwhile()
        self.scorer = (folder / SCORER).read_text()
        return evidence_of(run_of(Workspace(folder), [], 9), **self.others)


@pytest.fixture
def starter(fresh):
    """The first nine examples are in started rules, so nine passes are green."""
    fresh.start_rules(4).git("commit", "--amend", "--no-edit", "--all")
    return fresh


@pytest.fixture(autouse=True)
def judge(monkeypatch):
    monkeypatch.setattr(turn, "judge", Judge())
    return turn.judge


def last_message(starter):
    return starter.git("log", "-1", "--format=%an <%ae>%n%B")


def advice():
    return read_rotation().advice()


def test_a_turn_is_committed_with_no_identity_no_change_and_a_hostile_set_up(starter, dojo):
    starter.git("config", "commit.gpgSign", "true")
    starter.git("config", "hook.lint.command", "false")
    for hook in "pre-commit", "prepare-commit-msg", "reference-transaction":
        starter.git("config", "--add", "hook.lint.event", hook)  # git 2.56 reads these too
        starter.write(f".git/hooks/{hook}", "#!/bin/sh\nexit 1\n")
        (starter.root / ".git/hooks" / hook).chmod(0o755)
    settings = starter.read(".git/config")
    log(starter, "R", "T")
    log(starter, "A", "C")
    assert "\nBjörn Test is driving. Hand over with make turn at " in dojo("turn")
    assert last_message(starter) == (
        "Ann Test <ann@example.test>\n"
        "9 of 24 examples pass\n\n"
        "Co-authored-by: Björn Test <bjorn@example.test>\n"
        "Co-authored-by: Cy <3d30f595@kata.invalid>\n"
        "Kata-Runs: RAG\n"
        "Kata-Edits: TC-\n"
        "Kata-Examples: 9/24"
    )
    assert (starter.read(".git/config"), starter.git("status", "--porcelain")) == (settings, "")


def test_what_happens_while_it_measures_belongs_to_the_next_turn(starter, dojo, judge, capfd):
    def the_next_driver_starts():
        assert capfd.readouterr().out.startswith("Björn Test drives next.")
        starter.write(SCORER, "def oops(:")
        log(starter, "A")

    starter.write(SCORER, "# at the start")
    log(starter, "R", "T")
    judge.meanwhile = the_next_driver_starts
    dojo("turn")
    assert judge.scorer == starter.git("show", f"HEAD:{SCORER}") == "# at the start"
    assert "Kata-Runs: RG\n" in last_message(starter)
    assert starter.git("status", "--porcelain") == f"M {SCORER}"
    assert (starter.read(SCORER), logged()) == ("def oops(:", ("A", "C"))


@pytest.mark.parametrize(
    ("earlier", "edits_the_code", "trailers"),
    [
        ([], False, "G\nKata-Edits: -"),
        ([], True, "G\nKata-Edits: C"),
        (["RT", "GC"], False, "RG\nKata-Edits: TC"),
        (["RT", "GC"], True, "RGG\nKata-Edits: TCC"),
        (["RT"], False, "RG\nKata-Edits: T-"),
    ],
)
def test_a_turn_adds_its_own_run_unless_that_repeats_the_last_one(
    starter, dojo, earlier, edits_the_code, trailers
):
    for colour, edit in earlier:
        log(starter, colour, edit)
    starter.git("switch", "-c", "another")
    if edits_the_code:
        starter.append(SCORER, "# one more edit\n")
    dojo("turn")
    assert f"\nKata-Runs: {trailers}\n" in last_message(starter)
    assert logged() == ("", "")


def test_a_deleted_example_is_not_recorded_as_a_new_failing_test(starter, dojo):
    dojo("turn")
    (starter.root / "features/brief/5_pick_a_word.feature").unlink()
    dojo("turn")
    assert "  ends red, 4 given examples were removed, 9 of 24 examples pass\n" in dojo("team")


def test_the_run_after_a_turn_is_not_logged_again(starter, dojo):
    dojo("turn")
    assert log(starter, "G") == ("", "")


def test_ctrl_c_says_whether_the_turn_was_recorded(starter, dojo, judge, monkeypatch):
    def ctrl_c(*_):
        os.kill(os.getpid(), signal.SIGINT)
        return ""

    starter.write("new.txt", "work")
    log(starter, "R", "T")
    judge.meanwhile = ctrl_c
    assert "The turn is not recorded. Your files are as they were." in dojo("turn", status=1)
    assert starter.git("status", "--porcelain") == "M tests/steps/checking.py\n?? new.txt"
    judge.meanwhile = lambda: None
    monkeypatch.setattr(turn, "_new_files", ctrl_c)
    assert "Turn 1 is recorded" in dojo("turn")
    assert "Kata-Runs: RG\n" in last_message(starter)


def test_a_turn_is_refused_whole_while_another_program_holds_gits_lock(starter, dojo, monkeypatch):
    monkeypatch.setattr(commit, "LOCK_SECONDS", 0)
    log(starter, "R", "T")
    starter.write(".git/index.lock", "an editor's")
    assert "delete that file. The turn is not recorded." in dojo("turn", status=1)
    assert starter.git("rev-list", "--count", "HEAD") == "1"
    assert (starter.read(".git/index.lock"), logged()) == ("an editor's", ("R", "T"))


def test_a_turn_waits_for_a_lock_and_the_next_plain_commit_keeps_it(starter, dojo, monkeypatch):
    starter.append(SCORER, "# the turn's work")
    starter.write(".git/index.lock", "")
    editor = Mock(monotonic=lambda: 0, sleep=lambda _: (starter.root / ".git/index.lock").unlink())
    monkeypatch.setattr(commit, "time", editor)
    dojo("turn")
    starter.git("commit", "--allow-empty", "-m", "A plain commit")
    assert starter.git("show", f"HEAD:{SCORER}").endswith("# the turn's work")


def test_a_turn_that_cannot_write_says_so_and_leaves_no_lock(starter, dojo):
    starter.write(".git/refs/heads/main.lock", "")
    assert "The turn is not recorded." in dojo("turn", status=1)
    assert not (starter.root / ".git/index.lock").exists()


def test_a_laptop_that_converts_line_ends_makes_a_starter_and_a_turn(tmp_path, dojo, monkeypatch):
    Workspace(tmp_path).write("config", "[core]\nautocrlf = true\nsafecrlf = true")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    create(tmp_path / "ours", None, "brief")
    clone = Workspace(tmp_path / "ours").clone(tmp_path / "clone")
    assert b"\r" not in (clone.root / "Makefile").read_bytes()
    clone.write("team.txt", ROSTER)
    monkeypatch.chdir(clone.root)
    assert "Turn 1 is recorded" in dojo("turn")


def test_with_mob_sh_the_git_user_drives_even_if_a_turn_got_lost(starter, dojo):
    starter.git("config", "user.email", "BJORN@example.test")
    assert advice().startswith("Ann Test is driving")
    starter.git("switch", "-c", "mob/main")
    assert advice().startswith("Björn Test is driving")
    said = dojo("turn")
    assert "driven by Björn Test" in said
    assert "\nCy is driving" in said


def test_a_line_of_the_roster_that_is_skipped_is_named_by_each_command(starter, dojo):
    starter.write("team.txt", "Smith,Ann\nBo Two,bo@example.test")
    for said in advice(), dojo("turn"), dojo("team"):
        assert "team.txt:1  'Smith,Ann' looks like a header" in said


def test_a_commit_made_meanwhile_is_not_overwritten(starter, dojo, judge):
    judge.meanwhile = lambda: starter.commit("Mine")
    assert "meanwhile. The turn is not recorded." in dojo("turn", status=1)
    assert starter.git("log", "-1", "--format=%s") == "Mine"


@pytest.mark.parametrize("note", ["# Extract  `it` $HOME é", "Kata-Crew: left", "-F x", MOB_NEXT])
def test_the_note_is_the_subject_exactly_as_typed(starter, dojo, note):
    dojo("turn", f"--note={note}")
    [made] = read_rotation().commits
    assert (made.subject, made.crew, made.made_by) == (note, "", "make turn")


def test_secrets_and_environments_stay_out_and_new_files_are_named(starter, dojo):
    of_emacs = ["src/#scorer.py#", "src/scorer.py~", "src/.#scorer.py"]
    for path in ".env", "venv/bin/python", "uv.lock", *of_emacs, "notes.txt":
        starter.write(path, "text")
    starter.write("video.mp4", bytes(2000))
    assert "\nNew files: notes.txt, video.mp4\n" in dojo("turn")
    assert starter.git("show", "--format=", "--name-only").split() == ["notes.txt", "video.mp4"]


@pytest.mark.parametrize(
    ("others", "light", "ending"),
    [
        ({"tests": RED_TEST}, "R", "Kata-Tests: 0/1\nKata-Examples: 9/24"),
        ({"proofs": RED_PROOF}, "R", "Kata-Proof: failed\nKata-Examples: 9/24"),
        (
            {"tests": replace(Finding.stopped("Tests", "why"), details=[("test_x.py", False)])},
            "A",
            "Kata-Tests: unknown\nKata-Examples: 9/24",
        ),
        ({"given_examples": Finding.stopped("Examples", "why")}, "A", "Kata-Examples: unknown"),
    ],
)
def test_the_trailers_say_what_failed(starter, dojo, judge, others, light, ending):
    judge.others = others
    dojo("turn")
    assert f"Kata-Runs: {light}\n" in last_message(starter)
    assert last_message(starter).endswith(ending)


def test_a_crew_rotates_among_its_own_and_one_alone_is_not_told_to_hand_over(starter, dojo):
    starter.write("team.txt", CREWS)
    starter.git("switch", "-c", "left")
    assert [dojo("turn").split()[0] for _ in range(2)] == ["Bo", "Ann"]
    assert "@kata.invalid>\nKata-Crew: left\nKata-Runs" in last_message(starter)
    assert "is not in [left]" in dojo("turn", "--driver=Cy", status=1)
    starter.git("switch", "-c", "solo")
    said = dojo("turn") + advice()
    assert said.startswith("Turn 1 of solo is recorded, driven by Cy")
    assert "make turn" not in said


def test_a_branch_that_is_no_crews_is_named_until_a_turn_is_made_there(starter, dojo):
    starter.write("team.txt", CREWS)
    assert advice().startswith("On the branch main, make turn credits the whole team.")
    assert "the turn credits Ann, Bo and Cy." in dojo("turn")
    assert advice().startswith("Bo is driving.")
    starter.git("switch", "-c", "feature/pick-word")
    assert "To work as a crew, switch to the branch with its name: left, solo." in advice()


def test_after_a_join_the_loop_names_the_driver(starter, dojo):
    starter.write("team.txt", CREWS)
    starter.git("switch", "-c", "left")
    starter.write(SCORER, "# left's")
    dojo("turn")
    starter.git("switch", "main")
    starter.git("merge", "--no-ff", "--no-edit", "left")
    assert "credits the whole team" in advice()
    assert "\nAnn is driving the first turn." in advice()


def test_redo_changes_the_people_and_keeps_the_files_the_result_and_the_time(starter, dojo):
    starter.write("team.txt", CREWS)
    log(starter, "R", "T")
    said = dojo("turn", "--note=Ours", "--driver=Bo")
    kept = starter.git("log", "-1", "--format=%T %P %aI %s")
    starter.write(SCORER, "# the next turn's")
    assert "(left, solo), run:\n  make turn REDO=yes CREW=name\n" in said
    said = dojo("turn", "--redo=yes", "--crew=left")
    assert "Turn 1 of left is recorded, driven by Bo: Ours" in said
    assert starter.git("log", "-1", "--format=%T %P %aI %s") == kept
    starter.git("switch", "-c", "left")
    dojo("turn", "--redo=yes", "--driver=Ann")
    dojo("turn", "--redo=yes", "--note=Better")
    [made] = read_rotation().commits
    assert [person.name for person in made.people] == ["Ann", "Bo"]
    assert (made.subject, made.crew, len(made.runs)) == ("Better", "left", 2)
    assert "Kata-Branch" not in made.body
    assert "Kata-Edits: T-" in made.body
    starter.git("update-ref", "refs/remotes/origin/left", "HEAD")
    assert "is pushed already" in dojo("turn", "--redo=yes", status=1)


def test_a_team_that_commits_by_itself_is_not_told_about_turns(solved):
    solved.commit("Solve it")
    assert advice() == ""


def test_a_last_driver_who_is_in_no_roster_line_is_named(starter):
    starter.commit(MOB_NEXT, author="bt <bt@example.test>")
    assert "The previous turn was by bt <bt@example.test>, who is not in team.txt" in advice()
    starter.write(".mailmap", "Björn Test <bjorn@example.test> <bt@example.test>")
    assert advice().startswith("Cy is driving")


@pytest.mark.parametrize("branch", ["mob/main", "mob-session"])
def test_with_mob_sh_each_turn_counts_once(starter, dojo, branch):
    starter.git("switch", "-c", branch)
    starter.git("config", "user.email", "laptop@example.test")
    assert "Run mob next now" in dojo("turn")
    starter.append(SCORER, "# one more edit\n")
    starter.commit(MOB_NEXT, author="a <laptop@example.test>")
    assert advice().startswith("Björn Test is driving. Hand over with make turn and then mob next")
    starter.commit("Greens\n\nlastFile:scorer.py", author="b <bjorn@example.test>")
    assert advice().startswith("Cy is driving")
    assert len(read_rotation().turns) == 2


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
def test_the_rotation_survives_people_joining_or_leaving(starter, dojo, roster, next_driver):
    dojo("turn", "--driver=Björn")
    starter.commit("An ordinary commit is no turn")
    starter.write("team.txt", roster)
    assert advice().splitlines()[-1].startswith(f"{next_driver} is driving. ")


def test_the_loop_says_when_a_turn_is_overdue(starter, dojo, monkeypatch):
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2020-02-02T10:00:00Z")
    dojo("turn")
    starter.write("team.txt", f"{ROSTER}minutes: 7")
    assert re.match(r"Björn Test is driving, overdue since 2020-02-02 \d\d:07\.", advice())


def test_a_faulty_roster_is_named(starter):
    starter.write("team.txt", "Cy\nCy")
    assert advice().startswith("team.txt:2  ")


@pytest.mark.parametrize(
    ("upset", "argument", "cause"),
    [
        (lambda starter: starter.write(".git/MERGE_HEAD", "0" * 40), "", "the middle of a merge"),
        (lambda starter: starter.git("switch", "--detach"), "", "not on a branch"),
        (lambda starter: starter.write("team.txt", "# nobody"), "", "team.txt names nobody"),
        (lambda starter: starter.write("team.txt", "Cy\nCy"), "", "team.txt:2"),
        (lambda starter: (starter.root / "team.txt").unlink(), "", "team.txt names nobody"),
        (lambda starter: shutil.move(".git", starter.root.parent), "", "not a git repository"),
        (lambda starter: None, "--note=One\n\nKata-Examples: 24/24", "must be one line"),
        (lambda starter: None, "--redo=yes", "no turn to redo"),
        (lambda starter: None, "--crew=left", "no crew [left] in team.txt"),
        (lambda starter: None, "--redo=no", "write REDO=yes"),
    ],
)
def test_a_turn_stops_with_one_line_and_commits_nothing(starter, dojo, upset, argument, cause):
    upset(starter)
    [line] = dojo("turn", argument or "--note=", status=1).splitlines()
    assert cause in line
    assert starter.git("rev-list", "--count", "HEAD") == "1"


def test_mob_next_ends_a_turn_of_version_1_unless_a_navigator_made_it(starter):
    old_turn = "One\n\nCo-authored-by: Björn Test <bjorn@example.test>\nKata-Examples: 1/24"
    for typist in "a <laptop@example.test>", "b <bjorn@example.test>":
        starter.commit(old_turn, author="Ann Test <ann@example.test>")
        starter.commit(MOB_NEXT, author=typist)
    assert [turn.made_by for turn in read_rotation().turns] == ["make turn", "make turn", "mob.sh"]


def test_files_with_conflicts_stop_a_turn(starter, dojo):
    starter.write(SCORER, "# stashed")
    starter.git("stash")
    starter.solve().commit("Another version")
    starter.run("git", "stash", "pop")
    assert "merge conflicts" in dojo("turn", status=1)


def test_the_loop_needs_no_history_and_no_git(starter, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert advice().startswith("git is not installed")
    shutil.rmtree(".git")
    assert advice() == ""
