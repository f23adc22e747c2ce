"""The change that each commit made to the features, the tests and the code."""

from pathlib import Path

from dojo.support.git import git
from dojo.support.kit import PACKAGE
from dojo.support.team_files import is_test_file
from dojo.support.terminal import capped, plural
from dojo.team.history import Commit

PATHS = ["features", "tests", PACKAGE.as_posix(), "*.py", ":!.dojo", ":!src/dojo"]
MOST_COMMITS = 200
MOST_CHARACTERS = 400_000  # of all the commits together
MOST_FILES = 8  # of one commit
MOST_LINES = 80  # of one file
LINK = " 120000\n"  # git's mode for a link, whose text is a path on the laptop
LARGE_FILES = "core.bigFileThreshold=1m"  # git then takes a larger file for binary, and reads none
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
    diff_tree = ["-c", LARGE_FILES, "diff-tree", "-r", "--no-commit-id", *span]
    listing = git(*diff_tree, "--numstat", "-z", "--", *PATHS, root=root)
    counts = [entry.split("\t", 2) for entry in listing.split("\0") if entry]
    is_text = {name: added != "-" for added, _, name in counts}
    names = "".join(f"{name}\0" for name in is_text)
    ignored_names = git("check-ignore", "-z", "--stdin", root=root, stdin=names, may_fail=True)
    ignored = ignored_names.split("\0")
    files = sorted(is_text, key=lambda name: not is_test_file(Path(name)))
    remedy = f": git show {commit.end[:7]}"
    change = {}
    for path in files[-MOST_FILES:]:
        text = f"Not shown, because it is large or is not text{remedy}"
        if path in ignored:
            text = "Not shown, because git now ignores this file."
        elif is_text[path]:
            text = git(*diff_tree, "--patch", "--", f":(literal){path}", root=root)
        if LINK in text.partition("@@")[0]:
            text = "Not shown, because it is a link."
        lines = [line[:WIDEST] for line in text[max(text.find("@@"), 0) :].strip().split("\n")]
        change[path] = "\n".join(capped(lines, MOST_LINES, f" lines{remedy}"))
    if others := files[:-MOST_FILES]:
        change[plural(len(others), "more file")] = f"Not shown{remedy}"
    return change
