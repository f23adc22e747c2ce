import pytest
from workspace import Workspace


def kata(project, *arguments, **env):
    return project.python("-m", "dojo.starter", *arguments, **env)


def test_the_answer_is_in_neither_the_files_nor_the_history(starter):
    everything = starter.git("log", "--all", "--patch")
    answer = ["def _marks", "unmatched.replace", "in_capitals", "first_spellings", "textbook"]
    assert [piece for piece in answer if piece in everything] == []
    assert starter.git("rev-list", "--count", "--all") == "1"
    assert starter.git("status", "--porcelain", "--ignored") == ""
    assert starter.read(".mob") == "MOB_DONE_SQUASH=no-squash\n"


def test_with_all_features_still_no_example_passes(project, tmp_path):
    (tmp_path / "empty").mkdir()
    assert kata(project, "--features", "all", tmp_path / "empty").returncode == 0
    spec = Workspace(tmp_path / "empty").dojo("spec")
    assert "Tricky repeats" in spec.stdout
    assert "✗ 0 of " in spec.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "Name a new folder"),
        (["docs"], "is in use"),
        (["README.md"], "is in use"),
        (["README.md/new"], "Cannot create"),
        (["src/dojo/new"], "among the files to be copied"),
        (["--features", "most", "new"], "expected 'brief' or 'all'"),
        (["--team", "nobody.txt", "new"], "no roster at nobody.txt"),
        (["--team", "src/dojo/starter/files/team.txt", "new"], "names nobody"),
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
