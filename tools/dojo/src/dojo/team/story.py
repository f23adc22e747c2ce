"""The commits of a session in the order in which they happened, with one lane for each crew."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from dojo.support.colour import Colour
from dojo.support.terminal import plural
from dojo.team import history
from dojo.team.history import Commit
from dojo.team.runs import Run, ends_with_a_new_failing_test, last_colour, runs_that_turned_red


@dataclass(frozen=True)
class Entry:
    label: str  # such as "Turn 3", "Merge" or "Commit"
    commit: Commit
    colour_before: Colour | None  # the last red or green light before it, if that is known

    @property
    def turned_red(self) -> list[Run]:
        return runs_that_turned_red(self.colour_before, self.commit.runs)

    @property
    def result(self) -> str:
        """Return in words how a turn ended."""
        commit = self.commit
        parts = [self._ending(), commit.states(history.REASON), _examples(commit), _tests(commit)]
        if commit.states(history.PROOF) == "failed":
            parts.append("the proof fails")
        if branch := commit.states(history.BRANCH):
            parts.append(f"on {branch}")
        return ", ".join(filter(None, parts))

    def _ending(self) -> str:
        runs = self.commit.runs
        is_red_for_a_test = not self.commit.states(history.REASON)
        if is_red_for_a_test and ends_with_a_new_failing_test(self.colour_before, runs):
            return "ends with a new failing test"
        return f"ends {runs[-1].colour}" if runs else ""


@dataclass(frozen=True)
class Lane:
    """Entries that follow each other, all of one crew or all of none."""

    crew: str
    entries: list[Entry]


def entries_of(commits: list[Commit]) -> list[Entry]:
    """Each crew counts its own turns, as make turn does."""
    entries = []
    turns_by_crew = Counter[str]()
    colours_after: dict[str, Colour | None] = {}
    tree_of = {commit.sha: commit.tree for commit in commits}
    for commit in commits:
        # After a merge that kept the files of one side, the light of that side still holds.
        parents = [parent for parent in commit.parents if tree_of.get(parent) == commit.tree]
        colours = {colours_after.get(parent) for parent in parents or commit.parents}
        before = colours.pop() if len(colours) == 1 else None
        is_unlit = commit.is_turn and not commit.runs
        colours_after[commit.sha] = None if is_unlit else last_colour(before, commit.runs)

        label = "Merge" if commit.is_merge else "Commit"
        if commit.is_turn:
            turns_by_crew[commit.crew] += 1
            label = f"Turn {turns_by_crew[commit.crew]}"
        entries.append(Entry(label, commit, before))
    return entries


def lanes_of(entries: list[Entry]) -> list[Lane]:
    """While crews work side by side, their turns are grouped by crew and not by the clock."""
    crew_of = _crews([entry.commit for entry in entries])
    lanes = []
    for _, group in groupby(entries, key=lambda entry: bool(crew_of[entry.commit.sha])):
        period: dict[str, list[Entry]] = {}
        for entry in group:
            period.setdefault(crew_of[entry.commit.sha], []).append(entry)
        lanes += [Lane(crew, of_that_crew) for crew, of_that_crew in period.items()]
    return lanes


def _crews(commits: list[Commit]) -> dict[str, str]:
    """Return the crew of each turn, and of each plain commit between two turns of one crew."""
    by_sha = {commit.sha: commit for commit in commits}
    crew_of = {commit.sha: commit.crew for commit in commits}
    for turn in commits:
        between = []
        earlier = by_sha.get(turn.parents[0]) if turn.crew and turn.parents else None
        while earlier and not earlier.is_turn and len(earlier.parents) == 1:
            between.append(earlier.sha)
            earlier = by_sha.get(earlier.parents[0])
        if earlier and earlier.crew == turn.crew:
            crew_of |= dict.fromkeys(between, turn.crew)
    return crew_of


def _examples(commit: Commit) -> str:
    counts = commit.counts(history.EXAMPLES)
    if not commit.is_turn or counts == (0, 0):
        return ""
    return f"{counts[0]} of {counts[1]} examples pass" if counts else "no count of examples"


def _tests(commit: Commit) -> str:
    if not commit.states(history.TESTS):
        return ""
    if not (counts := commit.counts(history.TESTS)):
        return "the tests cannot run"
    passed, total = counts
    if passed < total:
        return f"{total - passed} of {plural(total, 'test')} failing"
    return f"{plural(total, 'test')} passing"
