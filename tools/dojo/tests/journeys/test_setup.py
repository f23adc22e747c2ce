"""The first command in a fresh clone, a newer judge, and the package as pip installs it."""

import shutil
import sys
import zipfile

from answers import ONE_FILE
from workspace import NO_NETWORK, PROJECT, SCORER, Workspace

CHECK = ["check", "HIDDEN=ALTEN", "GUESS=alert"]


def test_a_missing_python_gets_a_sentence_with_the_command_to_repeat(project):
    said = project.make("test", "PYTHON=false", green=False)
    assert said.startswith("Install Python 3.11 or newer, or name yours once: make test PYTHON=")


def test_from_a_teams_own_venv_to_a_newer_judge(starter, new_starter, tmp_path):
    starter.run(sys.executable, "-m", "venv", "--without-pip", ".venv")  # as uv makes one
    starter.write(".venv/ours.txt", "keep me")
    starter.solve().make(f"PYTHON={sys.executable}")
    installed = [path.name.lower() for path in starter.root.glob(".venv/**/site-packages/*-info")]
    assert not [name for name in installed if name.startswith(("hypo", "flit", "mutmut", "click"))]

    # The folder can move, and Python was named once: the one on the path is now too old.
    moved = Workspace(shutil.move(starter.root, tmp_path / "moved"))
    moved.write("../bin/python3", "#!/bin/sh\nexit 1")
    (tmp_path / "bin/python3").chmod(0o755)
    (moved.root / "pyproject.toml").touch()
    offline = NO_NETWORK | {"PATH": f"{tmp_path}/bin:/usr/bin:/bin"}
    assert moved.make(*CHECK, **offline) == "ALe.t\n"
    typed = moved.make("check", "HIDDEN=ALTEN", "GUESS=$(shell touch a)`touch b`'\"", green=False)
    assert "The words differ in length" in typed
    assert not list(moved.root.glob("[ab]"))

    moved.replace("pyproject.toml", "dependencies = []", 'dependencies = ["mdurl"]')
    moved.write("tests/test_ours.py", "def test_it_is_there(): import mdurl")
    assert "No matching distribution found for mdurl" in moved.make("test", green=False, **offline)
    assert "\n✓ Tests: 1 of 1 pass\n" in moved.make("test", "ONLY=1")

    # A judge with an older date replaces this one.
    other = new_starter(tmp_path / "other", "none")
    other.run("sh", "-c", "touch -d 2020-01-01 .dojo .dojo/*")
    shutil.rmtree(moved.root / ".dojo")
    shutil.copytree(other.root / ".dojo", moved.root / ".dojo")
    assert "all that you wrote passes (24 examples" in moved.make("test", **offline)
    assert len(list(moved.root.glob(".venv/**/site-packages/wordle_kata_dojo*"))) == 1
    assert moved.read(".venv/ours.txt") == "keep me"

    # uv sync removes what pyproject.toml does not declare, such as the judge and pip itself.
    moved.run(".venv/bin/python", "-m", "pip", "uninstall", "--yes", "wordle-kata-dojo", "pip")
    assert moved.make(*CHECK, **offline).endswith("\nALe.t\n")


def test_a_mistyped_command_line_makes_no_turn_and_a_teams_own_target_is_fine(installed):
    assert "Write DRIVER=, and not driver=." in installed.make("turn", "driver=Ann", green=False)
    for word in "words", "tests":
        said = installed.make("turn", "NOTE=two", word, green=False)
        assert f"make has no target '{word}'. Nothing was done." in said
    assert installed.git("rev-list", "--count", "HEAD") == "1"
    installed.append("Makefile", "ours:\n\techo $(OURS)\n")
    assert installed.make("turn", "ours", "OURS=pushed").endswith("\npushed\n")


def test_the_help_fits_a_small_terminal_and_installs_nothing(project):
    lines = project.make().splitlines()
    assert max(map(len, lines)) <= 80
    assert "  make next     Start the next rule, and show its failing example" in lines
    headings = [line for line in lines if line and not line.startswith(" ")]
    assert headings == ["The kata", "A team's session", "Changing this project"]
    assert not (project.root / ".venv").exists()


def test_a_prepared_starter_needs_no_network(installed):
    installed.write(SCORER, ONE_FILE + "def score(): pass")
    said = installed.make("turn", "team", "format", "compare", **NO_NETWORK)
    assert "Install" not in said
    assert "✗ main  Only check works\n    12 of 24 pass" in said


def test_each_file_of_make_dist_installs_and_runs_elsewhere(project, tmp_path):
    project.with_tools(PROJECT / ".venv").make("dist")
    [wheel], [source] = (project.root.glob(f"dist/{kind}") for kind in ("*.whl", "*.tar.gz"))
    with zipfile.ZipFile(wheel) as archive:
        assert "wordle_kata/py.typed" in archive.namelist()
        assert all(name.startswith("wordle_kata") for name in archive.namelist())
    outside = Workspace(tmp_path)
    for name, file in ("wheel", wheel), ("source", source):
        outside.run(sys.executable, "-m", "venv", "--without-pip", name)
        pip = [sys.executable, "-m", "pip", f"--python={name}/bin/python"]
        outside.run(*pip, "install", shutil.copy(file, tmp_path))
        assert (
            outside.run(f"{name}/bin/wordle-kata", *["check", "ALTEN", "alert"]).stdout == "ALe.t\n"
        )
