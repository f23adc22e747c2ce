"""The commits of this repository, and which of them are turns."""

import re
from dataclasses import dataclass
from datetime import datetime

from dojo.team.git import git, head
from dojo.team.people import Person

EXAMPLES_TRAILER = "Kata-Examples"
MOB_SH_SUBJECT = "mob next [ci-skip] [ci skip] [skip ci]"
STARTER = Person("Wordle kata starter", "starter@kata.invalid")
FIELDS = [
    "%aI",
    "%an <%ae>",
    "%(trailers:key=Co-authored-by,valueonly,unfold)",
    f"%(trailers:key={EXAMPLES_TRAILER},unfold)",
    "%s",
]


@dataclass(frozen=True)
class Progress:
    passed: int
    total: int

    @property
    def green(self) -> bool:
        return self.passed == self.total

    def __str__(self) -> str:
        return f"{self.passed}/{self.total}"


@dataclass(frozen=True)
class Commit:
    time: datetime
    author: Person
    co_authors: list[Person]
    subject: str
    has_trailer: bool
    progress: Progress | None

    @property
    def is_turn(self) -> bool:
        return self.has_trailer or self.subject == MOB_SH_SUBJECT

    @property
    def knows_navigators(self) -> bool:
        """mob.sh records the typist alone."""
        return self.has_trailer or bool(self.co_authors)

    @property
    def clock(self) -> str:
        """In the author's own zone, so the record reads the same wherever it is made."""
        return f"{self.time:%Y-%m-%d %H:%M %z}"

    @property
    def colour(self) -> str:
        return "unknown" if not self.progress else "green" if self.progress.green else "red"


class Identities:
    """Gives one Person for all the ways that someone is written, the first way it meets."""

    def __init__(self) -> None:
        self._by_contact: dict[str, Person] = {}

    def person(self, contact: str) -> Person:
        if contact not in self._by_contact:
            written = Person.from_git(contact)
            mapped = Person.from_git(git("check-mailmap", "--stdin", stdin=f"{written.contact}\n"))
            known = self._by_contact.items()
            same = (
                p
                for c, p in known
                if mapped.is_same_as(p) or written.is_same_as(Person.from_git(c))
            )
            self._by_contact[contact] = next(same, mapped)
        return self._by_contact[contact]


def read_commits(identities: Identities) -> list[Commit]:
    """Oldest first, without the starter's own commit."""
    if not head():
        return []
    options = ["--author-date-order", "--no-show-signature", "--encoding=UTF-8", "-z"]
    fields = git("log", *options, "--format=" + "%x00".join(FIELDS)).split("\0")
    commits = []
    for time, author, co_authors, trailer, subject in zip(*[iter(fields)] * len(FIELDS)):
        if author != STARTER.contact:
            driver = identities.person(author)
            named = (identities.person(line) for line in co_authors.split("\n") if line.strip())
            others = [person for person in dict.fromkeys(named) if person != driver]
            when = datetime.fromisoformat(time)
            commits.append(Commit(when, driver, others, subject, bool(trailer), _progress(trailer)))
    return commits[::-1]


def _progress(trailer: str) -> Progress | None:
    counts = re.fullmatch(r"[^:]+: *(\d{1,9})/(\d{1,9})\s*", trailer)
    if counts and int(counts[1]) <= int(counts[2]) > 0:
        return Progress(int(counts[1]), int(counts[2]))
    return None
