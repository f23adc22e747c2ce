"""What make kata writes, and the kata in which the team writes the examples."""

import ast
import re
import shutil
import zipfile

import pytest
from answers import HALF_RIGHT_SCORER
from workspace import PICKER, PROJECT, SCORER, Workspace

from dojo.proof.rule import marks_by_rule
from dojo.review.judge import judge_the_code
from dojo.review.verdicts import works
from dojo.spec.given import features_given
from dojo.spec.reader import read_spec
from dojo.starter.__main__ import main


@pytest.fixture
def kata(dojo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, **options: dojo(*arguments, main=main, **options)


def test_a_starter_is_small_and_its_own_files_hold_no_answer(starter):
    everything = starter.git("log", "--all", "--patch", "--text", "--", ":!*.whl")
    assert not re.search(r"\bunmatched\.|\.count\(|Counter\(hidden|\.choice\(", everything)
    [wheel] = starter.root.glob(".dojo/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [
            name for name in archive.namelist() if re.search("wordle_kata/scorer|bench", name)
        ]
    files = starter.git("ls-files", ":!*.whl").splitlines()
    assert len(files) <= 33
    assert starter.git("rev-list", "--count", "--all") == "1"
    assert starter.git("status", "--porcelain") == ""
    assert starter.read(".mob").split() == [
        "MOB_DONE_SQUASH=no-squash",
        "MOB_SKIP_CI_PUSH_OPTION_ENABLED=false",  # a remote made by git init --bare has none
        "MOB_GIT_HOOKS_ENABLED=true",
    ]


def test_every_given_scenario_has_the_tag_and_nothing_else_differs(fresh):
    for path in fresh.features:
        text = fresh.read(path)
        assert text.count("    @todo\n    Scenario") == text.count("Scenario") > 0
        assert text.replace("    @todo\n", "") == Workspace(PROJECT).read(path)


@pytest.mark.parametrize(
    ("file", "rules"),
    [
        ("1_*", ["An earlier guess, or another game", "less than 1 s"]),
        ("3_*", ["right place match first", "from left to right"]),
        (
            "4_*",
            ["in uppercase", "not have to be five", "The case of", "earlier call", "ValueError"],
        ),
        ("5_*", ["spelt as in", "however long", "same seed", "Without rng", "list is empty"]),
    ],
)
def test_a_description_states_what_only_the_proof_checks(file, rules):
    spec = read_spec(PROJECT, list(PROJECT.glob(f"features/brief/{file}")))
    descriptions = " ".join(word for section in spec.sections for word in section.prose.split())
    assert [rule for rule in rules if rule not in descriptions] == []


def test_the_working_agreement_has_the_scripted_sessions_but_not_our_decision(fresh):
    agreement = fresh.read("docs/working-agreement.md")
    assert "3 turns by a mob of 3." in agreement
    assert "3 turns by a pair." in agreement
    assert "ALTENS" not in agreement


def signatures(workspace, path):
    nodes = ast.walk(ast.parse(workspace.read(path)))
    return {(n.name, ast.unparse(n.args)) for n in nodes if isinstance(n, ast.FunctionDef)}


def test_the_empty_functions_have_the_librarys_signatures_and_say_what_is_judged(starter):
    for path in SCORER, PICKER:
        assert set() < signatures(starter, path) <= signatures(Workspace(PROJECT), path)
    assert "If `rng` is None, the word must still vary." in starter.read(PICKER)
    assert "`rng`" in starter.read("docs/brief.md")
    for path in SCORER, "features/brief/4_score_each_letter.feature", "docs/brief.md":
        assert "does not have to be five" in starter.read(path)


@pytest.mark.parametrize("features", ["none", "check", "brief", "all"])
def test_it_mentions_nothing_that_it_lacks_and_knows_what_it_was_given(
    new_starter, tmp_path, features
):
    starter = new_starter(tmp_path / "ours", features)
    files = starter.git("ls-files", ":!.dojo", ":!Makefile").splitlines()
    written = "".join(map(starter.read, files))
    paths = set(re.findall(r"(?<![\w/])(?:src|docs|features|tests)/[\w/.-]*\w", written))
    to_create = {"tests/test_ours.py", "tests/test_picker.py", "tests/test_scorer.py"}
    assert [path for path in paths - to_create if not (starter.root / path).exists()] == []
    for target in re.findall(r"(?m)(?:`|^)make (\w+)", written):
        assert f"\n{target}:" in starter.read("Makefile") + starter.read(".dojo/dojo.mk")
    assert bool(re.search(r"(?i)pick|\bscore\b", written)) == (features in ("brief", "all"))
    assert features_given(starter.root) == features
    shutil.rmtree(starter.root / ".dojo")  # without its note, the files decide
    assert features_given(starter.root) == features


def test_the_crews_are_read_back_and_a_global_gitignore_drops_nothing(kata, tmp_path, monkeypatch):
    desk = Workspace(tmp_path)
    desk.write("roster.txt", "[left]\nAnn\nBo\n[solo]\nCy Dee")
    desk.write("git/ignore", "*.whl\n*.txt")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    said = kata("--features=all", "--team=roster.txt", "ours")
    assert "has 3 people:\n  Ann [left]\n  Bo [left]\n  Cy Dee [solo]\n" in said
    ours = Workspace(tmp_path / "ours")
    assert len(ours.git("ls-files", "*.whl", "*.txt").split()) == 2
    assert len(ours.run_files().to_do) == 72


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "Name a new folder"),
        (["."], "already exists"),
        (["empty.txt"], "already exists"),
        (["empty.txt/new"], "Cannot create"),
        ([PROJECT / "tools/dojo/new"], "inside a folder that make kata copies"),
        (["--features", "most", "new"], "expected 'none', 'check', 'brief' or 'all'"),
        (["--team", "nobody.txt", "new"], "nobody.txt:1  This file cannot be read"),
        (["--team", "empty.txt", "new"], "names nobody"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(kata, tmp_path, arguments, cause):
    (tmp_path / "empty.txt").touch()
    [line] = kata(*arguments, status=1).splitlines()
    assert cause in line
    assert [path.name for path in tmp_path.iterdir()] == ["empty.txt"]


@pytest.mark.parametrize("folder", [".", "new/deeper"])
def test_a_failure_at_the_last_step_leaves_nothing(kata, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("PATH", "")
    assert "git is not installed" in kata(folder, status=1)
    assert list(tmp_path.iterdir()) == []


def test_git_starts_no_monitor_that_would_write_into_the_new_folder(kata, tmp_path, monkeypatch):
    desk = Workspace(tmp_path)
    desk.write("monitor", "#!/bin/sh\nmkfifo .git/monitor.ipc\n")  # like a socket, it is no file
    (tmp_path / "monitor").chmod(0o755)
    desk.write("config", f"[core]\nfsmonitor = {tmp_path / 'monitor'}")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    assert kata("ours").startswith("Created ")


def test_git_probes_the_file_system_of_the_new_folder(kata, tmp_path, monkeypatch):
    desk = Workspace(tmp_path)
    desk.write("bin/git", f'#!/bin/sh\npwd >> {tmp_path}/folders\nexec {shutil.which("git")} "$@"')
    (tmp_path / "bin/git").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (tmp_path / "disk").mkdir()
    kata("disk/teams/ours")
    [folder] = set(desk.read("folders").splitlines())
    assert folder.startswith(f"{tmp_path}/disk/")
    assert [path.name for path in (tmp_path / "disk").iterdir()] == ["teams"]


def test_team_txt_gets_only_what_was_understood_and_that_is_printed(kata, tmp_path):
    sheet = "minutes: 7\nPhone,Name,Email\n555 0100,Cy,\n[left]\n555 0101,Ann,ann@example.test"
    Workspace(tmp_path).write("signup.csv", sheet)
    assert ":\n  Cy\n  Ann <ann@example.test> [left]\n" in kata("--team=signup.csv", "ours")
    committed = Workspace(tmp_path / "ours").git("show", "HEAD:team.txt").splitlines()
    assert [line for line in committed if not line.startswith("#")] == [
        *["minutes: 7", "Cy", "Ann <ann@example.test>"],
        *["[left]", "Ann <ann@example.test>"],
    ]


def test_with_no_given_features_the_task_has_its_seven_right_examples(bare):
    rows = re.findall(r"\| (\w{5}) \| (\w{5}) \| `(.*)` \|", bare.read("docs/brief.md"))
    assert len(rows) == 7
    assert all(marks_by_rule(guess.upper(), hidden) == result for hidden, guess, result in rows)


def test_the_loop_then_runs_only_what_the_team_wrote_and_a_review_runs_more(bare, dojo):
    bare.write(SCORER, HALF_RIGHT_SCORER.partition("\n")[2])
    said = dojo("test")
    assert "Green: all that you wrote passes (1 example). Nothing else is checked." in said
    assert not re.search("Proof|Next|alarm", said)
    assert works(judge_the_code(bare.root, "none")).summary == "check does not work"
