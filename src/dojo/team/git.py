"""Run git. Nothing here goes through a shell, or changes a setting."""

import os
import shutil
import subprocess
from pathlib import Path

from dojo.support.failure import DojoError

Contact = tuple[str, str]  # a name and an address
SETTINGS = ["i18n.commitEncoding=UTF-8", "core.quotePath=false", f"core.hooksPath={os.devnull}"]
EVENTS = ["reference-transaction", "post-index-change", "post-checkout"]  # of the commands used
SETTINGS += [f"hook.{event}.enabled=false" for event in EVENTS]  # for hooks in git's config
UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "rebase-merge": "a rebase",
    "rebase-apply": "a rebase",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
}


def git(
    *arguments: str,
    root: Path = Path(),
    stdin: str = "",
    may_fail: bool = False,
    **environment: str,
) -> str:
    """Return what git prints. No hook of the repository runs."""
    try:
        process = subprocess.run(
            ["git", *(part for setting in SETTINGS for part in ("-c", setting)), *arguments],
            cwd=root,
            env=os.environ | {"GIT_OPTIONAL_LOCKS": "0"} | environment,
            input=stdin.encode(errors="replace"),
            capture_output=True,
        )
    except FileNotFoundError:
        raise DojoError("git is not installed. Starters, turns and the record need it.") from None
    if process.returncode and not may_fail:
        complaint = process.stderr.decode(errors="replace").strip()
        raise DojoError(f"git {arguments[0]} failed: {complaint}")
    return process.stdout.decode(errors="replace").strip("\n")


def is_repository(root: Path = Path()) -> bool:
    """Return whether this very folder is one. A repository further up is somebody else's."""
    return (root / ".git").exists()


def head(root: Path = Path()) -> str:
    """Return the current commit, or "" if there is no history."""
    if not is_repository(root):
        return ""
    return git("rev-list", "-1", "--ignore-missing", "HEAD", "--", root=root)


def current_branch() -> str:
    return git("branch", "--show-current")


def branches(root: Path = Path()) -> dict[str, str]:
    """Return each local and fetched branch, such as left and origin/left, with its bare name."""
    refs = git("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes", root=root)
    names = {
        ref: ref.split("/", 2 if ref.startswith("refs/heads/") else 3)[-1] for ref in refs.split()
    }
    return {ref: name for ref, name in names.items() if name != "HEAD"}


def has_changes(root: Path = Path()) -> bool:
    return bool(git("status", "--porcelain", "--untracked-files=normal", root=root))


def require_a_branch_to_commit_on() -> None:
    if not is_repository():
        raise DojoError("This folder is not a git repository. Start one with git init.")
    git_folder = Path(git("rev-parse", "--git-dir"))
    for marker, operation in UNFINISHED.items():
        if (git_folder / marker).exists():
            raise DojoError(f"git is in the middle of {operation}. Finish or abort it first.")
    if git("ls-files", "--unmerged"):
        raise DojoError("Some files have merge conflicts. Resolve and git add them first.")
    if not current_branch():
        raise DojoError("git is on no branch, so the turn could get lost. See git switch.")


def snapshot(folder: Path) -> str:
    """Return a tree of the files as they are now, and write it to the folder. Nothing is staged."""
    own_index, index = Path(git("rev-parse", "--git-path", "index")), f"{folder}.index"
    if own_index.exists():
        shutil.copy2(own_index, index)
    git("add", "--all", GIT_INDEX_FILE=index)
    git("checkout-index", "--all", f"--prefix={folder.as_posix()}/", GIT_INDEX_FILE=index)
    return git("write-tree", GIT_INDEX_FILE=index)


def commit_tree(
    tree: str, message: str, author: Contact, after: str, *, date: str = "", amend: bool = False
) -> str:
    """Return a new commit that follows `after`, or replaces it, if that is still the current one.

    These commands run no commit hook and leave the message as it is. The key is not the author's,
    so nothing is signed.
    """
    name, address = author
    parents = git("rev-parse", f"{after}^@") if amend else after
    commit = git(
        *["commit-tree", "--no-gpg-sign", *(f"-p{parent}" for parent in parents.split()), tree],
        stdin=message,
        GIT_AUTHOR_NAME=name,
        GIT_AUTHOR_EMAIL=address,
        GIT_AUTHOR_DATE=date,
        GIT_COMMITTER_NAME=name,
        GIT_COMMITTER_EMAIL=address,
    )
    if head() != after:
        raise DojoError("git has moved to another commit meanwhile, so the turn is not recorded.")
    git("update-ref", "-m", "make turn", "HEAD", commit, after)
    if not amend:
        git("reset", "--quiet", may_fail=True)  # the index follows; the files stay
    return commit
