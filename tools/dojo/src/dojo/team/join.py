"""Say whose files the merge kept when the crews joined."""

from collections.abc import Iterator
from pathlib import Path

from dojo.support.kit import PACKAGE
from dojo.team.git import files_in
from dojo.team.history import Commit

TurnsByCrew = dict[str, list[Commit]]


def kept_files(commits: list[Commit], root: Path) -> list[str]:
    """Return the sentences about the latest join for which there is something to say."""
    for merge, crews in reversed(list(_joins(commits))):
        if sentences := _kept_by(merge, crews, root):
            return sentences
    return []


def _joins(commits: list[Commit]) -> Iterator[tuple[Commit, TurnsByCrew]]:
    """Yield each merge that brings turns of several crews together, with those turns."""
    turns_up_to: dict[str, set[str]] = {}
    for commit in commits:
        sides = [turns_up_to.get(parent, set()) for parent in commit.parents]
        turns = set[str]().union(*sides)
        turns_up_to[commit.sha] = turns | {commit.sha} if commit.crew else turns
        if commit.is_merge and turns not in sides:
            crews: TurnsByCrew = {}
            for turn in commits:
                if turn.sha in turns:
                    crews.setdefault(turn.crew, []).append(turn)
            if len(crews) > 1:
                yield commit, crews


def _kept_by(merge: Commit, crews: TurnsByCrew, root: Path) -> list[str]:
    """Return a sentence for each file of the code that the merge took from exactly one crew."""
    at_the_start = {crew: files_in(f"{turns[0].sha}^", root) for crew, turns in crews.items()}
    at_the_end = {crew: files_in(turns[-1].end, root) for crew, turns in crews.items()}
    sentences = []
    for file, content in files_in(merge.sha, root).items():
        owners = [crew for crew in crews if at_the_end[crew].get(file) == content]
        is_one_crews_work = len(owners) == 1 and at_the_start[owners[0]].get(file) != content
        if is_one_crews_work and Path(file).is_relative_to(PACKAGE):
            sentences.append(f"The merge kept the {Path(file).name} of crew {owners[0]}.")
    return sentences
