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
    before, after = _code(base, root) if base else {}, _code(commit.sha, root)
    codes = [_code(parent, root) for parent in parents]
    merge = Merge(commit, [], [], [])
    for code, side in zip(codes, sides):
        others = [before, *(other for other in codes if other is not code)]
        changed = [p for p in {*code, *before} if all(code.get(p) != o.get(p) for o in others)]
        kept = [path for path in changed if after.get(path) == code.get(path)]
        lost = [p for p in changed if any(after.get(p) == other.get(p) for other in others)]
        fate = (
            merge.kept if kept == changed else merge.set_aside if lost == changed else merge.mixed
        )
        # What an earlier merge set aside is in this side's history, but not in its code.
        crews = list(dict.fromkeys(work.crew for work in side if work.crew))
        names = [crew for crew in crews if crew not in gone] or crews or ["main"]
        fate += [name for name in names if changed and name not in fate]
    return merge


def _code(sha: str, root: Path) -> dict[str, str]:
    """The content of each file of the answer, as git's id for it."""
    lines = git("ls-tree", "-r", sha, "--", PACKAGE.as_posix(), root=root).splitlines()
    return {path: content for content, _, path in (line.partition("\t") for line in lines)}
