"""Sort the commits into lanes: the whole team's, and one for each crew while the team is apart."""

from pathlib import Path

from dojo.team.history import Commit
from dojo.team.roster import roster_in

CrewAndCommits = tuple[str, list[Commit]]  # the crew is "" for the whole team


class Graph:
    """Which commit descends from which. A set of commits is a number, with one bit for each."""

    def __init__(self, commits: list[Commit]) -> None:
        self._bits = {commit.sha: 1 << place for place, commit in enumerate(commits)}
        self._ancestors = dict(self._bits)  # each commit counts as its own ancestor
        self._parallel = 0
        earlier_work = 0
        for commit in commits:
            for parent in commit.parents:
                self._ancestors[commit.sha] |= self._ancestors.get(parent, 0)
            if not commit.is_merge:
                if beside_it := earlier_work & ~self._ancestors[commit.sha]:
                    self._parallel |= beside_it | self._bits[commit.sha]
                earlier_work |= self._bits[commit.sha]

    def descends(self, commit: Commit, ancestor: Commit) -> bool:
        return bool(self._ancestors[commit.sha] & self._bits[ancestor.sha])

    def has_parallel_work(self, commit: Commit) -> bool:
        """Return whether a commit that is no merge is neither its ancestor nor its descendant."""
        return bool(self._parallel & self._bits[commit.sha])


def lanes_of(commits: list[Commit], root: Path) -> list[CrewAndCommits]:
    """Return the lanes in the order of their parts: together, apart, together again and so on."""
    graph = Graph(commits)
    crews = _crew_of_each(commits, graph, root)
    lanes: list[CrewAndCommits] = []
    together: list[Commit] = []  # what the whole team does while it is apart starts the next part
    apart: dict[str, list[Commit]] = {}
    for place, commit in enumerate(commits):
        if crew := crews[commit.sha]:
            if not apart:
                lanes.append(("", together))
                together = []
            if crew not in apart:
                apart[crew] = []
                lanes.append((crew, apart[crew]))
            apart[crew].append(commit)
            continue
        together.append(commit)
        if apart and all(graph.descends(commit, lane[-1]) for lane in apart.values()):
            # A crew may make its first commit only after another crew's work was merged.
            late = [one for one in commits[place:] if crews[one.sha] not in ("", *apart)]
            if all(graph.descends(one, commit) for one in late):
                apart = {}
    lanes.append(("", together))
    return [(crew, lane) for crew, lane in lanes if lane]


def _crew_of_each(commits: list[Commit], graph: Graph, root: Path) -> dict[str, str]:
    crews: dict[str, str] = {}
    for commit in commits:
        if commit.made_by == "make turn" or commit.is_merge:  # mob.sh names no crew
            crews[commit.sha] = commit.crew
            continue
        of_the_author = roster_in(commit.sha, root).crews_of(commit.author)
        of_the_parent = crews.get(commit.parents[0], "") if commit.parents else ""
        if len(of_the_author) == 1 and graph.has_parallel_work(commit):
            crews[commit.sha] = of_the_author[0]
        elif of_the_author and of_the_parent not in of_the_author:
            crews[commit.sha] = ""
        else:
            crews[commit.sha] = of_the_parent
    return crews
