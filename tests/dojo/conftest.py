import pytest
from workspace import ROSTER, Workspace


@pytest.fixture
def project(tmp_path):
    return Workspace.copy_of_project(tmp_path / "a [kata] folder")


@pytest.fixture
def starter(project, tmp_path):
    """A new starter for three made-up people."""
    project.write("roster.txt", ROSTER)
    kata = project.python("-m", "dojo.starter", "--team", "roster.txt", tmp_path / "our kata")
    assert kata.returncode == 0, kata.stdout
    return Workspace(tmp_path / "our kata")
