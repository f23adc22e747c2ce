"""What make compare finds in a folder or on the branches, and the copy that it judges."""

import shutil

import pytest
from answers import ONE_FILE
from workspace import PICKER, SCORER, Workspace

from dojo.judge.solution import features_given
from dojo.judge.verdicts import works
from dojo.review.compare import report_on
from dojo.review.copies import copy_entry
from dojo.review.entries import Entry, in_folder, on_branches
from dojo.support.errors import DojoError


def test_solutions_are_found_however_they_are_wrapped_and_the_rest_is_named(tmp_path):
    teams = Workspace(tmp_path)
    for path in [
        "Blue/wordle_kata/scorer.py",
        "bob.py",
        "both/one/src/wordle_kata/scorer.py",
        "both/two/src/wordle_kata/scorer.py",
        "green/kata-main/wordle.py",
        f"red/our-kata-main/{SCORER}",
        f"red/our-kata-main/mutants/{SCORER}",
        "red/.venv/lib/wordle_kata/scorer.py",
        "__MACOSX/red/._wordle.py",
        "names.txt",
    ]:
        teams.write(path, ONE_FILE)
    teams.write("slides/helper.py", "# no class Wordle here")
    entries, skipped = in_folder(tmp_path)
    assert [(e.name, str(e.path.relative_to(tmp_path)), str(e.scorer or "")) for e in entries] == [
        ("Blue", "Blue", ""),
        ("bob.py", "bob.py", "bob.py"),
        ("both/one", "both/one", ""),
        ("both/two", "both/two", ""),
        ("green", "green/kata-main", "wordle.py"),
        ("red", "red/our-kata-main", ""),
    ]
    assert skipped == ["__MACOSX", "names.txt", "slides"]


def test_a_package_of_another_name_meets_the_known_bugs(tmp_path):
    teams = Workspace(tmp_path)
    teams.write("pk/wordle/game.py", ONE_FILE)
    teams.write("pk/wordle/__init__.py", "from .game import Wordle")
    test = "def test_it(): assert Wordle('ABIDE').check('speed') == '..e.d'"
    teams.write("pk/tests/test_it.py", f"from wordle import Wordle\n{test}")
    [entry], _ = in_folder(tmp_path)
    report = report_on(entry, "")
    assert (report.features, report.found.bugs.summary) == ("none", "4 of 12 caught")


@pytest.mark.parametrize("folder", ["pk/wordle", "wordle"])
@pytest.mark.parametrize("init", ["from .game import Wordle", None])
def test_a_package_may_import_from_itself_by_its_name(tmp_path, folder, init):
    teams = Workspace(tmp_path)
    teams.write(f"{folder}/game.py", f"from wordle import marks\n{ONE_FILE}")
    teams.write(f"{folder}/marks.py", "")
    if init:
        teams.write(f"{folder}/__init__.py", init)
    [entry], _ = in_folder(tmp_path)
    assert works(report_on(entry, "").found).passed


def test_entries_are_in_natural_order_and_keep_their_repository(tmp_path):
    teams = Workspace(tmp_path)
    for name in "team10", "Team2":
        teams.write(f"{name}/code/wordle.py", ONE_FILE)
    teams.git("init", "team10")
    entries, _ = in_folder(tmp_path)
    assert [entry.path for entry in entries] == [tmp_path / "Team2/code", tmp_path / "team10"]


def test_the_copy_knows_what_it_was_given_and_code_alone_was_given_nothing(new_starter, tmp_path):
    red = new_starter(tmp_path / "red", "check")
    red.write(PICKER, "")
    assert features_given(copy_entry(red.root, None, tmp_path / "copy")) == "check"
    shutil.copytree(red.root / "src", tmp_path / "blue/src")
    assert features_given(tmp_path / "blue") == "none"


def test_branches_with_work_of_their_own_and_crews_are_entries(starter, tmp_path):
    with pytest.raises(DojoError, match="No branch has work of its own"):
        on_branches()
    starter.write("team.txt", "[merged]\nAnn")
    for branch in "idle", "merged":
        starter.git("branch", branch)
    for branch in "ahead", "parted", "same":
        starter.git("switch", "-c", branch)
        starter.commit(f"Work on {branch}")
        starter.git("update-ref", f"refs/remotes/origin/{branch}", "HEAD")
    starter.git("update-ref", "refs/remotes/origin/ahead", "same")
    starter.git(
        "update-ref", "refs/remotes/origin/parted", starter.git("commit-tree", "-mx", "HEAD:")
    )
    assert {entry.name: entry.ref for entry in on_branches()} == {
        "ahead": "refs/remotes/origin/ahead",
        "merged": "refs/heads/merged",
        "origin/parted": "refs/remotes/origin/parted",
        "parted": "refs/heads/parted",
        "same": "refs/heads/same",
    }


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--in=", "Name a folder"),
        ("--in=nowhere", "no folder nowhere"),
        ("--in=.", "is one solution"),
        ("--in=docs", "holds no solution"),
        ("--features=x", "expected 'none', 'check'"),
    ],
)
def test_bad_input_gets_one_line(starter, dojo, argument, cause):
    shutil.rmtree(".dojo")
    [line] = dojo("compare", argument, status=1).splitlines()
    assert cause in line


def test_an_entry_that_cannot_be_copied_is_not_marked_as_failing(tmp_path):
    verdict = works(report_on(Entry("gone", tmp_path / "gone"), "").found)
    assert (verdict.summary, verdict.failed) == ("Not judged", False)
