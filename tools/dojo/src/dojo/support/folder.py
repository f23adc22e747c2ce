"""The files in a team's folder: which are its own work, and which are tests."""

import os
import re
import shutil
from pathlib import Path

from dojo.support.kit import DOJO_FOLDERS

MADE_BY_TOOLS = {".git", ".hypothesis", "__pycache__", "__MACOSX", "node_modules"}
MADE_BY_COMMANDS = {"build", "dist", "mutants"}  # in the top folder


def is_part(path: Path, root: Path) -> bool:
    """Return whether the file or folder is the team's work, and not something that a tool made."""
    is_venv = path.name.startswith(".venv") or (path / "pyvenv.cfg").exists()
    is_cache = path.name.startswith(".") and path.name.endswith("_cache")
    is_output = path.parent == root and path.name in MADE_BY_COMMANDS
    is_dojo = path.relative_to(root).as_posix() in DOJO_FOLDERS
    return not (is_venv or is_cache or is_output or is_dojo or path.name in MADE_BY_TOOLS)


def files_of(root: Path) -> list[Path]:
    """Return the solution's files that are not hidden, relative to its folder."""
    files = []
    for folder, folders, names in os.walk(root):
        folders[:] = [n for n in folders if n[0] != "." and is_part(Path(folder, n), root)]
        files += [Path(folder, name) for name in names if name[0] != "."]
    return sorted(file.relative_to(root) for file in files if file.is_file())


def defines_wordle(file: Path) -> bool:
    is_readable = file.suffix == ".py" and os.access(file, os.R_OK)
    return is_readable and bool(re.search(rb"(?m)^\W*class\s+Wordle\b", file.read_bytes()))


def is_test_file(file: Path) -> bool:
    """Return whether the file is a feature, a test or their support. It is a relative path."""
    is_named_so = any(map(file.match, ["test_*.py", "*_test.py", "conftest.py"]))
    return is_named_so or file.is_relative_to("features") or "tests" in file.parent.parts


def copy_solution(root: Path, copy: Path) -> Path:
    """Return a copy of the whole solution, with its data files."""

    def left_out(folder: str, names: list[str]) -> list[str]:
        paths = [Path(folder, name) for name in names]
        return [path.name for path in paths if not (path.exists() and is_part(path, root))]

    return shutil.copytree(root, copy, ignore=left_out)
