"""What the installer decides, with a stand-in for pip. The journeys use the real one."""

import shutil
import sys
import venv
import zipfile

import pytest
from workspace import PROJECT, Workspace

import install

TOOLS = {"jinja2", "markdown_it_py", "mutmut", "mypy", "pygments", "ruff", "watchfiles"}


class Pip:
    def __init__(self):
        self.unavailable = []
        self.calls = 0
        self.unpinned = []

    def __call__(self, requirements, *, pinned):
        self.calls += 1
        self.unpinned += [] if pinned else requirements
        if any(name in requirement for requirement in requirements for name in self.unavailable):
            return False
        for requirement in requirements:
            add_package(install.name_of(requirement).removeprefix(".dojo/").replace("-", "_"))
        return True


def add_package(name):
    Workspace(install.site_packages()).write(f"{name}-1.dist-info/INSTALLER", "pip")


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
    add_package("pip")
    folder = Workspace(tmp_path)
    folder.write("pyproject.toml", '[project]\ndependencies = ["regex"]')
    folder.write(".venv/ours.txt", "keep me")
    add_judge(folder, "b.whl")
    return folder


def test_the_teams_own_venv_is_used_and_kept_and_pip_does_not_run_again(folder, pip):
    install.prepare_venv()
    install.install("test")
    calls = pip.calls
    install.install("test")
    assert folder.read(".venv/ours.txt") == "keep me"
    assert pip.calls == calls
    assert {"b.whl", "regex", "pytest", "ruff"} < install.installed_packages()
    assert not {"hypothesis", "mypy"} & install.installed_packages()


def test_only_folders_that_exist_are_on_the_path_because_python_3_15_names_any_other(folder):
    folder.write("src/wordle_kata/__init__.py", "")
    install.add_src_to_the_path()
    assert folder.read(".venv/packages/kata.pth") == "../../src"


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
    shutil.rmtree(install.site_packages() / "b.whl-1.dist-info")  # as uv sync does
    install.install("test")
    assert "b.whl" in install.installed_packages()


def test_another_python_behind_the_venv_installs_again(folder, pip, monkeypatch):
    install.install("test")
    monkeypatch.setattr(sys, "version_info", (3, 99))
    install.install("test")
    assert pip.unpinned == ["regex", "regex"]


def test_a_tool_that_cannot_be_installed_costs_only_the_commands_that_need_it(folder, pip, capsys):
    pip.unavailable = ["mutmut", "ruff"]
    install.install("tools")
    assert TOOLS - install.installed_packages() == {"mutmut", "ruff"}
    assert "goes on without mutmut.\nThe command goes on without ruff." in capsys.readouterr().err
    calls = pip.calls
    install.install("test")
    install.install("tools", ("watchfiles",))
    assert pip.calls == calls
    with pytest.raises(SystemExit, match="pip could not install"):
        install.install("tools", ("mutmut",))


def test_what_failed_without_a_network_is_installed_by_the_next_command(folder, pip):
    install.install("test")
    pip.unavailable = [""]
    with pytest.raises(SystemExit, match="Its own lines above say why"):
        install.install("tools", ("mutmut",))
    pip.unavailable = []
    install.install("tools", ("ruff", "mypy"))
    assert install.installed_packages() > TOOLS


def test_another_judge_is_installed_and_two_are_refused(folder, pip):
    install.install("test")
    add_judge(folder, "a.whl")
    with pytest.raises(SystemExit, match="holds two wheels"):
        install.install("test")
    (folder.root / ".dojo/b.whl").rename(folder.root / "b.whl")
    install.install("test")
    (folder.root / "b.whl").replace(folder.root / ".dojo/b.whl")
    (folder.root / ".dojo/a.whl").unlink()
    install.install("test")
    assert pip.unpinned == ["regex"] * 3


def test_what_a_team_has_added_is_installed_without_our_pins(folder, pip):
    folder.write(
        "pyproject.toml",
        '[project]\nname = "ours"\ndependencies = ["hypothesis>=99"]\n'
        '[project.optional-dependencies]\ntest = ["pytest>=9", "regex"]\n'
        '[dependency-groups]\ndev = ["ours[test]", "ruff>=99", {include-group = "docs"}]\n'
        'docs = ["unwanted"]',
    )
    install.install("test")
    assert pip.unpinned == ["hypothesis>=99", "regex", "ruff>=99"]


def test_a_package_that_ctrl_c_left_half_installed_is_installed_again(folder):
    (install.site_packages() / "pytest-9.dist-info").mkdir()
    install.prepare_pip("")
    assert install.installed_packages() == {"pip"}


def python_in(folder, path, *, is_new):
    script = 'case "$2" in -S) exit 0;; esac; echo "$0"' if is_new else "exit 1"
    folder.write(path, f"#!/bin/sh\n{script}\n")
    (folder.root / path).chmod(0o755)


def test_a_venv_that_works_comes_first_and_any_new_python_is_found(tmp_path):
    def chosen(**variables):
        usual = {"PATH": "my bin", "PYTHON": "my bin/python3"}
        return folder.run("/bin/sh", PROJECT / "tools/dojo/install.sh", **usual | variables).stdout

    folder = Workspace(tmp_path)
    python_in(folder, "my bin/python3", is_new=False)
    python_in(folder, "my bin/python3.15", is_new=True)
    assert chosen() == "my bin/python3.15\n"
    assert chosen(PYTHON_WAS_TYPED="yes").startswith("Install Python 3.11 or newer")
    python_in(folder, ".venv/bin/python", is_new=True)
    assert chosen() == ".venv/bin/python\n"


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
