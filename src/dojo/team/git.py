"""Run git. Nothing here goes through a shell, or changes a setting."""

import os
import subprocess
from pathlib import Path

from dojo.support.errors import DojoError

SETTINGS = ["i18n.commitEncoding=UTF-8", "core.quotePath=false", f"core.hooksPath={os.devnull}"]


def git(
    *arguments: str,
    root: Path = Path(),
    stdin: str = "",
    may_fail: bool = False,
    **environment: str,
) -> str:
    """No hook runs: red work must go in, and a turn's message must stay as it was written."""
    try:
        process = subprocess.run(
            ["git", *(part for setting in SETTINGS for part in ("-c", setting)), *arguments],
            cwd=root,
            env=os.environ | {"GIT_OPTIONAL_LOCKS": "0"} | environment,
            input=stdin.encode(),
            capture_output=True,
        )
    except FileNotFoundError:
        raise DojoError("git is not installed. Install it, then try again.") from None
    if process.returncode and not may_fail:
        complaint = process.stderr.decode(errors="replace").strip()
        raise DojoError(f"git {arguments[0]} failed: {complaint}")
    return process.stdout.decode(errors="replace").strip("\n")


def is_repository(root: Path = Path()) -> bool:
    """Whether this very folder is one. A repository further up is somebody else's."""
    return (root / ".git").exists()


def head(root: Path = Path()) -> str:
    """The current commit, or "" if there is no history."""
    if not is_repository(root):
        return ""
    return git("rev-list", "-1", "--ignore-missing", "HEAD", "--", root=root)


def current_branch() -> str:
    return git("branch", "--show-current")


def branches(root: Path = Path()) -> dict[str, str]:
    """Each local and fetched branch, such as left and origin/left, with its bare name."""
    refs = git("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes", root=root)
    names = {
        ref: ref.split("/", 2 if ref.startswith("refs/heads/") else 3)[-1] for ref in refs.split()
    }
    return {ref: name for ref, name in names.items() if name != "HEAD"}


def has_changes(root: Path = Path()) -> bool:
    return bool(git("status", "--porcelain", "--untracked-files=normal", root=root))


def commit_all(message: str, name: str, address: str, root: Path = Path()) -> None:
    """It is not signed, as the key is not the author's."""
    git("add", "--all", root=root)
    git(
        *["commit", "--allow-empty", "--no-gpg-sign", "--cleanup=whitespace", "-F-"],
        root=root,
        stdin=message,
        GIT_AUTHOR_NAME=name,
        GIT_AUTHOR_EMAIL=address,
        GIT_COMMITTER_NAME=name,
        GIT_COMMITTER_EMAIL=address,
    )
