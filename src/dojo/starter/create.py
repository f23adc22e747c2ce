"""Decide what a starter holds, and write all of it or nothing."""

import shutil
from pathlib import Path

from click import ClickException

from dojo.starter.blanking import above_the_cut, blanked
from dojo.support.files import read_text
from dojo.team.git import commit_all, git
from dojo.team.history import STARTER
from dojo.team.roster import ROSTER, read_roster

OWN_FILES = Path(__file__).parent / "files"
COPIED = [
    ".gitignore",
    "constraints.txt",
    "docs/brief.md",
    "features/brief",
    "src/dojo",
    "src/wordle_kata/__init__.py",
    "src/wordle_kata/errors.py",
    "src/wordle_kata/py.typed",
    "src/wordle_kata/results.py",
    "tests/conftest.py",
    "tests/steps",
    "tests/test_proof.py",
]
LEFT_OUT = shutil.ignore_patterns("__pycache__", "bench.py", "starter")
DERIVED = {
    "Makefile": above_the_cut,
    "pyproject.toml": above_the_cut,
    "src/wordle_kata/picker.py": blanked,
    "src/wordle_kata/scorer.py": blanked,
}


def create(target: Path, team: Path | None, *, with_beyond: bool) -> None:
    if team and not team.exists():
        raise ClickException(f"There is no roster at {team}.")
    if team and not read_roster(team).people:
        raise ClickException(f"{team} names nobody. Write one name a line.")
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise ClickException(f"{target} is in use. Name a new or empty folder.")
        if any(
            target.is_relative_to(Path(name).resolve()) for name in ("features", "src", "tests")
        ):
            raise ClickException(f"{target} is among the files to be copied. Name another folder.")
        new_folders = [folder for folder in (target, *target.parents) if not folder.exists()]
        try:
            _write(target, team, with_beyond)
        except BaseException:
            _remove(new_folders[-1:] or list(target.iterdir()))
            raise
    except OSError as error:
        raise ClickException(f"Cannot create {target}: {error}") from None


def _write(target: Path, team: Path | None, with_beyond: bool) -> None:
    for name in [*COPIED, *(["features/beyond"] if with_beyond else [])]:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if Path(name).is_dir():
            shutil.copytree(name, target / name, ignore=LEFT_OUT)
        else:
            shutil.copyfile(name, target / name)
    for name, derive in DERIVED.items():
        (target / name).write_bytes(derive(read_text(Path(name))).encode())
    shutil.copytree(OWN_FILES, target, dirs_exist_ok=True)
    if team:
        shutil.copyfile(team, target / ROSTER)
    git("init", "--initial-branch=main", folder=target)
    commit_all("Start the Wordle kata\n", STARTER.name, STARTER.address, target)


def _remove(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        elif path.exists():
            path.unlink()
