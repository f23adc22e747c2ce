"""make turn and the rotation, with real git and prepared findings."""

import os
import re
import shutil
import signal
from pathlib import Path

import pytest
from logs import logged
from prepared import CUT_SHORT, PROBLEM, RED_TEST, proofs, run_of
from test_log import log
from workspace import PICKING, ROSTER, SCORER, Workspace

from dojo.loop import turn, watch
from dojo.proof.result import Proof
from dojo.starter.create import create
from dojo.support.failure import Failure
from dojo.team.roster import Roster
from dojo.team.rotation import read_rotation

MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
CREWS = "[left]\nAnn\nBo\n[solo]\nCy"


class WholeRun:
    """It finds that nine examples pass, and lets a test act while it runs."""

    def __init__(self):
        self.others = {}
        self.passing = 9
        self.meanwhile = lambda: None

    def __call__(self):
        run = run_of(Workspace(Path.cwd()), passing=self.passing, **self.others)
        self.meanwhile()
        return run


@pytest.fixture
def starter(fresh):
    """The first nine examples are in started rules, so nine passes are green."""
    fresh.start_rules(4).git("commit", "--amend", "--no-edit", "--all")
    return fresh


@pytest.fixture(autouse=True)
def whole_run(monkeypatch):
    monkeypatch.setattr(turn, "whole_run", WholeRun())
    return turn.whole_run


def add_hook(starter, name, script):
    starter.write(f".git/hooks/{name}", f"#!/bin/sh\n{script}\n")
    (starter.root / ".git/hooks" / name).chmod(0o755)


def last_message(starter):
    return starter.git("log", "-1", "--format=%an <%ae>%n%B")


def advice():
    return read_rotation().advice()


def test_a_turn_is_committed_with_no_identity(starter, dojo):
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
    assert starter.git("log", "-1", "--format=%cn") == "Ann Test"
    assert (starter.read(".git/config"), starter.git("status", "--porcelain")) == (settings, "")


def test_the_git_user_is_the_committer_and_signing_applies(starter, dojo):
    starter.git("config", "user.name", "Laptop Owner")
    starter.git("config", "user.email", "owner@example.test")
    dojo("turn")
    assert starter.git("log", "-1", "--format=%an, %cn") == "Ann Test, Laptop Owner"
    starter.git("config", "commit.gpgSign", "true")
    starter.git("config", "gpg.program", "false")
    assert "failed to sign" in dojo("turn", status=1)


def test_an_edit_during_the_run_stops_the_turn_and_nobody_is_told_to_start(
    starter, dojo, whole_run
):
    whole_run.meanwhile = lambda: starter.write(SCORER, "def oops(:")
    assert dojo("turn", status=1) == (
        "Error: The tests or the code changed during the run. Run make turn again."
        " The turn is not recorded.\n"
    )
    assert starter.git("rev-list", "--count", "HEAD") == "1"


def test_a_hook_that_refuses_is_obeyed_and_no_file_or_light_is_lost(starter, dojo):
    add_hook(starter, "pre-commit", "! git diff --cached | grep -q SECRET || ! echo 'A secret!'")
    starter.write("docs/staged.md", "by hand")
    starter.git("add", "docs/staged.md")
    starter.write("tests/keys[1].txt", "A MADE-UP SECRET")
    log(starter, "R", "T")
    said = dojo("turn", status=1)
    assert said.startswith("A secret!\nError: git or one of its hooks refused the commit")
    assert starter.git("status", "--porcelain").splitlines() == [
        "A  docs/staged.md",
        " M tests/steps/checking.py",
        "?? tests/keys[1].txt",
    ]
    starter.write("tests/keys[1].txt", "nothing")
    dojo("turn")
    assert "Kata-Runs: RG\nKata-Edits: T-\n" in last_message(starter)


def test_a_hook_that_formats_the_commit_is_not_the_next_drivers_edit(starter, dojo):
    add_hook(starter, "pre-commit", f"echo '# formatted' >> {SCORER}; git add {SCORER}")
    log(starter, "G", "C")
    dojo("turn")
    assert log(starter, "G") == ("", "")


def test_going_back_to_main_after_a_turn_is_no_edit(starter, dojo):
    starter.git("switch", "-c", "case")
    log(starter, "G", "B")
    dojo("turn")
    starter.git("switch", "main")
    starter.git("switch", "-c", "pick")
    log(starter, "R")
    assert log(starter, "R", "T") == ("R", "T")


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
    (starter.root / PICKING).unlink()
    dojo("turn")
    assert "  ends red, 4 given examples were removed, 9 of 24 examples pass\n" in dojo("team")


def test_a_turn_names_the_examples_with_the_tag_that_no_longer_pass(starter, dojo, whole_run):
    whole_run.passing = 10
    dojo("turn")
    whole_run.passing = 9
    assert "1 example with @todo fails now, but passed before: SIREN / AGREE" in dojo("turn")


def test_the_run_after_a_turn_is_not_logged_again(starter, dojo):
    dojo("turn")
    assert log(starter, "G") == ("", "")


def test_ctrl_c_during_the_run_records_nothing_and_loses_no_light(starter, dojo, whole_run):
    log(starter, "R", "T")
    whole_run.meanwhile = lambda: os.kill(os.getpid(), signal.SIGINT)
    assert "The turn is not recorded." in dojo("turn", status=1)
    assert logged() == ("R", "T")


def test_a_turn_is_refused_while_another_program_holds_gits_lock(starter, dojo):
    starter.write(".git/index.lock", "an editor's")
    assert re.search(r"(?s)index.lock.*The turn is not recorded", dojo("turn", status=1))
    assert starter.read(".git/index.lock") == "an editor's"


def test_a_laptop_that_converts_line_ends_makes_a_starter_and_a_turn(tmp_path, dojo, monkeypatch):
    Workspace(tmp_path).write("config", "[core]\nautocrlf = true\nsafecrlf = true")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    create(tmp_path / "ours", Roster(), "brief")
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


def use_the_laptop_of(starter, name, address):
    starter.git("config", "user.name", name)
    starter.git("config", "user.email", address)


ANNS = ("Ann Test", "ann@example.test")
BJORNS = ("bt", "BJORN@example.test")
CYS = ("Cy", "cy@example.test")  # team.txt has no address for Cy


@pytest.mark.parametrize("other_laptop", [BJORNS, CYS])
def test_when_the_work_comes_back_out_of_order_a_turn_asks_for_the_driver(
    starter, dojo, whole_run, other_laptop
):
    use_the_laptop_of(starter, *ANNS)
    dojo("turn")
    use_the_laptop_of(starter, *other_laptop)
    starter.run("git", "commit", "--allow-empty", "-m", "A plain commit")
    use_the_laptop_of(starter, *ANNS)
    whole_run.meanwhile = lambda: pytest.fail("The tests must not run.")
    assert "DRIVER=" in dojo("turn", status=1)
    whole_run.meanwhile = lambda: None
    assert "Turn 2 is recorded, driven by Ann Test" in dojo("turn", "--driver=Ann")


@pytest.mark.parametrize(
    "laptops",
    [[ANNS, BJORNS, CYS], [BJORNS] * 3, [ANNS, ("Guest", "guest@example.test"), ANNS]],
    ids=["each on their own", "one for all", "a borrowed one"],
)
def test_otherwise_the_next_person_drives_on_any_laptop(starter, dojo, laptops):
    for laptop, driver in zip(laptops, ["Ann", "Björn", "Cy"]):
        use_the_laptop_of(starter, *laptop)
        assert f"driven by {driver}" in dojo("turn")


def test_a_warning_of_git_about_its_settings_stops_no_turn(starter, dojo):
    starter.git("config", "core.fsyncObjectFiles", "true")
    assert "Turn 1 is recorded" in dojo("turn")


def test_a_line_of_the_roster_that_is_skipped_is_named_by_each_command(starter, dojo):
    starter.write("team.txt", "Smith,Ann\nBo Two,bo@example.test")
    starter.commit("Our team")
    for said in advice(), dojo("turn"), dojo("team"):
        assert "team.txt:1  'Smith,Ann' looks like a header" in said


@pytest.mark.parametrize(
    ("pasted", "line"),
    [
        ("Name,Email,Phone\nAnn One,ann@example.test,0700000000", 1),
        ("Name,Email\nAnn One,ann@example.test,0700000000", 2),
        ("Ann One\t0700000000", 1),
        ("Ann One,vegan\nBo Two,bo@example.test", 1),
        ("Email,Name\nann@example.test,Ann One (nut allergy)", 2),
    ],
)
@pytest.mark.parametrize("redo", ["", "yes"])
def test_a_new_line_of_the_roster_that_may_be_private_stops_a_turn(
    starter, dojo, pasted, line, redo
):
    dojo("turn")
    log(starter, "R", "T")
    starter.write("team.txt", pasted)
    assert f"team.txt:{line}  " in dojo("turn", f"--redo={redo}", status=1)
    assert starter.git("rev-list", "--count", "HEAD") == "2"
    assert (starter.read("team.txt"), logged()) == (pasted, ("R", "T"))


@pytest.mark.parametrize(
    "added",
    [
        "Name,Email\nDee Test,dee@example.test",
        "Courriel;Nom\ndee@example.test;Dee Test",
        "minutes: 7\n[left]\n- Test, Dee <dee@example.test>  # arrives at 10:00",
    ],
)
def test_a_committed_line_is_read_as_it_is_and_names_may_be_added(starter, dojo, added):
    starter.write("team.txt", "Ann (ours) <ann@example.test>\r\n".encode("utf-16"))
    starter.commit("As an earlier release has stored it")
    starter.write("team.txt", f"Ann (ours) <ann@example.test>\n{added}")
    assert "driven by Ann (ours)" in dojo("turn")


def test_a_commit_made_during_the_run_stops_the_turn(starter, dojo, whole_run):
    whole_run.meanwhile = lambda: starter.commit("Mine")
    assert "changed during the run" in dojo("turn", status=1)
    assert starter.git("log", "-1", "--format=%s") == "Mine"


@pytest.mark.parametrize("note", ["# Extract  `it` $HOME é", "Kata-Crew: left", "-F x", MOB_NEXT])
def test_the_note_is_the_subject_exactly_as_typed(starter, dojo, note):
    dojo("turn", f"--note={note}")
    [made] = read_rotation().commits
    assert (made.subject, made.crew, made.made_by) == (note, "", "make turn")


def test_only_the_katas_folders_get_new_files_and_the_others_are_named(starter, dojo):
    ignored = [
        ".env",
        "src/secrets.env",
        "tests/key.pem",
        "venv/bin/python",
        "uv.lock",
        "src/#a.py#",
        f"{SCORER}.orig",
    ]
    left_out = [".envrc", "key.txt", "notes/a.txt", "tests/.token"]
    for path in *ignored, *left_out, "docs/plan.md", "src/wordle_kata/marks.py", "staged.txt":
        starter.write(path, "text")
    starter.git("add", "staged.txt")
    (starter.root / "README.md").unlink()
    said = dojo("turn")
    assert "New files: docs/plan.md, src/wordle_kata/marks.py\n" in said
    assert "Not committed: .envrc, key.txt, notes/, tests/.token\nIf your teammates need" in said
    assert "name it in .gitignore" in " ".join(said.split())
    assert starter.git("show", "--format=", "--name-status").split() == [
        *["D", "README.md", "A", "docs/plan.md"],
        *["A", "src/wordle_kata/marks.py", "A", "staged.txt"],
    ]


def test_on_the_branch_of_mob_sh_a_file_that_is_left_out_must_be_moved_first(starter, dojo):
    starter.git("switch", "-c", "mob/main")
    starter.write("key.txt", "made up")
    assert re.search(r"(?s)key.txt\nmob next would add and push.*Run mob next", dojo("turn"))


@pytest.mark.parametrize(
    ("others", "light", "ending"),
    [
        ({"tests": RED_TEST}, "R", "Kata-Tests: 0/1\nKata-Examples: 9/24"),
        ({"proofs": proofs(["check"])}, "R", "Kata-Proof: failed\nKata-Examples: 9/24"),
        (
            {"problems": [PROBLEM], "has_a_broken_test_file": True},
            "A",
            "Kata-Tests: unknown\nKata-Examples: 9/24",
        ),
        (
            {"proofs": [Proof("check", "", Failure(), did_not_end=True)], "problems": [PROBLEM]},
            "A",
            "Kata-Edits: -\nKata-Examples: 9/24",
        ),
        (CUT_SHORT | {"tests": RED_TEST}, "A", "Kata-Edits: -\nKata-Examples: unknown"),
    ],
)
def test_the_trailers_say_what_failed(starter, dojo, whole_run, others, light, ending):
    whole_run.others = others
    dojo("turn")
    assert f"Kata-Runs: {light}\n" in last_message(starter)
    assert last_message(starter).endswith(ending)


def test_a_crew_rotates_among_its_own_and_one_alone_is_not_told_to_hand_over(starter, dojo):
    starter.write("team.txt", CREWS)
    starter.git("switch", "-c", "left")
    assert [dojo("turn").splitlines()[-1].split()[0] for _ in range(2)] == ["Bo", "Ann"]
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
    assert (made.subject, made.crew, len(made.lights)) == ("Better", "left", 2)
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
    assert "Run mob next, or" in dojo("turn")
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


def test_watch_rings_the_bell_once_when_the_time_of_a_turn_is_up(starter, dojo, capfd):
    def rings():
        watch._wait_for_a_save(iter([True]))
        return capfd.readouterr().out.count("\a")

    dojo("turn")
    assert rings() == 0
    starter.git("commit", "--amend", "--no-edit", "--allow-empty", "--date=2020-02-02T10:00Z")
    assert (rings(), rings()) == (1, 0)


def test_a_faulty_roster_is_named(starter):
    starter.write("team.txt", "Cy\nCy")
    assert advice().startswith("team.txt:2  ")


@pytest.mark.parametrize(
    ("upset", "argument", "cause"),
    [
        (lambda starter: starter.git("update-ref", "MERGE_HEAD", "HEAD"), "", "of a merge"),
        (lambda starter: starter.git("update-ref", "CHERRY_PICK_HEAD", "HEAD"), "", "cherry-pick"),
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
    old_turn = "types\n\nCo-authored-by: Björn Test <bjorn@example.test>\nKata-Examples: 1/24"
    for typist in "a <laptop@example.test>", "b <bjorn@example.test>":
        starter.commit(f"{typist[0]} {old_turn}", author="Ann Test <ann@example.test>")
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
