"""Tell what the team has edited between two runs: the tests, the code, or both."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from dojo.judge.solution import is_test_file
from dojo.support.failure import DojoError
from dojo.team.git import files_in, git, is_repository
from dojo.team.runs import Edit


@dataclass(frozen=True)
class Versions:
    """The id that git has for the content of each file of the tests and the code, at one moment."""

    time: float
    working: dict[str, str] = field(default_factory=dict)
    committed: dict[str, str] = field(default_factory=dict)  # in HEAD


def read_versions() -> Versions:
    now = time.time()
    try:
        return Versions(now, _working(), _committed()) if is_repository() else Versions(now)
    except DojoError:
        return Versions(now)  # the line about turns says what is wrong with git


def edit_between(before: Versions | None, now: Versions) -> Edit:
    """Without an earlier run, compare with HEAD."""
    before = before or Versions(0, now.committed, now.committed)
    edited = _different(before, now) - changed_by_git(before, now)
    tests = {file for file in edited if is_test_file(Path(file))}
    return Edit.of(tests=bool(tests), code=bool(edited - tests))


def with_what_the_run_wrote(versions: Versions, without_tags: set[str]) -> Versions:
    """A run removes tags, and its tests may write data files. Neither is the team's edit."""

    def may_be_written(file: str) -> bool:
        return file in without_tags or not file.endswith((".py", ".feature"))

    before = {file: old for file, old in versions.working.items() if not may_be_written(file)}
    after = {file: new for file, new in read_versions().working.items() if may_be_written(file)}
    return replace(versions, working=before | after)


def changed_by_git(before: Versions, now: Versions) -> set[str]:
    """Return the files that differ because of a pull, a merge or a switch of branch."""
    return {
        file
        for file in _different(before, now)
        if before.committed.get(file) != now.committed.get(file) == now.working.get(file)
    }


def _different(before: Versions, now: Versions) -> set[str]:
    return {file for file, _ in before.working.items() ^ now.working.items()}


def _working() -> dict[str, str]:
    names = git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    files = [name for name in names if _counts(name) and Path(name).is_file()]
    ids = git("hash-object", "--", *files).split() if files else []
    return dict(zip(files, ids))


def _committed() -> dict[str, str]:
    return {name: content for name, content in files_in("HEAD").items() if _counts(name)}


def _counts(name: str) -> bool:
    return not name.endswith(".md") and (is_test_file(Path(name)) or name.startswith("src/"))
