"""Make a temporary copy of an entry, in the layout of a starter, so that the judge can run it."""

import re
import shutil
from pathlib import Path

from dojo.judge.solution import copy_solution
from dojo.review.entries import Entry
from dojo.support.kit import BESIDE_A_SCORER, KIT, PACKAGE
from dojo.team.git import git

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


def check_out(entry: Entry, folder: Path) -> Path:
    """Return a repository with that branch alone. The other branches are not its work."""
    git("init", str(folder))
    git("fetch", "--update-shallow", str(entry.path), entry.ref, root=folder)
    git("checkout", "--detach", "FETCH_HEAD", root=folder)
    return folder


def copy_entry(source: Path, scorer: Path | None, copy: Path) -> Path:
    if source.is_file():
        _copy_with_what_it_names(source, copy)
    elif scorer and _is_a_package(source, scorer):
        copy_solution(source, copy / source.name)
        scorer = source.name / scorer
    else:
        copy_solution(source, copy)
    if scorer:
        _add_package(copy, scorer)
    elif not (copy / PACKAGE).exists() and (copy / PACKAGE.name).exists():
        shutil.move(copy / PACKAGE.name, copy / PACKAGE)
    return copy


def is_of_version_1(folder: Path) -> bool:
    return (folder / "src/dojo/proof.py").exists()


def _is_a_package(folder: Path, scorer: Path) -> bool:
    """Return whether the code imports from its own top folder, which must then keep its name."""
    if (folder / "__init__.py").exists():
        return True
    names_inside = {path.stem for path in folder.iterdir()}
    imports_it = rf"(?m)^\s*(from|import) {re.escape(folder.name)}\b"
    code = (folder / scorer).read_text("utf-8", "replace")
    return folder.name not in names_inside and bool(re.search(imports_it, code))


def _copy_with_what_it_names(file: Path, copy: Path) -> None:
    """A single file shares its folder with other entries, and may use a helper or data there."""
    copy.mkdir()
    text = file.read_text("utf-8", "replace")
    for other in file.parent.iterdir():
        mentions = [other.name, f"import {other.stem}", f"from {other.stem} "]
        if other.is_file() and (other == file or any(mention in text for mention in mentions)):
            shutil.copyfile(other, copy / other.name)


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
    _add_settings(copy, 'features = "none"\ncode = "."')


def _add_settings(copy: Path, settings: str) -> None:
    with (copy / "pyproject.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n[tool.dojo]\n{settings}\n")
