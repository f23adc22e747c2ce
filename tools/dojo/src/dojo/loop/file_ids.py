"""git's id for each file of the tests and the code. Two sets of ids tell what was edited."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.git import current_branch, files_in, git, is_repository
from dojo.support.team_files import is_test_file, is_test_or_code, tests_and_code
from dojo.team.stored_lights import Edit


@dataclass(frozen=True)
class FileIds:
    in_folder: dict[str, str]
    in_head: dict[str, str]
    branch: str


def read_file_ids() -> FileIds:
    """Return no ids if git cannot tell. The loop works without git."""
    with suppress(DojoError):
        if is_repository():
            in_head = {
                name: blob for name, blob in files_in("HEAD").items() if is_test_or_code(name)
            }
            files = tests_and_code()
            ids = git("hash-object", "--stdin-paths", stdin="".join(f"{file}\n" for file in files))
            return FileIds(dict(zip(files, ids.split())), in_head, current_branch())
    return FileIds({}, {}, "")


def edit_between(before: FileIds, now: FileIds) -> Edit:
    edited = _different(before, now) - changed_by_git(before, now)
    tests = {file for file in edited if is_test_file(Path(file))}
    return Edit.of(tests=bool(tests), code=bool(edited - tests))


def changed_by_git(before: FileIds, now: FileIds) -> set[str]:
    """Return the files that differ because of a pull, a merge, a hook or a switch of branch."""
    return {
        file
        for file in _different(before, now)
        if now.in_folder.get(file) == now.in_head.get(file)
        and (before.in_head.get(file) != now.in_head.get(file) or before.branch != now.branch)
    }


def _different(before: FileIds, now: FileIds) -> set[str]:
    return {file for file, _ in before.in_folder.items() ^ now.in_folder.items()}
