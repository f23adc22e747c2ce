"""What the history says about how the team worked: facts only, and no ranking."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from dojo.support.errors import NoResult, or_why_not
from dojo.support.terminal import columns, listed, plural, printable
from dojo.team.git import branches, git, head
from dojo.team.headline import at_one_keyboard, by_crew, count_of, headline
from dojo.team.history import Commit, people_in, read_commits
from dojo.team.lanes import Graph, with_lanes
from dojo.team.merges import Merge, read_merges
from dojo.team.people import Person, shown_name
from dojo.team.roster import ROSTER, Roster, read_roster

Table = list[list[str]]
Block = str | Table  # a paragraph, or rows under a header


@dataclass(frozen=True)
class Lane:
    """The work of one crew or branch, or else of the team together."""

    crew: str
    work: list[Commit]

    @property
    def turns(self) -> list[Commit]:
        return [commit for commit in self.work if commit.is_turn]

    @property
    def finish(self) -> str:
        """Which turn finished the spec, and which did so again each time that it had grown."""
        sentences, finished = [], 0
        for number, turn in enumerate(self.turns, start=1):
            if turn.progress and turn.progress.green and turn.progress.total > finished:
                again, finished = " again" if finished else "", turn.progress.total
                size = plural(finished, "example")
                sentences.append(f"Turn {number} finished the spec{again} ({size}).")
        if not sentences:
            unknown = any(not turn.progress for turn in self.turns)
            return f"No turn {'is known to have ' if unknown else ''}finished the spec."
        if self.turns[-1].colour != "green":
            sentences.append(f"The last turn's result is {result_of(self.turns[-1])}.")
        return " ".join(sentences)


@dataclass(frozen=True)
class Record:
    commits: list[Commit] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    @cached_property
    def work(self) -> list[Commit]:
        return [commit for commit in self.commits if not commit.is_merge]

    @cached_property
    def turns(self) -> list[Commit]:
        return [commit for commit in self.work if commit.is_turn]

    @cached_property
    def people(self) -> list[Person]:
        return people_in(self.commits)

    @cached_property
    def lanes(self) -> list[Lane]:
        lanes = [Lane(crew, work) for crew, work in by_crew(self.work).items()]
        return sorted(lanes, key=lambda lane: not lane.crew)

    @cached_property
    def headline(self) -> str:
        return headline(Graph(self.commits), self.merges)

    def name(self, person: Person) -> str:
        return printable(shown_name(person, self.people))

    def others(self, commit: Commit) -> str:
        names = ", ".join(map(self.name, commit.co_authors))
        return names or ("unknown" if commit.is_turn and not commit.knows_navigators else "none")

    def title(self, lane: Lane) -> str:
        """Nothing for a record of one common lane, whose opening says it all."""
        if not any(other.crew for other in self.lanes):
            return ""
        who = listed([self.name(person) for person in people_in(lane.work)])
        title = f"{printable(lane.crew) or 'On the common branch'}: {count_of(lane.work)} by {who}."
        return f"{title} {lane.finish}" if lane.turns else title

    @property
    def remarks(self) -> list[str]:
        """What follows the headline."""
        remarks = []
        if self.turns and not any(lane.crew for lane in self.lanes):
            remarks.append(self.lanes[0].finish)
        if self.turns and (plain := [c for c in self.work if not c.is_turn and not c.crew]):
            remarks.append(f"Also {count_of(plain)} by {at_one_keyboard(plain)}.")
        choices = (merge.choice for merge in self.merges if merge.set_aside or merge.mixed)
        return [*remarks, *(printable(f"A merge {choice}.") for choice in choices), *self.caveats]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [" ".join([f"{self.headline}.", *self.remarks])]
        if self.work:
            blocks.append(self.people_table)
        for lane in self.lanes:
            plain = [commit for commit in lane.work if not commit.is_turn]
            tables = [self._turns_table(lane.turns), self._commits_table(plain)]
            blocks += filter(None, [self.title(lane), *(t for t in tables if len(t) > 1)])
        if self.merges:
            rows = [
                [m.commit.clock, self.name(m.commit.author), m.commit.subject, m.choice]
                for m in self.merges
            ]
            blocks.append([["Merged", "By", "Subject", "Choice"], *rows])
        return [b if isinstance(b, str) else [list(map(printable, r)) for r in b] for b in blocks]

    @property
    def people_table(self) -> Table:
        others = [commit for commit in self.work if not commit.is_turn]
        rows = [
            [
                "Person",
                "Drove",
                "Navigated",
                "Other commits" if self.turns else "Commits",
                "Co-authored",
            ]
        ]
        for person in people_in(self.work):
            navigated = str(sum(person in turn.co_authors for turn in self.turns))
            if any(not turn.knows_navigators and turn.author != person for turn in self.turns):
                navigated = "unknown" if navigated == "0" else f"at least {navigated}"
            drove = sum(turn.author == person for turn in self.turns)
            wrote = sum(commit.author == person for commit in others)
            shared = sum(person in commit.co_authors for commit in others)
            rows.append([self.name(person), str(drove), navigated, str(wrote), str(shared)])
        return [row[:1] + row[1:3] * bool(self.turns) + row[3:] * bool(others) for row in rows]

    def _turns_table(self, turns: list[Commit]) -> Table:
        rows = [["Turn", "Ended", "Driver", "Navigators", "Passing", "Result", "Subject"]]
        for number, turn in enumerate(turns, start=1):
            who = [self.name(turn.author), self.others(turn)]
            standing = [str(turn.progress or "unknown"), turn.colour]
            rows.append([str(number), turn.clock, *who, *standing, turn.subject])
        return rows

    def _commits_table(self, commits: list[Commit]) -> Table:
        rows = [[c.clock, self.name(c.author), self.others(c), c.subject] for c in commits]
        return [["Committed", "Author", "Co-authors", "Subject"], *rows]

    def __str__(self) -> str:
        blocks = self.blocks()
        return "\n\n".join(b if isinstance(b, str) else "\n".join(columns(b)) for b in blocks)


def result_of(turn: Commit) -> str:
    return f"amber: {listed(turn.other_faults)}" if turn.colour == "amber" else turn.colour


def read_record(root: Path = Path()) -> Record:
    if not head(root):
        return Record()
    roster = or_why_not(lambda: read_roster(root / ROSTER))
    caveats = []
    if isinstance(roster, NoResult):
        roster, caveats = Roster(), [f"{ROSTER} cannot be read, so the names are git's."]
    if git("rev-parse", "--is-shallow-repository", root=root) == "true":
        caveats.append("This is a shallow clone, so earlier turns are unknown.")
    unjoined = {
        roster.crew_on(name)
        for ref, name in branches(root).items()
        if roster.crew_on(name) and git("cherry", "HEAD", ref, root=root).count("+")
    }
    if unjoined:
        caveats.append(f"Not merged, so not shown: work of {listed(sorted(unjoined))}.")
    commits = with_lanes(read_commits(roster.people, root))
    return Record(commits, read_merges(Graph(commits), root), caveats)
