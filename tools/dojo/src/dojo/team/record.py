"""The team's record: only what the commits and the roster state."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from dojo.support.failure import DojoError
from dojo.support.terminal import listed, plural
from dojo.team.git import branches, git, head
from dojo.team.history import Commit, people_in, read_commits
from dojo.team.join import kept_files
from dojo.team.people import Person, shown_name
from dojo.team.roster import ROSTER, Roster, read_roster
from dojo.team.runs import Edit, Run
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

    def title_of(self, lane: Lane) -> str:
        """Return the title that a lane needs in a record that has crews."""
        if lane.crew:
            turns = [entry.commit for entry in lane.entries]
            names = listed([self.name(person) for person in people_in(turns)])
            return f"Crew {lane.crew}: {_counted(turns)} by {names}"
        if lane is self.lanes[0]:
            return "Before the split"
        return "After the split" if lane is self.lanes[-1] else "Outside the crews"

    @property
    def runs(self) -> list[Run]:
        return [run for lane in self.lanes for entry in lane.entries for run in entry.commit.runs]

    @property
    def red_counts(self) -> dict[str, int]:
        """Return how often the light turned red, by what was edited. Older turns do not say."""
        if not any(run.edit for run in self.runs):
            return {}
        turned_red = [run for entry in self.entries for run in entry.turned_red]
        return {
            "after an edit to the tests alone": sum(run.edit is Edit.TESTS for run in turned_red),
            "after an edit to the code": sum(run.edited_code for run in turned_red),
        }

    @property
    def about_red_lights(self) -> str:
        counts = [f"{plural(count, 'time')} {when}" for when, count in self.red_counts.items()]
        if not counts:
            return ""
        sentence = f"The light turned from green to red {', and '.join(counts)}."
        if unknown := sum(not (turn.runs and turn.runs[0].edit) for turn in self.turns):
            sentence += f" {plural(unknown, 'turn does', 'turns do')} not say what was edited."
        return sentence

    @property
    def headline(self) -> str:
        turns = self.turns
        plain = self.plain_commits
        if not turns and not plain:
            return "No turns or commits are recorded"
        if group := self._one_group():
            also = f", and {_counted(plain)} by {self._who(plain)}" if plain else ""
            return f"{_counted(turns)} by {group}{also}"
        crews = f", in {plural(len(self.crews), 'crew')}" if self.crews else ""
        return f"{_counted(turns + plain)} by {self._who(turns + plain)}{crews}"

    @property
    def short_headline(self) -> str:
        """Return a few words about the turns alone, if there are any."""
        if not self.turns:
            return self.headline
        if self.crews:
            return f"{_counted(self.turns)}, with {plural(len(self.crews), 'crew')}"
        return f"{_counted(self.turns)} by {self._one_group() or self._who(self.turns)}"

    def _one_group(self) -> str:
        """Return "a pair" or "a mob of 3", if the turns are one line and all name those people."""
        turns_up_to: dict[str, int] = {}  # in the longest line that leads to each commit
        for commit in self.commits:
            before = max((turns_up_to.get(parent, 0) for parent in commit.parents), default=0)
            turns_up_to[commit.sha] = before + 1 if commit.is_turn else before
        people = people_in(self.turns)
        is_one_line = max(turns_up_to.values()) == len(self.turns)
        are_the_same = all(set(turn.people) == set(people) for turn in self.turns)
        if not (is_one_line and are_the_same) or len(people) < 2 or self._outsiders(people):
            return ""
        return "a pair" if len(people) == 2 else f"a mob of {len(people)}"

    def _outsiders(self, people: list[Person]) -> list[Person]:
        return [p for p in people if self.roster.people and p not in self.roster.people]

    def _who(self, commits: list[Commit]) -> str:
        people = people_in(commits)
        outside = len(self._outsiders(people))
        parts = []
        if inside := len(people) - outside:
            parts.append(plural(inside, "person", "people"))
        if outside:
            parts.append(f"{plural(outside, 'author')} not in team.txt")
        return " and ".join(parts)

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

    @property
    def people_table(self) -> list[list[str]]:
        turns = self.turns
        plain = self.plain_commits
        people = people_in(turns + plain)
        table = {"Person": [self.name(person) for person in people]}
        if self.crews or self.roster.crews:
            table["Crews"] = [", ".join(self._crews_of(person)) for person in people]
        if turns:
            table["Drove"] = [str(sum(turn.author == p for turn in turns)) for p in people]
            table["Navigated"] = [self._navigated(person) for person in people]
        if plain:
            table["Commits"] = [str(sum(p in commit.people for commit in plain)) for p in people]
        return [list(table), *map(list, zip(*table.values()))]

    def _crews_of(self, person: Person) -> list[str]:
        by_turns = [crew for crew, turns in self.crews.items() if person in people_in(turns)]
        by_roster = [crew for crew, members in self.roster.crews.items() if person in members]
        return list(dict.fromkeys(by_turns + by_roster))

    def _navigated(self, person: Person) -> str:
        number = sum(person in turn.co_authors for turn in self.turns)
        if all(turn.knows_navigators or turn.author == person for turn in self.turns):
            return str(number)
        return f"at least {number}" if number else "unknown"


def _counted(commits: list[Commit]) -> str:
    turns = sum(commit.is_turn for commit in commits)
    counts = {"turn": turns, "commit": len(commits) - turns}
    return listed([plural(number, noun) for noun, number in counts.items() if number])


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
    record = Record(read_commits(roster.people, root), roster, remarks)
    record.remarks += kept_files(record.commits, root)
    return record
