"""Sort the commits into lanes: the whole team's, and one for each crew while the team is apart."""

from dojo.team.history import Commit

CrewAndCommits = tuple[str, list[Commit]]  # the crew is "" for the whole team


class Graph:
    """Which commit descends from which. A set of commits is a number, with one bit for each."""

    def __init__(self, commits: list[Commit]) -> None:
        self._bits = {commit.sha: 1 << place for place, commit in enumerate(commits)}
        self._ancestors = dict(self._bits)  # each commit counts as its own ancestor
        for commit in commits:
            for parent in commit.parents:
                self._ancestors[commit.sha] |= self._ancestors.get(parent, 0)

    def descends(self, commit: Commit, ancestor: Commit) -> bool:
        return bool(self._ancestors[commit.sha] & self._bits[ancestor.sha])


def lanes_of(commits: list[Commit], crews: dict[str, str]) -> list[CrewAndCommits]:
    """Return the lanes in the order of their parts: together, apart, together again and so on."""
    graph = Graph(commits)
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
