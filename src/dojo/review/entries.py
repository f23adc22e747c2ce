"""Find the solutions to compare, and make a temporary copy of each."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.kit import IN_A_STARTER, KIT, PACKAGE, STEPS, given_files
from dojo.team.git import branches, git, head
from dojo.team.history import STARTER
from dojo.team.roster import read_roster

TRUNKS = {"main", "master"}
NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "build", "dojo", "env", "mutants", "venv")


@dataclass(frozen=True)
class Entry:
    name: str
    path: Path  # a folder or a file, or the repository that has the branch
    commit: str = ""

    @property
    def is_one_file(self) -> bool:
        return self.path.is_file()

    def opened(self, scratch: Path) -> Path:
        """A folder with its files and its history, which is only to be read."""
        if self.commit:
            git("clone", "--quiet", "--shared", "--no-checkout", str(self.path), str(scratch))
            git("checkout", "--quiet", "--detach", self.commit, root=scratch)
            git("remote", "remove", "origin", root=scratch)  # the other branches are not its work
            return scratch
        if (self.path / PACKAGE).is_dir():
            return self.path
        is_python = self.is_one_file and self.path.suffix == ".py"
        if not is_python or not re.search(rb"\bclass\s+Wordle\b", self.path.read_bytes()):
            raise DojoError(
                f"It is no kata: neither a folder with {PACKAGE.as_posix()} in it,"
                " nor a Python file with a class Wordle."
            )
        (scratch / PACKAGE).mkdir(parents=True)
        shutil.copyfile(self.path, scratch / PACKAGE / "scorer.py")
        (scratch / PACKAGE / "__init__.py").write_text("from wordle_kata.scorer import Wordle\n")
        return scratch


def in_folder(folder: Path) -> list[Entry]:
    if not folder.is_dir():
        raise DojoError(f"There is no folder {folder}.")
    if (folder / PACKAGE).is_dir():
        raise DojoError(f"{folder} is one solution. Name the folder that holds them all.")
    paths = [p for p in folder.resolve().glob("[!.]*") if p.name != "__pycache__"]
    if not paths:
        raise DojoError(f"There is nothing in {folder}.")
    return [Entry(path.name, path) for path in sorted(paths, key=lambda p: p.name.casefold())]


def on_branches() -> list[Entry]:
    """Those with work of their own, and the crews' even once merged."""
    if not IN_A_STARTER or not head():
        raise DojoError("Name a folder of solutions, as in: make compare IN=../teams")
    names, roster = branches(), or_why_not(read_roster)
    trunks = [ref for ref, name in names.items() if name in TRUNKS]
    entries: dict[str, Entry] = {}
    for ref, name in names.items():
        twins = [other for other in names if other != ref and names[other] == name]
        if any(_commits(twin, ref) and not _commits(ref, twin) for twin in twins):
            continue  # its local or fetched twin is further on
        others = [other for other in names if names[other] != name] if ref in trunks else trunks
        is_crew = not isinstance(roster, NoResult) and roster.crew_on(name)
        own = _commits(ref, *others, only=["--no-merges"], paths=["src"] if ref in trunks else [])
        commit = git("rev-parse", ref)
        if (own or is_crew) and not (name in entries and entries[name].commit == commit):
            shown = ref.split("/", 2)[2] if name in entries else name
            entries[shown] = Entry(shown, Path.cwd(), commit)
    if not entries:
        raise DojoError("No branch has work of its own. Commit or fetch some, or add IN=folder.")
    return [entries[name] for name in sorted(entries)]


def _commits(ref: str, *others: str, only: Sequence[str] = (), paths: Sequence[str] = ()) -> bool:
    """Whether it has commits that none of the others has, but for the starter's own."""
    authors = git("log", "--format=%ae", *only, ref, "--not", *others, "--", *paths)
    return bool(set(authors.split("\n")) - {"", STARTER.address})


def copy_for_judging(solution: Path, copy: Path, features: str) -> Path:
    """Its code alone, with the judge's own examples."""
    _copy(solution / "src", copy / "src")
    for file in given_files(features):
        (copy / file.relative_to(KIT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / file.relative_to(KIT))
    return copy


def copy_with_additions(solution: Path, copy: Path) -> Path:
    _copy(solution, copy)
    if (solution / "src/dojo").is_dir():  # a starter of version 1.0, whose steps need that dojo
        if (solution / "features/beyond/1_tricky_repeats.feature").exists():
            raise DojoError(
                "It was given other examples than the judge has, so its own are unknown."
            )
        shutil.copytree(KIT / STEPS, copy / STEPS, dirs_exist_ok=True)
    return copy


def _copy(folder: Path, copy: Path) -> None:
    shutil.copytree(folder, copy, ignore=NOT_COPIED, ignore_dangling_symlinks=True)
