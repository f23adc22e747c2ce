"""What the installer decides, with a stand-in for pip. The journeys use the real one."""

import shutil
import sys
import venv
import zipfile

import pytest
from workspace import PROJECT, Workspace

from dojo import install


class Pip:
    def __init__(self):
        self.unavailable, self.installed, self.calls = [], set(), 0

    def __call__(self, packages):
        self.calls += 1
        if any(name in package for package in packages for name in self.unavailable):
            return False
        self.installed |= set(packages)
        return True


@pytest.fixture
def pip(monkeypatch):
    monkeypatch.setattr(install, "run_pip", Pip())
    return install.run_pip


def add_judge(folder, name):
    (folder.root / ".dojo").mkdir(exist_ok=True)
    with zipfile.ZipFile(folder.root / ".dojo" / name, "w") as wheel:
        for file in "pyproject.toml", "constraints.txt":
            wheel.write(PROJECT / file, f"dojo/kit/{file}")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A starter with a .venv of the team's own."""
    monkeypatch.chdir(tmp_path)
    venv.create(".venv", symlinks=True)
    (install.site_packages() / "pip").mkdir()
    folder = Workspace(tmp_path)
    folder.write("pyproject.toml", '[project]\ndependencies = ["regex"]')
    folder.write(".venv/ours.txt", "keep me")
    add_judge(folder, "b.whl")
    return folder


def test_the_teams_own_venv_is_used_and_kept_and_pip_runs_once(folder, pip):
    install.install("test")
    install.install("test")
    assert folder.read(".venv/ours.txt") == "keep me"
    assert pip.calls == 1
    assert {".dojo/b.whl", "regex", "pytest>=9"} < pip.installed
    assert not {"hypothesis", "mypy"} & pip.installed


def test_a_venv_that_cannot_serve_is_moved_aside_and_named(folder, pip, monkeypatch, capsys):
    (folder.root / install.PYTHON).unlink()
    monkeypatch.setattr(install, "runs", lambda *arguments: "ensurepip" in arguments)
    install.install("test")
    [kept] = folder.root.glob(".venv-old-*/.venv/ours.txt")
    assert kept.parents[1].name in capsys.readouterr().err
    assert install.PYTHON.exists()


def test_a_tool_that_cannot_be_installed_costs_only_itself_and_is_tried_once(folder, pip, capsys):
    pip.unavailable = ["mutmut"]
    install.install("tools")
    assert {"ruff", "watchfiles", "jinja2"} < pip.installed
    assert "Could not install mutmut" in capsys.readouterr().err
    calls = pip.calls
    install.install("tools")
    assert pip.calls == calls


def test_without_a_network_the_next_run_tries_again(folder, pip):
    pip.unavailable = [""]
    with pytest.raises(SystemExit, match=r"Could not install .*pytest-cov, ruff, regex, jinja2"):
        install.install("tools")
    pip.unavailable = ["jinja2", "markdown", "mutmut", "mypy", "pygments", "watchfiles"]
    with pytest.raises(SystemExit, match="Could not install jinja2, "):
        install.install("tools")
    assert not list(folder.root.glob(".venv/*.installed"))


def test_another_judge_is_installed_and_two_are_refused(folder, pip):
    install.install("tools")
    add_judge(folder, "a.whl")
    with pytest.raises(SystemExit, match="holds two judges"):
        install.install("test")
    (folder.root / ".dojo/b.whl").unlink()
    install.install("test")
    assert ".dojo/a.whl" in pip.installed
    assert [path.name for path in folder.root.glob(".venv/*.judge")] == ["a.whl.judge"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\ufeff[project]", "starts with a byte-order mark"),
        ("[project", "pyproject.toml cannot be read"),
        ('[project]\ndependencies = "regex"', "write the libraries as a list"),
    ],
)
def test_a_bad_pyproject_is_named(folder, content, cause):
    folder.write("pyproject.toml", content)
    with pytest.raises(SystemExit, match=cause):
        install.install("test")


def test_a_python_without_venv_gets_a_sentence(folder, monkeypatch):
    shutil.rmtree(".venv")
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="install python3-venv, then try again"):
        install.install("test")
