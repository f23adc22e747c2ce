"""The team's record: only what the commits and the roster state."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.git import branches, git, head
from dojo.support.terminal import listed
from dojo.team.history import Commit, people_in, read_commits
from dojo.team.people import Person, shown_name
from dojo.team.roster import ROSTER, Roster, read_roster
from dojo.team.runs import Edit, Light
from dojo.team.story import Entry, Lane, entries_of, lanes_of


@dataclass
class Record:
    commits: list[Commit] = field(default_factory=list)
    roster: Roster = field(default_factory=Roster)
    remarks: list[str] = field(default_factory=list)

    @cached_property
    def turns(self) -> list[Commit]:
        return [commit for commit in self.commits if commit.is_turn]

    @cached_property
    def plain_commits(self) -> list[Commit]:
        return [commit for commit in self.commits if not (commit.is_turn or commit.is_merge)]

    @cached_property
    def people(self) -> list[Person]:
        return people_in(self.commits)

    @cached_property
    def crews(self) -> dict[str, list[Commit]]:
        """Return the turns that name each crew."""
        names = dict.fromkeys(turn.crew for turn in self.turns if turn.crew)
        return {name: [turn for turn in self.turns if turn.crew == name] for name in names}

    @cached_property
    def entries(self) -> list[Entry]:
        return entries_of(self.commits)

    @cached_property
    def lanes(self) -> list[Lane]:
        return lanes_of(self.entries)

    @property
    def runs(self) -> list[Light]:
        return [run for lane in self.lanes for entry in lane.entries for run in entry.commit.runs]

    @property
    def red_counts(self) -> dict[str, int]:
        """Return how often the light turned red, by what was edited. Older turns do not say."""
        if not any(run.edit for run in self.runs):
            return {}
        turned_red = [run for entry in self.entries for run in entry.turned_red]
        return {
            "after an edit to the tests alone": sum(run.edit is Edit.TESTS for run in turned_red),
            "after an edit to the code alone": sum(run.edit is Edit.CODE for run in turned_red),
        }

    def name(self, person: Person) -> str:
        return shown_name(person, self.people)

    def others(self, commit: Commit) -> str:
        """Return a turn's navigators, or a commit's co-authors."""
        names = ", ".join(map(self.name, commit.co_authors))
        return names if commit.knows_navigators else "unknown"

    def company(self, commit: Commit) -> str:
        """Return the words that follow the name of a commit's author."""
        if not commit.knows_navigators:
            return "; navigators unknown"
        return f", with {self.others(commit)}" if commit.co_authors else ""


def read_record(root: Path = Path()) -> Record:
    if not head(root):
        return Record()
    roster = Roster()
    remarks = []
    try:
        roster = read_roster(root / ROSTER)
        remarks += roster.remarks
    except DojoError:
        remarks.append(f"{ROSTER} cannot be read, so the names come from git.")
    if git("rev-parse", "--is-shallow-repository", root=root) == "true":
        remarks.append("This is a shallow clone, so earlier turns are unknown.")
    unmerged = {
        roster.crew_on(name)
        for ref, name in branches(root).items()
        if roster.crew_on(name) and "+" in git("cherry", "HEAD", ref, root=root)
    }
    if unmerged:
        remarks.append(f"The work of {listed(sorted(unmerged))} is not merged, so it is not shown.")
    return Record(read_commits(roster.people, root), roster, remarks)
