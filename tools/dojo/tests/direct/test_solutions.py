"""What make compare finds in a folder or on the branches, and the copy that it judges."""

import shutil

import pytest
from answers import HALF_RIGHT_SCORER, ONE_FILE, RIGHT_SCORER
from workspace import PICKER, REPEATS, SCORER, Workspace

from dojo.review.compare import review_solution
from dojo.review.copies import check_out, copy_as_a_starter
from dojo.review.judge import judge_the_code
from dojo.review.solutions import Solution, in_folder, on_branches
from dojo.review.verdicts import works
from dojo.spec.given import features_given
from dojo.support.errors import DojoError
from dojo.support.team_files import files_of, shared_files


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
    reviewed = review_solution(entry, "")
    assert (reviewed.features, reviewed.checks.bugs.summary) == ("none", "4 of 12 caught")


@pytest.mark.parametrize("folder", ["pk/wordle", "wordle"])
@pytest.mark.parametrize("init", ["from .game import Wordle", None])
def test_a_package_may_import_from_itself_by_its_name(tmp_path, folder, init):
    teams = Workspace(tmp_path)
    teams.write(f"{folder}/game.py", f"from wordle import marks\n{ONE_FILE}")
    teams.write(f"{folder}/marks.py", "")
    if init:
        teams.write(f"{folder}/__init__.py", init)
    [entry], _ = in_folder(tmp_path)
    assert works(review_solution(entry, "").checks).passed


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
    assert features_given(copy_as_a_starter(red.root, None, tmp_path / "copy")) == "check"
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
    (starter.root / "tools/dojo/src/dojo").mkdir(parents=True)
    [line] = dojo("compare", argument, status=1).splitlines()
    assert cause in line


def test_an_entry_that_cannot_be_copied_is_not_marked_as_failing(tmp_path):
    verdict = works(review_solution(Solution("gone", tmp_path / "gone"), "").checks)
    assert (verdict.summary, verdict.failed) == ("Not judged", False)


def test_any_error_in_one_solution_costs_only_its_own_verdict(tmp_path, monkeypatch):
    Workspace(tmp_path).write("wordle.py", ONE_FILE)
    monkeypatch.setattr("dojo.review.judge.read_code", lambda *_: {}["a fault of dojo"])
    [entry], _ = in_folder(tmp_path)
    assert review_solution(entry, "").checks.why_not_judged == "KeyError: 'a fault of dojo'"


@pytest.mark.parametrize("name", ["old_scorer.py", "the_real_one.py"])
def test_the_scorer_that_ran_is_shown_first(solved, name):
    solved.write(f"src/wordle_kata/{name}", RIGHT_SCORER)
    solved.write("src/wordle_kata/an_attempt.py", HALF_RIGHT_SCORER)
    if name == "the_real_one.py":
        solved.replace("src/wordle_kata/__init__.py", ".scorer ", ".the_real_one ")
    first, *_ = judge_the_code(solved.root, "check").code.details
    assert first.name == name.removeprefix("old_")


def test_a_solution_is_part_of_no_other(tmp_path):
    teams = Workspace(tmp_path)
    teams.write("wordle.py", ONE_FILE)
    teams.write("dora.py", f"{ONE_FILE}\ndef test_it():\n    import wordle")
    [dora, _], _ = in_folder(tmp_path)
    assert [source.name for source in review_solution(dora, "").checks.code.details] == ["dora.py"]


def test_main_is_compared_once_the_cards_are_merged_and_not_before(starter):
    starter.write("team.txt", "[check]\nAnn\n[pick]\nBo")
    starter.append(SCORER, "# together\n")
    starter.commit("Before the split")
    for card, path in ("check", SCORER), ("pick", PICKER):
        starter.git("switch", "-c", card, "main")
        starter.append(path, "# done\n")
        starter.commit(card)
    assert [solution.name for solution in on_branches()] == ["check", "pick"]
    starter.git("switch", "main")
    for card in "check", "pick":
        starter.git("merge", "--no-ff", "--no-edit", card)
    assert [solution.name for solution in on_branches()] == ["check", "main", "pick"]


def test_a_branch_is_checked_out_with_its_history_whatever_git_would_use_for_a_new_one(
    starter, tmp_path, monkeypatch
):
    starter.git("switch", "-c", "ours")
    starter.solve().commit("Solve it")
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    [solution] = on_branches()
    copy = Workspace(check_out(solution, tmp_path / "copy"))
    assert copy.git("log", "--format=%H") == starter.git("log", "--format=%H")
    assert copy.read(SCORER) == starter.read(SCORER)


def test_a_starter_whose_steps_import_dojo_is_judged_without_its_tests(solved):
    solved.append("tests/steps/checking.py", "from dojo.spec.phrases import VALUE\n")
    solved.append(REPEATS, "| THOSE | there | TH..E | saved |\n")
    solved.write("src/dojo/__init__.py", "raise SystemExit\ndef of_release_1(): ...")
    checks = review_solution(Solution("old", solved.root), "").checks
    assert works(checks).passed
    assert checks.tests.summary.endswith("so run make review inside that starter")
    assert (checks.added_examples.summary, len(checks.added_examples.details)) == ("1, not run", 1)
    assert [source.name for source in checks.code.details] == ["scorer.py", "picker.py"]


def test_a_private_file_stays_private_in_the_copy(solved, tmp_path):
    (tmp_path / "outside.py").write_text("def secret(): ...")
    (solved.root / "src/wordle_kata/linked.py").symlink_to(tmp_path / "outside.py")
    solved.write("src/wordle_kata/local [1].py", "def secret(): ...")
    solved.append(".git/info/exclude", "local*\n")
    copy = copy_as_a_starter(solved.root, None, tmp_path / "copy")
    private = set(files_of(copy)) - shared_files(copy)
    assert sorted(file.name for file in private) == ["linked.py", "local [1].py"]


def test_a_plain_file_passes_the_judges_examples_and_has_none_of_its_own(tmp_path):
    Workspace(tmp_path).write("wordle.py", ONE_FILE)
    [entry], _ = in_folder(tmp_path)
    checks = review_solution(entry, "").checks
    assert checks.given_examples.summary == "12 of 12 pass"
    assert checks.bugs.summary == "not measured, because pytest finds no tests in this solution"


@pytest.mark.parametrize(
    ("code", "others"),
    [
        ("import collections  # unlike c.py, and not from c or words.txt", []),
        ("'c.py'\n'passwords.txt'", []),
        ("import random", []),
        ("import c, (", []),
        ("import os, c as rival", ["c.py"]),
        ("def later():\n    from helper import WORDS", ["helper.py", "marks.py", "words.txt"]),
        ("from . import c", ["c.py"]),
    ],
)
def test_a_solution_in_one_file_gets_only_its_modules_and_its_data(tmp_path, code, others):
    teams = Workspace(tmp_path / "teams")
    teams.write("d.py", code)
    teams.write("helper.py", "import marks\nWORDS = open(f'{HERE}/words.txt')")
    teams.write("marks.py", "import helper")
    for name in "c.py", "random.py", "words.txt":
        teams.write(name, "")
    copy = copy_as_a_starter(teams.root / "d.py", None, tmp_path / "copy")
    assert sorted(file.name for file in copy.iterdir()) == sorted(["d.py", *others])
