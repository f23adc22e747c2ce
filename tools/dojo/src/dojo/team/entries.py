"""Describe each commit for the record: its label, its people and its result."""

from collections import Counter

from dojo.support.terminal import Colour, plural
from dojo.team import history
from dojo.team.history import Commit
from dojo.team.people import Person
from dojo.team.record import Entry
from dojo.team.stored_lights import last_colour, only_tests_edited_since_green


def entries_of(commits: list[Commit], names: dict[Person, str]) -> dict[str, Entry]:
    """Return each entry by its commit's id. Each crew counts its own turns, as make turn does."""
    entries = {}
    turns_by_crew = Counter[str]()
    colours_after: dict[str, Colour | None] = {}
    tree_of = {commit.sha: commit.tree for commit in commits}
    for commit in commits:
        # After a merge that kept the files of one side, the light of that side still holds.
        parents = [parent for parent in commit.parents if tree_of.get(parent) == commit.tree]
        colours = {colours_after.get(parent) for parent in parents or commit.parents}
        before = colours.pop() if len(colours) == 1 else None
        is_unlit = commit.is_turn and not commit.lights
        colours_after[commit.sha] = None if is_unlit else last_colour(before, commit.lights)

        label = "Merge" if commit.is_merge else "Commit"
        if commit.is_turn:
            turns_by_crew[commit.crew] += 1
            label = f"Turn {turns_by_crew[commit.crew]}"
        others = ", ".join(names[person] for person in commit.co_authors)
        entries[commit.sha] = Entry(
            sha=commit.sha,
            label=label,
            subject=commit.note,
            clock=commit.clock,
            author=names[commit.author],
            others=others if commit.knows_navigators else "unknown",
            result=_result(commit, before),
            lights=commit.lights,
        )
    return entries


def _result(commit: Commit, before: Colour | None) -> str:
    """`before` is the last red or green light before the turn, if that is known."""
    parts = [
        _ending(commit, before),
        commit.states(history.REASON),
        _examples(commit),
        _tests(commit),
    ]
    if commit.states(history.PROOF) == "failed":
        parts.append("the proof fails")
    if branch := commit.states(history.BRANCH):
        parts.append(f"on {branch}")
    return ", ".join(filter(None, parts))


def _ending(commit: Commit, before: Colour | None) -> str:
    if not commit.lights:
        return ""
    colour = commit.lights[-1].colour
    if only_tests_edited_since_green(before, commit.lights):
        if colour is Colour.AMBER:
            return "ends amber after an edit to the tests alone"
        if not commit.states(history.REASON):
            return "ends with a new failing test"
    return f"ends {colour}"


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
