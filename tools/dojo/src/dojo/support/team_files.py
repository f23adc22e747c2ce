"""Which files are the team's. Each meaning has a function:

- files_of: what is in the folder, and was not made by a tool.
- shared_files: what git tracks or would add, so that a page may show it.
- new_files_of_a_turn: what make turn adds to git.
- tests_and_code: the files in which a change counts as an edit.
"""

import ast
import os
import re
import shutil
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.support.git import git, is_repository
from dojo.support.kit import DOJO_FOLDERS

MADE_BY_TOOLS = {".git", ".hypothesis", "__pycache__", "__MACOSX", "node_modules"}
MADE_BY_COMMANDS = {"build", "dist", "mutants"}  # in the top folder
KATA_FOLDERS = ["src", "tests", "features", "docs"]
NOT_IGNORED = ["--others", "--exclude-standard"]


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


def shared_files(root: Path) -> set[Path]:
    """Return the files that git tracks or would add. A link counts if it leads to one of them."""
    top = root.resolve()
    files = _tracked_or_not_ignored(top)
    targets = {top / file for file in files}
    return {file for file in files if (top / file).is_file() and (top / file).resolve() in targets}


def _tracked_or_not_ignored(top: Path) -> list[Path]:
    if not shutil.which("git"):
        return files_of(top)
    command = ["ls-files", "-z", "--cached", *NOT_IGNORED]
    names = git(*command, root=top, may_fail=True) if is_repository(top) else ""
    if not names:
        # A hand-in may have a .gitignore and no repository, so lend it an empty one.
        with TemporaryDirectory() as empty:
            git("init", "--bare", empty)
            names = git(*command, root=top, GIT_DIR=empty, GIT_WORK_TREE=str(top))
    return [Path(name) for name in names.split("\0") if name]


def untracked(*options: str) -> list[str]:
    """Return the new files that git does not ignore."""
    names = git("ls-files", "-z", *NOT_IGNORED, *options)
    return [name for name in names.split("\0") if name]


def new_files_of_a_turn() -> list[str]:
    """A hidden file stays out, and so does a repository, whose name git ends with /."""
    names = untracked("--", *KATA_FOLDERS)
    return [name for name in names if "/." not in name and not name.endswith("/")]


def tests_and_code() -> list[str]:
    """Return those that a turn would commit."""
    names = git("ls-files", "-z").split("\0") + new_files_of_a_turn()
    return [name for name in names if is_test_or_code(name) and Path(name).is_file()]


def is_test_or_code(name: str) -> bool:
    is_python_or_gherkin = name.endswith((".py", ".feature"))
    return is_python_or_gherkin and (name.startswith("src/") or is_test_file(Path(name)))


def defines_wordle(file: Path) -> bool:
    is_readable = file.suffix == ".py" and os.access(file, os.R_OK)
    return is_readable and bool(re.search(rb"(?m)^\W*class\s+Wordle\b", file.read_bytes()))


def syntax_tree(code: bytes) -> ast.Module:
    """Return an empty tree for code with a mistake. The run of that code reports what is wrong."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError):
        return ast.parse("")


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
