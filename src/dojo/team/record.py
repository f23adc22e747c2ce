"""The team's record: only what the commits and the roster state."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from pathlib import Path

from dojo.support.failure import DojoError
from dojo.support.kit import PACKAGE
from dojo.support.terminal import columns, listed, plural, printable
from dojo.team.git import branches, differs_from, git, head
from dojo.team.history import RUNS, Commit, people_in, read_commits
from dojo.team.people import Person, shown_name
from dojo.team.roster import ROSTER, Roster, read_roster

Table = list[list[str]]
Block = str | Table  # a paragraph, or rows under a header
ABOUT_RUNS = "Runs has a letter for each test run: R for red, G for green and A for amber."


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

    @property
    def lanes(self) -> dict[str, list[Commit]]:
        """Return each crew's turns and then all the other commits, by title."""
        lanes = {}
        for crew, turns in self.crews.items():
            names = listed([self.name(person) for person in people_in(turns)])
            lanes[f"Crew {crew}: {_counted(turns)} by {names}"] = turns
        if others := [commit for commit in self.commits if not commit.crew]:
            lanes["Outside the crews" if lanes else ""] = sorted(others, key=lambda c: c.time)
        return lanes

    @property
    def headline(self) -> str:
        return self._headline(self.plain_commits)

    @property
    def short_headline(self) -> str:
        """Return the headline of the turns alone, if there are any."""
        return self._headline([] if self.turns else self.plain_commits)

    def _headline(self, plain: list[Commit]) -> str:
        turns = self.turns
        if not turns and not plain:
            return "No turns or commits are recorded"
        if group := self._one_group():
            also = f", and {_counted(plain)} by {self._who(plain)}" if plain else ""
            return f"{_counted(turns)} by {group}{also}"
        crews = f", in {plural(len(self.crews), 'crew')}" if self.crews else ""
        return f"{_counted(turns + plain)} by {self._who(turns + plain)}{crews}"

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
            parts.append(f"{plural(outside, 'author')} outside the roster")
        return " and ".join(parts)

    def name(self, person: Person) -> str:
        return shown_name(person, self.people)

    def others(self, commit: Commit) -> str:
        """Return a turn's navigators, or a commit's co-authors."""
        names = ", ".join(map(self.name, commit.co_authors))
        return names if commit.knows_navigators else "unknown"

    @property
    def people_table(self) -> Table:
        turns, plain = self.turns, self.plain_commits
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

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [printable(" ".join([f"{self.headline}.", *self.remarks]))]
        if self.commits:
            blocks.append([list(map(printable, row)) for row in self.people_table])
        for title, commits in self.lanes.items():
            rows = [["What", "When", "By", "With", "Result", "Runs", "Subject"]]
            for label, commit in labelled(commits):
                who = [self.name(commit.author), self.others(commit)]
                what = [commit.result, commit.states(RUNS), commit.subject]
                rows.append(list(map(printable, [label, commit.clock, *who, *what])))
            blocks += filter(None, [printable(title), rows])
        if any(turn.lights for turn in self.turns):
            blocks.append(ABOUT_RUNS)
        return blocks

    def __str__(self) -> str:
        blocks = self.blocks()
        return "\n\n".join(b if isinstance(b, str) else "\n".join(columns(b)) for b in blocks)


def labelled(commits: list[Commit]) -> Iterator[tuple[str, Commit]]:
    """Yield each commit with its label: "Turn 3", "Merge" or "Commit"."""
    numbers = count(1)
    for commit in commits:
        kind = "Merge" if commit.is_merge else "Commit"
        yield f"Turn {next(numbers)}" if commit.is_turn else kind, commit


def _counted(commits: list[Commit]) -> str:
    turns = sum(commit.is_turn for commit in commits)
    counts = {"turn": turns, "commit": len(commits) - turns}
    return listed([plural(number, noun) for noun, number in counts.items() if number])


def read_record(root: Path = Path()) -> Record:
    if not head(root):
        return Record()
    roster, remarks = Roster(), []
    try:
        roster = read_roster(root / ROSTER)
    except DojoError:
        remarks.append(f"{ROSTER} cannot be read, so the names are git's.")
    if git("rev-parse", "--is-shallow-repository", root=root) == "true":
        remarks.append("This is a shallow clone, so earlier turns are unknown.")
    unmerged = {
        roster.crew_on(name)
        for ref, name in branches(root).items()
        if roster.crew_on(name) and "+" in git("cherry", "HEAD", ref, root=root)
    }
    if unmerged:
        remarks.append(f"Not merged, so not shown: work of {listed(sorted(unmerged))}.")
    record = Record(read_commits(roster.people, root), roster, remarks)
    if len(record.crews) > 1:
        record.remarks += _identical_files(record.crews, root)
    return record


def _identical_files(crews: dict[str, list[Commit]], root: Path) -> list[str]:
    """Return a sentence for each file of the answer that is just one crew's own last version."""
    sentences = []
    for file in filter(None, git("ls-files", "-z", PACKAGE.as_posix(), root=root).split("\0")):
        since = partial(differs_from, file=file, root=root)
        owners = [crew for crew, turns in crews.items() if not since(turns[-1].end)]
        if len(owners) == 1 and since(f"{crews[owners[0]][0].sha}^"):
            sentences.append(f"{Path(file).name} is identical to that of {owners[0]}'s last turn.")
    return sentences
