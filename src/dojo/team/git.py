"""Run git. Nothing here goes through a shell, or changes a setting."""

import os
import subprocess
from pathlib import Path

from click import ClickException


def git(*arguments: str, folder: Path = Path(), stdin: str = "", **environment: str) -> str:
    try:
        process = subprocess.run(
            ["git", "-c", "i18n.commitEncoding=UTF-8", *arguments],
            cwd=folder,
            env=os.environ | environment,
            input=stdin.encode(),
            capture_output=True,
        )
    except FileNotFoundError:
        raise ClickException("git is not installed. Install it, then try again.") from None
    if process.returncode:
        complaint = process.stderr.decode(errors="replace").strip()
        raise ClickException(f"git {arguments[0]} failed: {complaint}")
    return process.stdout.decode(errors="replace").strip("\n")


def is_repository() -> bool:
    """Whether this very folder is one. A repository further up is somebody else's."""
    return Path(".git").exists()


def head() -> str:
    """The current commit, or "" if there is no history."""
    return git("rev-list", "-1", "--ignore-missing", "HEAD", "--") if is_repository() else ""


def has_changes() -> bool:
    return bool(git("status", "--porcelain", "--untracked-files=normal"))


def commit_all(message: str, name: str, address: str, folder: Path = Path()) -> None:
    """Hooks and signing are left out: red work must go in, and the key is not the author's."""
    git("add", "--all", folder=folder)
    git(
        *["commit", "--allow-empty", "--no-verify", "--no-gpg-sign", "--cleanup=whitespace", "-F-"],
        folder=folder,
        stdin=message,
        GIT_AUTHOR_NAME=name,
        GIT_AUTHOR_EMAIL=address,
        GIT_COMMITTER_NAME=name,
        GIT_COMMITTER_EMAIL=address,
    )
