"""Whose turn it is. That follows from the roster and the history, so it survives a clone."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from dojo.support.errors import DojoError
from dojo.support.kit import PACKAGE
from dojo.support.terminal import paint, plural, printable
from dojo.team.git import current_branch, git, is_repository
from dojo.team.history import Commit, read_commits
from dojo.team.people import Person, name_key, shown_name
from dojo.team.roster import MOB_SH_BRANCH, ROSTER, Roster, read_roster


@dataclass(frozen=True)
class Rotation:
    """The turns at one keyboard: a crew's, or everyone's."""

    roster: Roster
    branch: str
    commits: list[Commit]

    @property
    def crew(self) -> str:
        return self.roster.crew_on(self.branch)

    @property
    def people(self) -> list[Person]:
        return self.roster.crews.get(self.crew, self.roster.people)

    @property
    def uses_mob_sh(self) -> bool:
        return self.branch.startswith(MOB_SH_BRANCH)

    @property
    def turns(self) -> list[Commit]:
        """mob.sh names no crew, so its turns go by their author."""
        elsewhere = set(self.roster.people) - set(self.people)
        return [
            commit
            for commit in self.commits
            if commit.is_turn
            and (
                commit.crew.casefold() == self.crew.casefold()
                or (commit.made_by == "mob.sh" and commit.author not in elsewhere)
            )
        ]

    @property
    def driver(self) -> Person:
        for person in self.turns[-1].people if self.turns else []:
            if listed := self._listed(person):
                # If the driver has left, the co-authors say who was waiting: they are in order.
                has_driven = person == self.turns[-1].author
                return self.people[(self.people.index(listed) + has_driven) % len(self.people)]
        return self.people[0]

    def _listed(self, person: Person) -> Person | None:
        namesakes = (p for p in self.people if name_key(p.name) == name_key(person.name))
        return person if person in self.people else next(namesakes, None)

    def after(self, person: Person) -> list[Person]:
        """The others, in the order that they will drive."""
        place = self.people.index(person)
        return self.people[place + 1 :] + self.people[:place]

    def name(self, person: Person) -> str:
        return printable(shown_name(person, self.roster.people))

    def status(self, verb: str) -> str:
        """Nothing for someone who works alone."""
        if len(self.people) == 1:
            return ""
        name = self.name(self.driver)
        how = "make turn and then mob next" if self.uses_mob_sh else "make turn"
        if not self.turns:
            length = plural(self.roster.minutes, "minute")
            return f"{name} {verb} the first turn. Hand over with {how} after {length}."
        began = max(c.time for c in self.commits if c.is_turn or c.is_merge).astimezone()
        due, now = began + timedelta(minutes=self.roster.minutes), datetime.now().astimezone()
        status = f"{name} {verb}. Hand over with {how} at {due:%H:%M}."
        if now > due:
            since = f"{due:%H:%M}" if due.date() == now.date() else f"{due:%Y-%m-%d %H:%M}"
            status = paint(f"{name} {verb}, overdue since {since}. Hand over with {how}.", "yellow")
        return "\n".join(filter(None, [self.stranger, status]))

    @property
    def stranger(self) -> str:
        if not self.turns or self._listed(author := self.turns[-1].author):
            return ""
        return printable(
            f"The last turn was by {author.contact}, who is not in {ROSTER}, so the order may be"
            " off. If that is one of you, write that address after their name there, or add"
            f" this line to .mailmap: Their Name <their address> <{author.address}>"
        )


def read_rotation() -> Rotation | None:
    """None without a roster or a repository."""
    roster = read_roster()
    if not roster.people or not is_repository():
        return None
    return Rotation(roster, current_branch(), read_commits(roster.people))


def driver_line() -> str:
    """For the loop, which a fault in the roster must not stop."""
    try:
        rotation = read_rotation()
        if not rotation or (not rotation.turns and _commits_without_turns(rotation)):
            return ""
    except DojoError as error:
        return str(error)
    return rotation.status("is driving")


def _commits_without_turns(rotation: Rotation) -> bool:
    """Whether the code is being committed in some other way, so that turns are not wanted."""
    if not rotation.commits:
        return False
    last = git("rev-list", "-1", "HEAD", "--", PACKAGE.as_posix())
    return any(c.sha == last and not (c.is_turn and rotation.crew) for c in rotation.commits)
