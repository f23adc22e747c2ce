"""The first command in a fresh clone, and the package as pip installs it."""

import shutil
import sys
import zipfile

import pytest
from answers import ONE_FILE
from workspace import NO_NETWORK, PROJECT, Workspace


def test_the_first_command_mends_a_broken_install_and_the_folder_can_move(project, tmp_path):
    project.write(".venv/bin/python", "left half made")
    check = project.run("make", "check", "HIDDEN=ALTEN", "GUESS=alert", f"PYTHON={sys.executable}")
    assert (check.returncode, check.stdout.splitlines()[-1]) == (0, "ALe.t")

    moved = Workspace(shutil.move(project.root, tmp_path / "moved"))
    typed = moved.run("make", "check", "HIDDEN=ALTEN", "GUESS=$(shell touch a)`touch b`'\"")
    assert typed.stdout.startswith("The guess contains '$'")
    assert not list(moved.root.glob("[ab]"))

    moved.append("src/wordle_kata/__init__.py", ONE_FILE.replace('"."', '"_"'))
    assert moved.make("check", "HIDDEN=ALTEN", "GUESS=alert") == "ALe_t\n"
    assert moved.dojo("check", "ALTEN", "alert").stdout == "ALe_t\n"


def test_a_python_that_is_missing_or_too_old_gets_a_sentence(project):
    make = project.run("make", "test", "PYTHON=false")
    assert make.stdout.startswith("Install Python 3.11 or newer")


def test_a_python_without_venv_gets_a_sentence(project):
    without_ensurepip = "import sys; sys.modules['ensurepip'] = None; import dojo.install as i"
    install = project.python("-c", f"{without_ensurepip}; i.install('test')")
    assert install.stdout.endswith("install python3-venv, then try again.\n")


def test_a_library_reaches_a_teammate_and_losing_the_network_loses_nothing(
    installed_starter, tmp_path
):
    installed_starter.git("clone", ".", tmp_path / "clone")
    clone = Workspace(tmp_path / "clone").solve()
    clone.make("spec")
    installed = [path.name.lower() for path in clone.root.glob(".venv/**/site-packages/*-info")]
    assert not [name for name in installed if name.startswith(("hypo", "flit", "mutmut", "click"))]
    for _ in range(2):
        said = clone.make("watch", green=False, **NO_NETWORK)
        assert said.splitlines()[1].startswith("Could not install jinja2, markdown-it-py, mutmut")
    assert clone.make("check", "HIDDEN=ALTEN", "GUESS=alert", **NO_NETWORK) == "ALe.t\n"

    clone.replace("pyproject.toml", "dependencies = []", 'dependencies = ["mdurl"]')
    clone.write("tests/test_ours.py", "def test_it_is_there(): import mdurl")
    assert "Could not install mdurl. " in clone.make("test", green=False, **NO_NETWORK)
    assert "Tests: 1 of 1 pass" in clone.make("test")


def test_a_library_that_is_not_in_a_list_is_refused(starter):
    starter.replace("pyproject.toml", "dependencies = []", 'dependencies = "regex"')
    assert "write the libraries as a list" in starter.make("test", green=False, **NO_NETWORK)


def test_a_prepared_starter_needs_no_network(solved):
    (solved.root / "pyproject.toml").touch()
    for target in "test", "turn", "team", "format", "compare":
        assert "Install" not in solved.make(target, **NO_NETWORK)


@pytest.mark.parametrize("kind", ["*.whl", "*.tar.gz"])
def test_each_file_of_make_dist_installs_and_runs_elsewhere(project, tmp_path, kind):
    project.with_tools_of(Workspace(PROJECT)).make("dist")
    [wheel], [file] = (project.root.glob(f"dist/{pattern}") for pattern in ("*.whl", kind))
    with zipfile.ZipFile(wheel) as archive:
        assert "wordle_kata/py.typed" in archive.namelist()
        assert all(name.startswith("wordle_kata") for name in archive.namelist())

    outside = Workspace(tmp_path)
    outside.run(sys.executable, "-m", "venv", "elsewhere")
    outside.run("elsewhere/bin/pip", "install", shutil.copy(file, tmp_path))
    assert outside.run("elsewhere/bin/wordle-kata", "check", "ALTEN", "alert").stdout == "ALe.t\n"
