"""Make a commit with git's low-level commands: completely, or not at all."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from dojo.support.failure import DojoError
from dojo.team.git import current_branch, git, head, is_repository
from dojo.team.people import Person

LOCK_SECONDS = 2  # an editor that runs git holds the lock for much less
UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "rebase-merge": "a rebase",
    "rebase-apply": "a rebase",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
}


@dataclass(frozen=True)
class Snapshot:
    tree: str
    index: Path  # an index file in which exactly that tree is staged


def require_a_branch_to_commit_on() -> None:
    if not is_repository():
        raise DojoError("This folder is not a git repository. Start one with git init.")
    git_folder = Path(git("rev-parse", "--git-dir"))
    for marker, operation in UNFINISHED.items():
        if (git_folder / marker).exists():
            raise DojoError(f"git is in the middle of {operation}. Finish or abort it first.")
    if git("ls-files", "--unmerged"):
        raise DojoError("Some files have merge conflicts. Resolve them, and run git add.")
    if not current_branch():
        raise DojoError("git is not on a branch, so the turn could get lost. Run git switch first.")


def snapshot(folder: Path) -> Snapshot:
    """Copy the files as they are now into git and into the folder. Nothing is staged."""
    index = folder.with_suffix(".index")
    if _own_index().exists():
        shutil.copy2(_own_index(), index)
    git("add", "--all", GIT_INDEX_FILE=str(index))
    git("checkout-index", "--all", f"--prefix={folder.as_posix()}/", GIT_INDEX_FILE=str(index))
    return Snapshot(git("write-tree", GIT_INDEX_FILE=str(index)), index)


def commit_snapshot(files: Snapshot, message: str, author: Person, after: str, date: str) -> None:
    """The index must move with the branch, or the next plain commit would undo this one."""
    commit = new_commit(files.tree, message, author, after.split(), date)
    with _locked_index() as lock:
        shutil.copy2(files.index, lock)  # git needs its time too, to notice a later edit
        move_branch(commit, after)
        lock.replace(_own_index())


def new_commit(tree: str, message: str, author: Person, parents: list[str], date: str = "") -> str:
    """No hook changes the message. The signing key is not the author's, so nothing is signed."""
    return git(
        *["commit-tree", "--no-gpg-sign", *(f"-p{parent}" for parent in parents), tree],
        stdin=message,
        GIT_AUTHOR_NAME=author.name,
        GIT_AUTHOR_EMAIL=author.address,
        GIT_AUTHOR_DATE=date,
        GIT_COMMITTER_NAME=author.name,
        GIT_COMMITTER_EMAIL=author.address,
    )


def move_branch(commit: str, current: str) -> None:
    if head() != current:
        raise DojoError("git has moved to another commit meanwhile.")
    git("update-ref", "-m", "make turn", "HEAD", commit, current)


@contextmanager
def _locked_index() -> Iterator[Path]:
    """Take the lock as git does: create index.lock, which later becomes the index."""
    lock = _own_index().with_suffix(".lock")
    deadline = time.monotonic() + LOCK_SECONDS
    while not _create(lock):
        if time.monotonic() >= deadline:
            raise DojoError(
                f"Another program is using git, because {lock} exists. Try again. If no git"
                " command is running, delete that file."
            )
        time.sleep(0.05)
    try:
        yield lock
    except BaseException:
        lock.unlink(missing_ok=True)
        raise


def _create(file: Path) -> bool:
    try:
        file.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _own_index() -> Path:
    return Path(git("rev-parse", "--git-path", "index"))
