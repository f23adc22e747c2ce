"""Run git. Nothing here goes through a shell, or changes a setting."""

import os
import re
import subprocess
from pathlib import Path

from dojo.support.errors import DojoError

SETTINGS = [
    "i18n.commitEncoding=UTF-8",
    "core.quotePath=false",
    "core.fsmonitor=",  # it would start a daemon, with a socket in .git, for each temporary folder
    "core.safecrlf=false",  # with autocrlf, it would refuse every file that has Unix line ends
]
TRUNKS = {"main", "master"}
GIT = ["git", *(part for setting in SETTINGS for part in ("-c", setting))]


def git(
    *arguments: str,
    root: Path = Path(),
    stdin: str = "",
    may_fail: bool = False,
    **environment: str,
) -> str:
    """Return what git prints."""
    output = git_bytes(*arguments, root=root, stdin=stdin, may_fail=may_fail, **environment)
    return output.decode(errors="replace").strip("\n")


def git_bytes(
    *arguments: str,
    root: Path = Path(),
    stdin: str = "",
    may_fail: bool = False,
    **environment: str,
) -> bytes:
    try:
        process = subprocess.run(
            [*GIT, *arguments],
            cwd=root,
            env=os.environ | {"GIT_OPTIONAL_LOCKS": "0"} | environment,
            input=stdin.encode(errors="replace"),
            capture_output=True,
        )
    except FileNotFoundError:
        raise DojoError("git is not installed. Starters, turns and the record need it.") from None
    found_nothing = process.returncode == 1 and arguments[0] in ("config", "rev-parse")
    if process.returncode and not (found_nothing or may_fail):
        complaint = process.stderr.decode(errors="replace").strip()
        raise DojoError(f"git {arguments[0]} failed: {complaint}")
    return process.stdout


def is_repository(root: Path = Path()) -> bool:
    """Return whether this very folder is one. A repository further up is somebody else's."""
    return (root / ".git").exists()


def head(root: Path = Path()) -> str:
    """Return the current commit, or "" if there is no history."""
    return commit_of("HEAD", root) if is_repository(root) else ""


def commit_of(name: str, root: Path = Path()) -> str:
    """Return the commit that has this name, or "" if there is none."""
    return git("rev-parse", "--quiet", "--verify", name, root=root)


def git_user() -> str:
    """Return "Name <address>", or "" if nobody has told git who uses this laptop."""
    identity = git("-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT", may_fail=True)
    return identity[: identity.rfind(">") + 1]


def current_branch(root: Path = Path()) -> str:
    return git("branch", "--show-current", root=root)


def branches(root: Path = Path()) -> dict[str, str]:
    """Return each local and fetched branch, such as left and origin/left, with its bare name."""
    refs = git("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes", root=root)
    names = {
        ref: ref.split("/", 2 if ref.startswith("refs/heads/") else 3)[-1] for ref in refs.split()
    }
    return {ref: name for ref, name in names.items() if name != "HEAD"}


def trunks(root: Path = Path()) -> list[str]:
    """Return the team's own main, and each one that was fetched."""
    return [ref for ref, name in branches(root).items() if name in TRUNKS]


def has_changes(root: Path = Path()) -> bool:
    return bool(git("status", "--porcelain", "--untracked-files=normal", root=root))


def files_in(commit: str, root: Path = Path()) -> dict[str, str]:
    """Return git's id of each file in the commit. If there is no such commit, return none."""
    listing = git("ls-tree", "-rz", commit, root=root, may_fail=True)  # mode, kind, id, tab, name
    return {name: blob for blob, name in re.findall(r"(\w+)\t([^\0]+)", listing)}
