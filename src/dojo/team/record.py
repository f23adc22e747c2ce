"""What the history says about how the team worked: facts only, and no ranking."""

from dataclasses import dataclass
from functools import cached_property

from dojo.support.terminal import columns, plural, printable
from dojo.team.git import git, is_repository
from dojo.team.history import Commit, Identities, read_commits
from dojo.team.people import Person, shown_name

Table = list[list[str]]
Block = str | Table  # a paragraph, or rows under a header


@dataclass(frozen=True)
class Record:
    commits: list[Commit]
    is_shallow: bool = False

    @cached_property
    def turns(self) -> list[Commit]:
        return [commit for commit in self.commits if commit.is_turn]

    @cached_property
    def people(self) -> list[Person]:
        return people_in(self.commits)

    def name(self, person: Person) -> str:
        return printable(shown_name(person, self.people))

    @property
    def summary(self) -> str:
        if not self.turns:
            return "No turns are recorded." if self.commits else "No turns or commits are recorded."
        count = len(people_in(self.turns))
        team = {1: "one person", 2: "a pair"}.get(count, f"a mob of {count}")
        if not all(turn.knows_navigators for turn in self.turns):
            team = f"at least {count} people" if count > 1 else "at least one person"
        return f"{plural(len(self.turns), 'turn')} by {team}."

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
        if (last := self.turns[-1].colour) != "green":
            sentences.append(f"The last turn's result is {last}.")
        return " ".join(sentences)

    @property
    def opening(self) -> list[str]:
        paragraphs = [f"{self.summary} {self.finish}" if self.turns else self.summary]
        if self.is_shallow:
            paragraphs.append("This is a shallow clone, so earlier turns are unknown.")
        return paragraphs

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [*self.opening]
        if self.commits:
            blocks.append(self._people_table())
        if self.turns:
            blocks.append(self._turns_table())
        if shared := [c for c in self.commits if c.co_authors and not c.is_turn]:
            rows = [
                [c.clock, self.name(c.author), self._others(c), printable(c.subject)]
                for c in shared
            ]
            blocks.append("Shared commits that are not turns:")
            blocks.append([["Time", "Author", "Co-authors", "Subject"], *rows])
        return blocks

    def _people_table(self) -> Table:
        others = [commit for commit in self.commits if not commit.is_turn]
        rows = [["Person", "Drove", "Navigated", "Other commits", "Co-authored"]]
        for person in self.people:
            navigated = str(sum(person in turn.co_authors for turn in self.turns))
            if any(not turn.knows_navigators and turn.author != person for turn in self.turns):
                navigated = "unknown" if navigated == "0" else f"at least {navigated}"
            drove = sum(turn.author == person for turn in self.turns)
            wrote = sum(commit.author == person for commit in others)
            shared = sum(person in commit.co_authors for commit in others)
            rows.append([self.name(person), str(drove), navigated, str(wrote), str(shared)])
        return rows if others else [row[:3] for row in rows]

    def _turns_table(self) -> Table:
        rows = [["Turn", "Ended", "Driver", "Navigators", "Passing", "Result", "Subject"]]
        for number, turn in enumerate(self.turns, start=1):
            who = [self.name(turn.author), self._others(turn)]
            standing = [str(turn.progress or "unknown"), turn.colour]
            rows.append([str(number), turn.clock, *who, *standing, printable(turn.subject)])
        return rows

    def _others(self, commit: Commit) -> str:
        names = ", ".join(map(self.name, commit.co_authors))
        return names or ("none" if commit.knows_navigators else "unknown")

    def __str__(self) -> str:
        blocks = self.blocks()
        return "\n\n".join(b if isinstance(b, str) else "\n".join(columns(b)) for b in blocks)


def people_in(commits: list[Commit]) -> list[Person]:
    """In order of first appearance."""
    return list(dict.fromkeys(p for commit in commits for p in (commit.author, *commit.co_authors)))


def read_record() -> Record:
    if not is_repository():
        return Record([])
    shallow = git("rev-parse", "--is-shallow-repository") == "true"
    return Record(read_commits(Identities()), shallow)
