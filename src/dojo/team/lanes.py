"""Sort a history into lanes: the work done apart, crew by crew, and the work done together."""

import re
from dataclasses import replace

from dojo.team.history import Commit, people_in
from dojo.team.roster import MOB_SH_BRANCH

TRUNKS = {"main", "master"}


class Graph:
    """Which commit follows from which."""

    def __init__(self, commits: list[Commit]) -> None:
        self.commits = commits
        self._bit = {commit.sha: 1 << place for place, commit in enumerate(commits)}
        self._reaches: dict[str, int] = {}  # itself and its ancestors, a bit for each
        for commit in commits:
            self._reaches[commit.sha] = self._bit[commit.sha] | self._reached_from(commit.parents)

    def _reached_from(self, shas: list[str]) -> int:
        bits = 0
        for sha in shas:
            bits |= self._reaches.get(sha, 0)
        return bits

    def follows(self, later: Commit, earlier: Commit) -> bool:
        return bool(self._reaches[later.sha] & self._bit[earlier.sha])

    def sides(self, merge: Commit) -> list[list[Commit]]:
        """For each parent, the work that it alone brings."""
        sides = []
        for parent in merge.parents:
            others = self._reached_from([other for other in merge.parents if other != parent])
            own = self._reached_from([parent]) & ~others
            sides.append([c for c in self.commits if own & self._bit[c.sha] and not c.is_merge])
        return sides


def with_lanes(commits: list[Commit]) -> list[Commit]:
    """Give a crew to what lacks one, where a merge shows on which branch it was made."""
    graph, laned = Graph(commits), {commit.sha: commit for commit in commits}
    for merge in (commit for commit in commits if commit.is_merge):
        sides = graph.sides(merge)
        for name, side in zip(_names(merge, sides), sides):
            for commit in side:
                if name and not commit.crew and (commit.is_turn or name not in TRUNKS):
                    known = _at_its_keyboard(laned[commit.sha], side, sides)
                    laned[commit.sha] = replace(known, crew=known.crew or name)
    return list(laned.values())


def _names(merge: Commit, sides: list[list[Commit]]) -> list[str]:
    """The branch of each side, or "" where it is the team's common work."""
    merged, _, target = merge.subject.partition(" into ")
    named = re.findall(r"'([^']+)'", merged) or re.findall(r" from [^/]+/(\S+)", merged)
    if "remote-tracking" in merged:
        named = [name.partition("/")[2] for name in named]
    if not merged.startswith("Merge ") or len(named) != len(sides) - 1:  # a message of their own
        named, target = [_name_from_within(side) for side in sides[1:]], ""
    ours, *theirs = (name.removeprefix(MOB_SH_BRANCH) for name in [target or "main", *named])
    crews = {commit.crew.casefold(): commit.crew for side in sides for commit in side}
    ours, *theirs = (crews.get(name.casefold(), name) for name in [ours, *theirs])
    if ours not in TRUNKS:
        return [ours, *("" if name in TRUNKS else name for name in theirs)]
    if set(theirs) <= TRUNKS:  # a pull, unless different people made the two sides' turns
        keyboards = [set(people_in([c for c in side if c.is_turn])) for side in sides]
        is_apart = all(keyboards) and not set.intersection(*keyboards)
        return [_name_from_within(side) if is_apart else "" for side in sides]
    return [ours if any(sides[1:]) else "", *theirs]


def _name_from_within(side: list[Commit]) -> str:
    crews = [commit.crew for commit in side if commit.crew]
    return crews[-1] if crews else f"{side[0].author.name}'s branch" if side else ""


def _at_its_keyboard(turn: Commit, own: list[Commit], sides: list[list[Commit]]) -> Commit:
    """With no crews, a turn names everyone. Those who drove only elsewhere were not there."""
    turns = [[commit for commit in side if commit.is_turn] for side in sides]
    drivers = [{commit.author for commit in side} for side in turns]
    everyone = people_in([commit for side in turns for commit in side])
    is_split = all(sum(person in some for some in drivers) == 1 for person in everyone)
    if not (turn.is_turn and is_split and all(len(side) > 1 for side in turns)):
        return turn
    here = {commit.author for commit in own}
    return replace(turn, co_authors=[person for person in turn.co_authors if person in here])
