"""A folder with a solution in it: its files, its settings, and the features that it was given."""

import os
import re
import shutil
import tomllib
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from dojo.support.failure import DojoError
from dojo.support.kit import NOTE, PACKAGE, valid_features
from dojo.support.terminal import listed

BEYOND = "features/beyond/1_tricky_repeats.feature"
MADE_BY_TOOLS = {".git", ".hypothesis", "__pycache__", "__MACOSX", "node_modules"}
MADE_BY_COMMANDS = {"build", "dist", "mutants", "tools"}  # in the top folder


@dataclass(frozen=True)
class Settings:
    """The table [tool.dojo] of its pyproject.toml. A starter has none."""

    strict: bool = False  # examples must catch every known bug, and no mutant may be left
    features: str = ""  # the set that it was given, if no judge of its own says so
    code: str = "src"  # the folder that holds the answer
    other_code: list[str] = field(default_factory=list)  # paths in it that are not the answer
    other_tests: list[str] = field(default_factory=list)  # paths that the judge does not run
    questions: int = 4  # how many the team's document asks


def read_settings(root: Path) -> Settings:
    try:
        project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    except (OSError, ValueError):
        return Settings()  # pytest reads the same file, and says what is wrong with it
    table = project.get("tool", {}).get("dojo", {})
    defaults = vars(Settings())
    for key, value in table.items():
        if key not in defaults:
            raise DojoError(
                f"In pyproject.toml, [tool.dojo] has no setting {key!r}."
                f" Its settings are {listed(list(defaults))}."
            )
        if type(value) is not type(defaults[key]):
            raise DojoError(
                f"In pyproject.toml, {key} in [tool.dojo] must be a {type(defaults[key]).__name__}."
            )
    return Settings(**table)


def features_given(root: Path) -> str:
    """Return the set that its judge or its settings name, or else the one that fits its files."""
    for wheel in root.glob(".dojo/*.whl"):
        if zipfile.is_zipfile(wheel) and (note := zipfile.Path(wheel, NOTE)).exists():
            return note.read_text("utf-8").strip()
    if features := read_settings(root).features:
        return valid_features(features)
    if not (root / "features/brief").is_dir():
        return "none"
    if (root / BEYOND).exists():
        return "all"
    has_more = (root / PACKAGE / "picker.py").exists() or any(root.glob("features/brief/[45]_*"))
    return "brief" if has_more else "check"


def is_part(path: Path, root: Path) -> bool:
    """Return whether the file or folder is the team's work, and not something that a tool made."""
    is_venv = path.name.startswith(".venv") or (path / "pyvenv.cfg").exists()
    is_cache = path.name.startswith(".") and path.name.endswith("_cache")
    is_output = path.parent == root and path.name in MADE_BY_COMMANDS
    return not (is_venv or is_cache or is_output or path.name in MADE_BY_TOOLS)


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


def is_among(path: Path, paths: list[str]) -> bool:
    return any(path.is_relative_to(other) for other in paths)


def copy_solution(root: Path, copy: Path) -> Path:
    """Return a copy of the whole solution, with its data files."""

    def left_out(folder: str, names: list[str]) -> list[str]:
        paths = [Path(folder, name) for name in names]
        return [path.name for path in paths if not (path.exists() and is_part(path, root))]

    return shutil.copytree(root, copy, ignore=left_out)
