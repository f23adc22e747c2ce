"""Find the solutions to compare: in a folder of hand-ins, or on the branches of a starter."""

from dataclasses import dataclass
from os.path import commonpath
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.git import branches, git, head, is_repository, trunks
from dojo.support.kit import PACKAGE
from dojo.support.settings import settings_of
from dojo.support.team_files import defines_wordle, files_of
from dojo.support.terminal import natural_order
from dojo.team.history import STARTER
from dojo.team.rotation import read_rotation


@dataclass(frozen=True)
class Solution:
    name: str
    path: Path  # its top folder, a single file, or the repository that has the branch
    scorer: Path | None = None  # the file with the class Wordle, if there is no package
    ref: str = ""  # the branch


def in_folder(folder: Path) -> tuple[list[Solution], list[str]]:
    """Return the solutions, and the names of all else that is there."""
    if not folder.is_dir():
        raise DojoError(f"There is no folder {folder}.")
    if (folder / PACKAGE).is_dir():
        raise DojoError(f"{folder} is one solution. Name the folder that holds them all.")
    paths = [path for path in folder.resolve().glob("[!.]*") if path.name != "__pycache__"]
    found = {
        path: _solutions_at(path) for path in sorted(paths, key=lambda p: natural_order(p.name))
    }
    solutions = [solution for some in found.values() for solution in some]
    if not solutions:
        raise DojoError(f"{folder} holds no solution: no package wordle_kata, and no class Wordle.")
    return solutions, [path.name for path, some in found.items() if not some]


def _solutions_at(path: Path) -> list[Solution]:
    if not path.is_dir():
        return [Solution(path.name, path, Path(path.name))] if defines_wordle(path) else []
    files = files_of(path)
    packages = {p for file in files for p in file.parents if p.name == PACKAGE.name}
    tops = {p.parents[1] if p.parent.name == "src" else p.parent for p in packages}
    tops = {top for top in tops if not any(parent in tops for parent in top.parents)}
    found = {top: Solution(path.name, path / top) for top in sorted(tops)}
    if not found:
        top = _top_folder(path, files)
        scorers = [file for file in files if defines_wordle(path / file)]
        found = {file: Solution(path.name, path / top, file.relative_to(top)) for file in scorers}
    if len(found) == 1:
        return list(found.values())
    return [Solution(f"{path.name}/{p.as_posix()}", e.path, e.scorer) for p, e in found.items()]


def _top_folder(path: Path, files: list[Path]) -> Path:
    """Return the repository that has all the files, or else the deepest folder, as in a zip."""
    deepest = Path(commonpath([file.parent for file in files] or [Path()]))
    repositories = [
        folder for folder in [deepest, *deepest.parents] if is_repository(path / folder)
    ]
    return repositories[0] if repositories else deepest


def on_branches() -> list[Solution]:
    """Return those with work of their own, and the crews' even once merged."""
    if not settings_of().has_a_team or not head():
        raise DojoError("Name a folder of solutions, as in: make compare IN=../teams")
    names = branches()
    roster = read_rotation().roster
    main = trunks()
    solutions: dict[str, Solution] = {}
    for ref, name in names.items():
        twins = [other for other in names if other != ref and names[other] == name]
        if any(_is_ahead(twin, [ref]) and not _is_ahead(ref, [twin]) for twin in twins):
            continue  # its local or fetched twin is further on
        if name in solutions and not _is_ahead(ref, [solutions[name].ref]):
            continue  # its twin is the same
        if ref in main:
            has_work = _is_a_solution_of_its_own(ref, [one for one in names if one not in main])
        else:
            has_work = _is_ahead(ref, main, "--no-merges")
        if has_work or roster.crew_on(name):
            shown = ref.split("/", 2)[2] if name in solutions else name
            solutions[shown] = Solution(shown, Path.cwd(), ref=ref)
    if not solutions:
        raise DojoError("No branch has work of its own. Commit, run git fetch, or add IN=folder.")
    return [solutions[name] for name in sorted(solutions, key=natural_order)]


def _is_a_solution_of_its_own(trunk: str, others: list[str]) -> bool:
    """Return whether main has code, and is more than the point from which a branch went on."""
    went_on = (_is_ahead(other, [trunk]) and not _is_ahead(trunk, [other]) for other in others)
    return _is_ahead(trunk, [], "--", "src") and not any(went_on)


def _is_ahead(ref: str, others: list[str], *options: str) -> bool:
    """Return whether it has commits that none of the others has, apart from the starter's own."""
    authors = git("log", "--format=%ae", ref, "--not", *others, *options)
    return bool(set(authors.split("\n")) - {"", STARTER.address})
