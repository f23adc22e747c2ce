"""What the installer decides, with a stand-in for pip. The journeys use the real one."""

import shutil
import sys
import venv
import zipfile
from unittest.mock import Mock

import pytest
from workspace import PROJECT, Workspace

import install

TOOLS = {"jinja2", "markdown_it_py", "mutmut", "mypy", "pygments", "ruff", "watchfiles"}


class Pip:
    def __init__(self):
        self.unavailable = []
        self.calls = 0

    def __call__(self, requirements):
        self.calls += 1
        if any(name in requirement for requirement in requirements for name in self.unavailable):
            return False
        for requirement in requirements:
            name = install.name_of(requirement).removeprefix(".dojo/").replace("-", "_")
            (install.site_packages() / f"{name}-1.dist-info").mkdir(exist_ok=True)
        return True


@pytest.fixture
def pip(monkeypatch):
    monkeypatch.setattr(install, "run_pip", Pip())
    return install.run_pip


def add_judge(folder, name):
    (folder.root / ".dojo").mkdir(exist_ok=True)
    with zipfile.ZipFile(folder.root / ".dojo" / name, "w") as wheel:
        for file in "pyproject.toml", "constraints.txt", "tools/dojo/pyproject.toml":
            wheel.write(PROJECT / file, f"dojo/kit/{file}")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A starter with a .venv of the team's own."""
    monkeypatch.chdir(tmp_path)
    venv.create(".venv", symlinks=True)
    monkeypatch.setattr(install, "site_packages", lambda: tmp_path / ".venv/packages")
    (install.site_packages() / "pip-1.dist-info").mkdir(parents=True)
    folder = Workspace(tmp_path)
    folder.write("pyproject.toml", '[project]\ndependencies = ["regex"]')
    folder.write(".venv/ours.txt", "keep me")
    add_judge(folder, "b.whl")
    return folder


def test_the_teams_own_venv_is_used_and_kept_and_pip_runs_once(folder, pip):
    install.prepare_venv()
    install.install("test")
    install.install("test")
    assert folder.read(".venv/ours.txt") == "keep me"
    assert pip.calls == 1
    assert {"b.whl", "regex", "pytest", "ruff"} < install.installed_packages()
    assert not {"hypothesis", "mypy"} & install.installed_packages()


def test_making_a_starter_installs_no_test_package(folder, pip):
    install.install("build")
    assert install.installed_packages() == {"pip", "flit_core", "jinja2"}


def test_a_broken_venv_is_moved_aside_and_named(folder, capsys):
    (folder.root / install.PYTHON).unlink()
    install.prepare_venv()
    [kept] = folder.root.glob(".venv-old-*/.venv/ours.txt")
    assert kept.parents[1].name in capsys.readouterr().err
    assert install.PYTHON.exists()


def test_a_package_that_another_program_removed_is_installed_again(folder, pip):
    install.install("test")
    (install.site_packages() / "b.whl-1.dist-info").rmdir()  # as uv sync does
    install.install("test")
    assert "b.whl" in install.installed_packages()


def test_another_python_behind_the_venv_installs_again(folder, pip, monkeypatch):
    install.install("test")
    monkeypatch.setattr(sys, "version_info", (3, 99))
    install.install("test")
    assert pip.calls == 2


def test_a_tool_that_cannot_be_installed_costs_only_the_commands_that_need_it(folder, pip, capsys):
    pip.unavailable = ["mutmut", "ruff"]
    install.install("tools")
    assert TOOLS - install.installed_packages() == {"mutmut", "ruff"}
    assert "Could not install mutmut>=3.10,<3.11, ruff." in capsys.readouterr().err
    calls = pip.calls
    install.install("test")
    install.install("tools", ("watchfiles",))
    assert pip.calls == calls
    with pytest.raises(SystemExit, match="Could not install mutmut"):
        install.install("tools", ("mutmut",))


def test_what_failed_without_a_network_is_installed_by_the_next_command(folder, pip):
    install.install("test")
    pip.unavailable = [""]
    with pytest.raises(SystemExit, match=r"Could not install mutmut.*\n.*needs a login"):
        install.install("tools", ("mutmut",))
    pip.unavailable = []
    install.install("tools", ("ruff", "mypy"))
    assert install.installed_packages() > TOOLS


def test_another_judge_is_installed_and_two_are_refused(folder, pip):
    install.install("test")
    add_judge(folder, "a.whl")
    with pytest.raises(SystemExit, match="holds two judges"):
        install.install("test")
    (folder.root / ".dojo/b.whl").rename(folder.root / "b.whl")
    install.install("test")
    (folder.root / "b.whl").replace(folder.root / ".dojo/b.whl")
    (folder.root / ".dojo/a.whl").unlink()
    install.install("test")
    assert pip.calls == 3


@pytest.mark.parametrize("has_keyboard", [True, False])
def test_pip_asks_for_a_login_on_the_screen_or_not_at_all(folder, monkeypatch, has_keyboard):
    monkeypatch.setattr(sys, "stdin", Mock(isatty=lambda: has_keyboard))
    monkeypatch.setattr("subprocess.run", run := Mock())
    install.run_pip(["regex"])
    assert ("--no-input" in run.call_args.args[0]) != has_keyboard
    assert ("stderr" in run.call_args.kwargs) != has_keyboard  # Python writes a prompt there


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
    with pytest.raises(SystemExit, match="Install python3-venv, and then try again"):
        install.main("test")
