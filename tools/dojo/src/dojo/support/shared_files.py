"""The files whose text may be shown to other people."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.support.folder import files_of
from dojo.support.git import git, is_repository

LIST = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]


def shared_files(root: Path) -> set[Path]:
    """Return the files that git tracks or would add. A link counts if it leads to one of them."""
    top = root.resolve()
    files = _not_ignored(top)
    targets = {top / file for file in files}
    return {file for file in files if (top / file).is_file() and (top / file).resolve() in targets}


def private_files(root: Path) -> set[Path]:
    return set(files_of(root)) - shared_files(root)


def _not_ignored(top: Path) -> list[Path]:
    if not shutil.which("git"):
        return files_of(top)
    names = git(*LIST, root=top, may_fail=True) if is_repository(top) else ""
    if not names:
        # A hand-in may have a .gitignore and no repository, so lend it an empty one.
        with TemporaryDirectory() as empty:
            git("init", "--bare", empty)
            names = git(*LIST, root=top, GIT_DIR=empty, GIT_WORK_TREE=str(top))
    return [Path(name) for name in names.split("\0") if name]
