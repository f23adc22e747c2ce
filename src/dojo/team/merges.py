"""What a merge did with each side's code."""

from dataclasses import dataclass
from pathlib import Path

from dojo.support.kit import PACKAGE
from dojo.support.terminal import listed
from dojo.team.git import git
from dojo.team.history import Commit
from dojo.team.lanes import Graph


@dataclass(frozen=True)
class Merge:
    commit: Commit
    kept: list[str]
    set_aside: list[str]
    mixed: list[str]

    @property
    def choice(self) -> str:
        fates = {
            "kept the code of {}": self.kept,
            "set the code of {} aside": self.set_aside,
            "combined the code of {}": self.mixed,
        }
        done = [fate.format(listed(names)) for fate, names in fates.items() if names]
        return ", and ".join(done) or "had no code to choose from"


def read_merges(graph: Graph, root: Path) -> list[Merge]:
    merges: list[Merge] = []
    for commit in (commit for commit in graph.commits if commit.is_merge):
        gone = [crew for merge in merges for crew in merge.set_aside]
        merges.append(_merge(commit, graph.sides(commit), gone, root))
    return merges


def _merge(commit: Commit, sides: list[list[Commit]], gone: list[str], root: Path) -> Merge:
    parents = git("rev-parse", f"{commit.sha}^@", root=root).split()
    base = git("merge-base", "--octopus", *parents, root=root, may_fail=True)
    before, after = _code(base, root) if base else set(), _code(commit.sha, root)
    codes = [_code(parent, root) for parent in parents]
    merge = Merge(commit, [], [], [])
    for code, side in zip(codes, sides):
        own = code.difference(before, *(other for other in codes if other is not code))
        fate = merge.kept if own <= after else merge.mixed if own & after else merge.set_aside
        # What an earlier merge set aside is in this side's history, but not in its code.
        crews = list(dict.fromkeys(work.crew for work in side if work.crew))
        names = [crew for crew in crews if crew not in gone] or crews or ["main"]
        fate += [name for name in names if own and name not in fate]
    return merge


def _code(sha: str, root: Path) -> set[str]:
    """The lines of the answer that are not blank, each after its file's name."""
    options = ["-I", "--no-color", "--no-line-number", "-e", "[^[:space:]]"]
    lines = git("grep", *options, sha, "--", PACKAGE.as_posix(), root=root, may_fail=True)
    return {line.removeprefix(sha) for line in lines.splitlines()}
