"""Commit a turn with git add and git commit, so that the team's hooks and signing apply."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.support.errors import DojoError
from dojo.support.git import GIT, commit_of, current_branch, git, git_user, is_repository
from dojo.support.team_files import new_files_of_a_turn
from dojo.team.people import Person

UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
}
NAMES_FROM_STDIN = ["--pathspec-from-file=-", "--pathspec-file-nul"]


def require_a_branch_to_commit_on() -> None:
    if not is_repository():
        raise DojoError("This folder is not a git repository. Start one with git init.")
    for name, operation in UNFINISHED.items():
        if commit_of(name):
            raise DojoError(f"git is in the middle of {operation}. Finish or abort it first.")
    if not current_branch():
        raise DojoError(
            "git is not on a branch, so the turn could get lost. If git is in the middle of a"
            " rebase, finish or abort it first. Otherwise run git switch."
        )
    if git("ls-files", "--unmerged"):
        raise DojoError("Some files have merge conflicts. Resolve them, and run git add.")


def commit_the_work(message: str, author: Person) -> list[str]:
    """Return the new files that were committed. If git refuses, they are not left staged."""
    new_files = new_files_of_a_turn()
    try:
        _with_files("add", new_files)
        commit(message, author, "--all")
    except BaseException:
        _with_files("reset", new_files, may_fail=True)
        raise
    return new_files


def _with_files(command: str, files: list[str], *, may_fail: bool = False) -> None:
    if files:
        names = "\0".join(files)
        git(command, *NAMES_FROM_STDIN, stdin=names, may_fail=may_fail, GIT_LITERAL_PATHSPECS="1")


def commit(message: str, author: Person, *options: str) -> None:
    """git has the terminal, so a hook can print its reason, and signing can ask for a password."""
    environment = dict(os.environ)
    if not git_user():
        environment |= {"GIT_COMMITTER_NAME": author.name, "GIT_COMMITTER_EMAIL": author.address}
    with TemporaryDirectory() as folder:
        file = Path(folder, "message")
        file.write_bytes(message.encode(errors="replace"))
        command = [*GIT, "commit", "--quiet", "--allow-empty", "--cleanup=verbatim", *options]
        command += [f"--file={file}", f"--author={author.contact}"]
        if subprocess.run(command, env=environment).returncode:
            raise DojoError("git or one of its hooks refused the commit, for the reason above.")
