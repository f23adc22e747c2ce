"""The first command in a fresh clone, and the package as pip installs it."""

import shutil
import sys
import zipfile

from workspace import SCORER, Workspace


def test_the_first_command_mends_a_broken_install_and_the_folder_can_move(project, tmp_path):
    project.write(".venv/bin/python", "left half made")
    check = project.run("make", "check", "HIDDEN=ALTEN", "GUESS=alert", f"PYTHON={sys.executable}")
    assert (check.returncode, check.stdout.splitlines()[-1]) == (0, "ALe.t")

    moved = Workspace(shutil.move(project.root, tmp_path / "moved"))
    moved.replace(SCORER, 'marks += "."', 'marks += "_"')
    assert moved.run("make", "check", "HIDDEN=ALTEN", "GUESS=alert").stdout == "ALe_t\n"

    typed = moved.run("make", "check", "HIDDEN=ALTEN", "GUESS=$(shell touch a)`touch b`'\"")
    assert typed.stdout.startswith("The guess contains '$'")
    assert not list(moved.root.glob("[ab]"))


def test_a_python_that_is_missing_or_too_old_gets_a_sentence(project):
    make = project.run("make", "test", "PYTHON=false")
    assert make.stdout.startswith("Install Python 3.11 or newer")


def test_a_python_without_venv_gets_a_sentence(project):
    without_ensurepip = "import sys; sys.modules['ensurepip'] = None; import dojo.install as i"
    install = project.python("-c", f"{without_ensurepip}; i.install('test')")
    assert install.stdout.endswith("install python3-venv, then try again.\n")


def test_the_wheel_holds_the_typed_library_alone_and_its_command_works(project, tmp_path):
    project.git("init")
    project.commit("Everything")
    outside = Workspace(tmp_path)
    wheel = ["wheel", "--no-deps", f"git+{project.root.as_uri()}"]
    assert outside.run(sys.executable, "-m", "pip", *wheel).returncode == 0
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "wordle_kata/py.typed" in archive.namelist()
        assert all(name.startswith("wordle_kata") for name in archive.namelist())

    outside.run(sys.executable, "-m", "venv", "elsewhere")
    outside.run("elsewhere/bin/pip", "install", wheel)
    assert outside.run("elsewhere/bin/wordle-kata", "check", "ALTEN", "alert").stdout == "ALe.t\n"
