"""The change that each commit made to the features, the tests and the code."""

import re
from pathlib import Path

from dojo.judge.solution import is_test_file
from dojo.support.kit import PACKAGE
from dojo.support.terminal import capped, plural
from dojo.team.git import git
from dojo.team.history import Commit

PATHS = ["features", "tests", PACKAGE.as_posix(), "*.py", ":!.dojo", ":!src/dojo", ":!tests/dojo"]
MOST_COMMITS = 200
MOST_CHARACTERS = 400_000  # of all the commits together
MOST_FILES = 8  # of one commit
MOST_LINES = 80  # of one file
WIDEST = 200  # characters of one line


def changes_of(commits: list[Commit], root: Path = Path()) -> dict[str, dict[str, str]]:
    """Return each file's diff for the latest commits, cut to a size that a page can hold."""
    changes = {}
    room = MOST_CHARACTERS
    for commit in reversed(commits[-MOST_COMMITS:]):
        if room > 0:
            changes[commit.sha] = _change(commit, root)
            room -= sum(map(len, changes[commit.sha].values()))
    return changes


def _change(commit: Commit, root: Path) -> dict[str, str]:
    span = [f"{commit.sha}^", commit.end] if commit.parents else ["--root", commit.sha]
    diff = git("diff-tree", "--patch", "--no-commit-id", *span, "--", *PATHS, root=root)
    pieces = re.split(r'(?m)^diff --git "?a/(.*?)"? "?b/.*\n', diff)[1:]
    files = sorted(zip(pieces[::2], pieces[1::2]), key=lambda file: not is_test_file(Path(file[0])))
    remedy = f": git show {commit.end[:7]}"
    change = {}
    for path, text in files[-MOST_FILES:]:
        lines = [line[:WIDEST] for line in text[max(text.find("@@"), 0) :].strip().split("\n")]
        change[path] = "\n".join(capped(lines, MOST_LINES, f" lines{remedy}"))
    if others := files[:-MOST_FILES]:
        change[plural(len(others), "more file")] = f"Not shown{remedy}"
    return change
