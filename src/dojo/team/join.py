"""Say whose files the merge kept when the crews joined."""

from pathlib import Path

from dojo.support.kit import PACKAGE
from dojo.team.git import git
from dojo.team.history import Commit


def kept_files(commits: list[Commit], crews: dict[str, list[Commit]], root: Path) -> list[str]:
    """Return a sentence for each file of the code that the merge took from exactly one crew."""
    merge = _joining_merge(commits, crews)
    if len(crews) < 2 or not merge:
        return []
    at_the_start = {crew: _files(f"{turns[0].sha}^", root) for crew, turns in crews.items()}
    at_the_end = {crew: _files(turns[-1].end, root) for crew, turns in crews.items()}
    sentences = []
    for file, content in _files(merge.sha, root).items():
        owners = [crew for crew in crews if at_the_end[crew].get(file) == content]
        if len(owners) == 1 and at_the_start[owners[0]].get(file) != content:
            sentences.append(f"The merge kept the {Path(file).name} of crew {owners[0]}.")
    return sentences


def _joining_merge(commits: list[Commit], crews: dict[str, list[Commit]]) -> Commit | None:
    """Return the first merge that has the last turn of every crew in its history."""
    last_turns = {turns[-1].sha for turns in crews.values()}
    reached: dict[str, set[str]] = {}
    for commit in commits:
        reached[commit.sha] = last_turns & {commit.sha}
        for parent in commit.parents:
            reached[commit.sha] |= reached.get(parent, set())
        if commit.is_merge and reached[commit.sha] == last_turns:
            return commit
    return None


def _files(commit: str, root: Path) -> dict[str, str]:
    """Return git's id of each file of the code. A first commit has no parent, and so no files."""
    listing = git("ls-tree", "-rz", commit, PACKAGE.as_posix(), root=root, may_fail=True)
    entries = [entry.partition("\t") for entry in listing.split("\0") if entry]
    return {file: details for details, _, file in entries}
