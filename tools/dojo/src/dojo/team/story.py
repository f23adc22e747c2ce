"""The commits of a session in the order in which they happened, with one lane for each crew."""

from collections import Counter
from dataclasses import dataclass

from dojo.support.colour import Colour
from dojo.support.terminal import plural
from dojo.team import history
from dojo.team.history import Commit
from dojo.team.runs import Light, last_colour, only_tests_edited_since_green, runs_that_turned_red


@dataclass(frozen=True)
class Entry:
    label: str  # such as "Turn 3", "Merge" or "Commit"
    commit: Commit
    colour_before: Colour | None  # the last red or green light before it, if that is known

    @property
    def turned_red(self) -> list[Light]:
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
        if not runs:
            return ""
        colour = runs[-1].colour
        if only_tests_edited_since_green(self.colour_before, runs):
            if colour is Colour.AMBER:
                return "ends amber after an edit to the tests alone"
            if not self.commit.states(history.REASON):
                return "ends with a new failing test"
        return f"ends {colour}"


@dataclass(frozen=True)
class Lane:
    """The entries of one crew, or those before or after the split into crews."""

    crew: str
    is_before_the_split: bool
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
    """Return what came before the first crew, then one lane for each crew, and then the rest."""
    before = []
    after = []
    by_crew: dict[str, list[Entry]] = {}
    crew_of: dict[str, str] = {}
    for entry in entries:
        commit = entry.commit
        crew = commit.crew
        if not commit.is_turn and len(commit.parents) == 1:
            crew = crew_of.get(commit.parents[0], "")  # a plain commit follows its turn
        crew_of[commit.sha] = crew
        if crew:
            by_crew.setdefault(crew, []).append(entry)
        elif by_crew:
            after.append(entry)
        else:
            before.append(entry)
    crews = [Lane(crew, False, of_that_crew) for crew, of_that_crew in by_crew.items()]
    lanes = [Lane("", True, before), *crews, Lane("", False, after)]
    return [lane for lane in lanes if lane.entries]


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
