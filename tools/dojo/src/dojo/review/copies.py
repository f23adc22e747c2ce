"""Make a temporary copy of a solution, in the layout of a starter, so that the judge can run it."""

import ast
import os
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

from dojo.review.solutions import Solution
from dojo.support.git import branches, commit_of, git, trunks
from dojo.support.kit import BESIDE_A_SCORER, KIT, PACKAGE
from dojo.support.team_files import (
    copy_solution,
    defines_wordle,
    files_of,
    shared_files,
    syntax_tree,
)

# The package for a scorer that came without one. The file stays where it is, with its own name.
ADAPTER = """\
import importlib.util, pathlib, sys
top = pathlib.Path(__file__).parents[2]
file = top / {file!r}
__path__.insert(0, str(file.parent))
sys.path += [str(folder) for folder in file.parents if folder.is_relative_to(top)]
from wordle_kata.errors import *
from wordle_kata.results import *
{load}
Wordle = module.Wordle
"""
LOAD_FROM_ITS_PACKAGE = "module = importlib.import_module({name!r})"
LOAD_FROM_ITS_FILE = """\
found = importlib.util.spec_from_file_location("wordle_kata.handed_in", file)
module = importlib.util.module_from_spec(found)
for name in [found.name, *{names!r}]:  # whichever its tests import, they get this module
    sys.modules.setdefault(name, module)
found.loader.exec_module(module)"""


def check_out(solution: Solution, folder: Path) -> Path:
    """Return a repository with that branch. It borrows the objects, so nothing is fetched."""

    def git_path(name: str) -> Path:
        return solution.path / git("rev-parse", "--git-path", name, root=solution.path)

    hash_name = git("rev-parse", "--show-object-format", root=solution.path)
    git("init", str(folder), GIT_DEFAULT_HASH=hash_name)
    (folder / ".git/objects/info/alternates").write_bytes(os.fsencode(git_path("objects")))
    if git_path("shallow").exists():
        shutil.copyfile(git_path("shallow"), folder / ".git/shallow")
    commit = commit_of(solution.ref, solution.path)
    name = branches(solution.path)[solution.ref]
    git("-c", f"core.hooksPath={os.devnull}", "checkout", "-B", name, commit, root=folder)
    for number, main in enumerate(trunks(solution.path)):  # they show where the branch began
        git(
            "update-ref", f"refs/remotes/{number}/main", commit_of(main, solution.path), root=folder
        )
    return folder


def copy_as_a_starter(source: Path, scorer: Path | None, copy: Path) -> Path:
    if source.is_file():
        copy.mkdir()
        _copy_with_what_it_uses(source, copy)
    elif scorer and _is_a_package(source, scorer):
        _copy_folder(source, copy / source.name)
        scorer = source.name / scorer
    else:
        _copy_folder(source, copy)
    if scorer:
        _add_package(copy, scorer)
    elif not (copy / PACKAGE).exists() and (copy / PACKAGE.name).exists():
        shutil.move(copy / PACKAGE.name, copy / PACKAGE)
    return copy


def _copy_folder(source: Path, copy: Path) -> None:
    """A private file is copied, because the code may need it. git ignores it in the copy too."""
    copy_solution(source, copy)
    for file in set(files_of(copy)) - shared_files(source):
        with (copy / file).with_name(".gitignore").open("a", encoding="utf-8") as ignored:
            ignored.write(f"\n/{re.escape(file.name)}\n")


def _is_a_package(folder: Path, scorer: Path) -> bool:
    """Return whether the code imports from its own top folder, which must then keep its name."""
    if (folder / "__init__.py").exists():
        return True
    names_inside = {path.stem for path in folder.iterdir()}
    imports_it = rf"(?m)^\s*(from|import) {re.escape(folder.name)}\b"
    code = (folder / scorer).read_text("utf-8", "replace")
    return folder.name not in names_inside and bool(re.search(imports_it, code))


def _copy_with_what_it_uses(file: Path, copy: Path) -> None:
    """A single file shares its folder with other solutions, and may use a helper or data there."""
    shutil.copyfile(file, copy / file.name)
    used = _files_used_by(file) if file.suffix == ".py" else set()
    for other in file.parent.iterdir():
        is_new = other.name in used and other.is_file() and not (copy / other.name).exists()
        if is_new and not defines_wordle(other):  # or else it is a solution of its own
            _copy_with_what_it_uses(other, copy)


def _files_used_by(code: Path) -> set[str]:
    """Return the file of each module that it imports, and each other file that a string names."""
    imported = set()
    named = set()
    for node in ast.walk(syntax_tree(code.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module:
            imported.add(node.module)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            named.add(PureWindowsPath(node.value).name)  # the part after the last / or \
    modules = {f"{name}.py" for name in imported - sys.stdlib_module_names - {PACKAGE.name}}
    return modules | {name for name in named if not name.endswith(".py")}


def _add_package(copy: Path, scorer: Path) -> None:
    (copy / PACKAGE).mkdir(parents=True)
    parts = [part for part in scorer.with_suffix("").parts if part != "__init__"]
    names = [".".join(parts[start:]) for start in range(len(parts))]
    load = LOAD_FROM_ITS_FILE.format(names=names)
    for folder in scorer.parents[:-1]:
        if not (copy / folder / "__init__.py").exists():
            break
        load = LOAD_FROM_ITS_PACKAGE.format(name=names[len(folder.parts) - 1])
    adapter = ADAPTER.format(file=scorer.as_posix(), load=load)
    (copy / PACKAGE / "__init__.py").write_text(adapter, "utf-8")
    for file in BESIDE_A_SCORER:
        shutil.copyfile(KIT / file, copy / file)
    (copy / "conftest.py").touch()  # pytest then lets its tests import from the top folder
