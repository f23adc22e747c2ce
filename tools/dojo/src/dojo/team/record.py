"""The team's record, in words. The terminal, the document and the pages only lay it out."""

from dataclasses import dataclass, field

from dojo.team.history import Commit
from dojo.team.stored_lights import Light


@dataclass(frozen=True)
class Entry:
    """A turn, a merge or a plain commit."""

    sha: str
    label: str  # such as "Turn 3", "Merge" or "Commit"
    subject: str
    clock: str
    author: str
    others: str  # the navigators or the co-authors, or "unknown"
    result: str  # how a turn ended
    lights: list[Light]

    @property
    def title(self) -> str:
        """Return the label with the subject. The subject of a merge has that label already."""
        if self.subject.startswith(f"{self.label} "):
            return self.subject
        return f"{self.label}: {self.subject}" if self.subject else self.label

    @property
    def company(self) -> str:
        """Return the words that follow the name of the author."""
        if self.others == "unknown":
            return "; navigators unknown"
        return f", with {self.others}" if self.others else ""


@dataclass(frozen=True)
class Lane:
    title: str  # it is "" in a record without crews
    crew: str
    entries: list[Entry]


@dataclass(frozen=True)
class Record:
    headline: str = "No turns or commits are recorded"
    short_headline: str = ""
    remarks: list[str] = field(default_factory=list)
    people: list[list[str]] = field(default_factory=list)  # a table, with its header
    lanes: list[Lane] = field(default_factory=list)
    commits: list[Commit] = field(default_factory=list)  # all of the above is read from these

    @property
    def lights(self) -> list[Light]:
        return [light for lane in self.lanes for entry in lane.entries for light in entry.lights]
