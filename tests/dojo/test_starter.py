import ast
import re
import zipfile

import pytest
from answers import ONE_FILE
from workspace import PICKER, PROJECT, SCORER, Workspace


def kata(project, *arguments, **env):
    return project.python("-m", "dojo.starter", *arguments, **env)


def test_a_starter_is_small_and_holds_no_answer(starter):
    everything = starter.git("log", "--all", "--patch", "--text", "--", ":!*.whl")
    assert not re.search(r"\bunmatched\.|\.count\(|Counter\(hidden|\.choice\(", everything)
    assert starter.run("git", "grep", "-e", "def marks", "-e", "differing").returncode == 1
    [wheel] = starter.root.glob(".dojo/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if re.search("scorer.py|bench", name)]
    files = starter.git("ls-files", ":!*.whl").splitlines()
    assert len(files) <= 30
    assert sum(starter.read(file).count("\n") for file in files) <= 1000
    assert starter.git("rev-list", "--count", "--all") == "1"
    assert starter.git("status", "--porcelain") == ""
    assert starter.read(".mob") == "MOB_DONE_SQUASH=no-squash\n"


def signatures(workspace, path):
    nodes = ast.walk(ast.parse(workspace.read(path)))
    return {(n.name, ast.unparse(n.args)) for n in nodes if isinstance(n, ast.FunctionDef)}


def test_the_empty_functions_have_the_librarys_signatures(starter):
    for path in SCORER, PICKER:
        assert set() < signatures(starter, path) <= signatures(Workspace(PROJECT), path)


def mentions_of_what_it_lacks(starter):
    files = starter.git("ls-files", ":!.dojo").splitlines()
    written = "".join(map(starter.read, files))
    paths = set(re.findall(r"(?<![\w/])(?:src|docs|features|tests)/[\w/.-]*\w", written))
    targets = set(re.findall(r"(?m)(?:`|^)make (\w+)", written))
    lacking = [path for path in paths if not (starter.root / path).exists()]
    return lacking + [
        target for target in targets if f"\n{target}:" not in starter.read("Makefile")
    ]


def test_it_mentions_nothing_that_it_lacks(starter):
    assert mentions_of_what_it_lacks(starter) == ["tests/test_ours.py"]  # for the team to write


def test_with_all_features_still_no_example_passes_and_the_crews_are_read_back(project, tmp_path):
    (tmp_path / "empty").mkdir()
    project.write("roster.txt", "[left]\nAnn\nBo\n[solo]\nCy")
    said = kata(project, "--features", "all", "--team", "roster.txt", tmp_path / "empty").stdout
    assert "People: Ann, Bo, Cy\nCrew left: Ann, Bo\nCrew solo: Cy\n" in said
    spec = Workspace(tmp_path / "empty").make("spec", green=False)
    assert "Tricky repeats" in spec
    assert re.search(r"✗ 0 of (\d+) examples pass: \1 given, 0 added", spec)


def test_the_original_kata_alone_works_with_every_target(project, tmp_path, pages):
    project.write("roster.txt", "Ann\nBo")
    kata(project, "--features", "check", "--team", "roster.txt", tmp_path / "short")
    short = Workspace(tmp_path / "short")
    assert mentions_of_what_it_lacks(short) == ["tests/test_ours.py"]
    assert short.run("git", "grep", "-IilE", r"pick|\bscore\b").stdout == ""
    short.make("lint")
    short.write(SCORER, ONE_FILE)
    assert (
        "12 given, 0 added\n✓ Proof: check follows the rule on all 115,975 patterns\n"
        in short.make("test")
    )
    assert "catch 5 of 12" in short.make("bugs", green=False)
    short.make("turn", "team", "compare")
    assert re.search(r"Mutants: \d+ of \d+ killed", short.make("review"))
    pages.open(short.root / "build/review.html")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "Name a new folder"),
        (["docs"], "is in use"),
        (["README.md"], "is in use"),
        (["README.md/new"], "Cannot create"),
        (["src/dojo/new"], "among the files to be copied"),
        (["--features", "most", "new"], "expected 'check', 'brief' or 'all'"),
        (["--team", "nobody.txt", "new"], "no roster at nobody.txt"),
        (["--team", "src/dojo/starter/files/team.txt.jinja", "new"], "names nobody"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(project, arguments, cause):
    before = set(project.root.rglob("*"))
    run = kata(project, *arguments)
    assert (run.returncode, run.stdout.count("\n"), cause in run.stdout) == (1, 1, True)
    assert set(project.root.rglob("*")) == before


@pytest.mark.parametrize("folder", ["empty", "empty/new/deeper"])
def test_a_failure_at_the_last_step_leaves_nothing(project, tmp_path, folder):
    (tmp_path / "empty").mkdir()
    assert "git is not installed" in kata(project, tmp_path / folder, PATH="").stdout
    assert list((tmp_path / "empty").iterdir()) == []
