"""Make the record. It states only what the commits and the roster state."""

from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.git import branches, git, head
from dojo.support.terminal import listed, plural
from dojo.team.crews import crew_of_each
from dojo.team.entries import entries_of
from dojo.team.history import Commit, people_in, read_commits
from dojo.team.lanes import CrewAndCommits, lanes_of
from dojo.team.people import Person, shown_name
from dojo.team.record import Lane, Record
from dojo.team.roster import ROSTER, Roster, read_roster


def read_record(root: Path = Path()) -> Record:
    if not head(root):
        return Record()
    try:
        roster = read_roster(root / ROSTER)
    except DojoError:
        roster = Roster(remarks=[f"{ROSTER} cannot be read, so the names come from git."])
    remarks = roster.remarks + _about_missing_commits(roster, root)
    commits = read_commits(roster.people, root)
    if not commits:
        return Record(remarks=remarks)
    lanes = lanes_of(commits, crew_of_each(commits, roster, root))
    return Storyteller(commits, roster, lanes).record(remarks)


def _about_missing_commits(roster: Roster, root: Path) -> list[str]:
    remarks = []
    if git("rev-parse", "--is-shallow-repository", root=root) == "true":
        remarks.append("This is a shallow clone, so earlier turns are unknown.")
    unmerged = {
        roster.crew_on(name)
        for ref, name in branches(root).items()
        if roster.crew_on(name) and "+" in git("cherry", "HEAD", ref, root=root)
    }
    if unmerged:
        remarks.append(f"The work of {listed(sorted(unmerged))} is not merged, so it is not shown.")
    return remarks


class Storyteller:
    def __init__(self, commits: list[Commit], roster: Roster, lanes: list[CrewAndCommits]) -> None:
        self.commits = commits
        self.roster = roster
        self.turns = [commit for commit in commits if commit.is_turn]
        self.plain = [commit for commit in commits if not (commit.is_turn or commit.is_merge)]
        self.lanes = lanes
        self.crews = {crew for crew, _ in self.lanes if crew}
        everyone = {person for commit in commits for person in commit.people}
        self.names = {person: shown_name(person, everyone) for person in everyone}

    def record(self, remarks: list[str]) -> Record:
        entries = entries_of(self.commits, self.names)
        lanes = [
            Lane(self._title(place, crew, commits), crew, [entries[one.sha] for one in commits])
            for place, (crew, commits) in enumerate(self.lanes)
        ]
        headline, short_headline = self._headlines()
        return Record(headline, short_headline, remarks, self._people(), lanes, self.commits)

    def _headlines(self) -> tuple[str, str]:
        """The plain commits count, all of them, if a crew has made one or if there is no turn."""
        of_a_crew = [one for crew, lane in self.lanes if crew for one in lane if not one.is_turn]
        plain = self.plain if of_a_crew or not self.turns else []
        commits = self.turns + [one for one in plain if people_in([one])]
        if not commits:
            return Record.headline, Record.headline
        headline = f"{_counted(commits)} by {self._one_group(commits) or self._who(commits)}"
        if not self.crews:
            return headline, headline
        crews = plural(len(self.crews), "crew")
        return f"{headline}, in {crews}", f"{_counted(commits)}, with {crews}"

    def _one_group(self, commits: list[Commit]) -> str:
        """Return "a pair" or "a mob of 3", if these are one line of turns that all name them."""
        turns_up_to: dict[str, int] = {}  # in the longest line that leads to each commit
        for commit in self.commits:
            before = max((turns_up_to.get(parent, 0) for parent in commit.parents), default=0)
            turns_up_to[commit.sha] = before + 1 if commit.is_turn else before
        people = people_in(commits)
        is_one_line = max(turns_up_to.values()) == len(commits)
        are_the_same = all(set(people_in([commit])) == set(people) for commit in commits)
        if not (is_one_line and are_the_same) or len(people) < 2 or self._outsiders(people):
            return ""
        return "a pair" if len(people) == 2 else f"a mob of {len(people)}"

    def _outsiders(self, people: list[Person]) -> int:
        return len(set(people) - set(self.roster.people)) if self.roster.people else 0

    def _who(self, commits: list[Commit]) -> str:
        people = people_in(commits)
        outside = self._outsiders(people)
        parts = []
        if len(people) > outside or not outside:
            parts.append(plural(len(people) - outside, "person", "people"))
        if outside:
            parts.append(f"{plural(outside, 'author')} not in team.txt")
        return " and ".join(parts)

    def _title(self, place: int, crew: str, commits: list[Commit]) -> str:
        if crew:
            names = listed([self.names[person] for person in people_in(commits)])
            return f"Crew {crew}: {_counted(commits)} by {names}"
        if not self.crews:
            return ""
        return "Together again" if place else "Before the split"

    def _people(self) -> list[list[str]]:
        """Return the table of who drove, who navigated and who committed."""
        people = people_in(self.turns + self.plain)
        table = {"Person": [self.names[person] for person in people]}
        if self.crews or self.roster.crews:
            table["Crews"] = [self._crews_of(person) for person in people]
        if self.turns:
            table["Drove"] = [str(sum(turn.author == p for turn in self.turns)) for p in people]
            table["Navigated"] = [self._navigated(person) for person in people]
        if self.plain:
            title = "Other commits" if self.turns else "Commits"
            table[title] = [str(sum(p in one.people for one in self.plain)) for p in people]
        return [list(table), *map(list, zip(*table.values()))]

    def _crews_of(self, person: Person) -> str:
        by_turns = [turn.crew for turn in self.turns if turn.crew and person in turn.people]
        return ", ".join(dict.fromkeys(by_turns + self.roster.crews_of(person)))

    def _navigated(self, person: Person) -> str:
        number = sum(person in turn.co_authors for turn in self.turns)
        if all(turn.knows_navigators or turn.author == person for turn in self.turns):
            return str(number)
        return f"at least {number}" if number else "unknown"


def _counted(commits: list[Commit]) -> str:
    turns = sum(commit.is_turn for commit in commits)
    counts = {"turn": turns, "commit": len(commits) - turns}
    return listed([plural(number, noun) for noun, number in counts.items() if number])
