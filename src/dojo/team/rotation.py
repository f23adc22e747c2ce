"""Whose turn it is. That follows from the roster and the history, so it survives a clone."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from click import ClickException

from dojo.support.terminal import paint, plural, printable
from dojo.team.git import is_repository
from dojo.team.history import Commit, Identities, read_commits
from dojo.team.people import Person, name_key, shown_name
from dojo.team.roster import Roster, read_roster


@dataclass(frozen=True)
class Rotation:
    roster: Roster
    turns: list[Commit]
    driver: Person

    def after(self, person: Person) -> list[Person]:
        """The others, in the order that they will drive."""
        place = self.roster.people.index(person)
        return self.roster.people[place + 1 :] + self.roster.people[:place]

    def status(self, verb: str) -> str:
        name = printable(shown_name(self.driver, self.roster.people))
        if not self.turns:
            length = plural(self.roster.minutes, "minute")
            return f"{name} {verb} the first turn. Hand over with make turn after {length}."
        due = self.turns[-1].time.astimezone() + timedelta(minutes=self.roster.minutes)
        now = datetime.now().astimezone()
        if now <= due:
            return f"{name} {verb}. Hand over with make turn at {due:%H:%M}."
        since = f"{due:%H:%M}" if due.date() == now.date() else f"{due:%Y-%m-%d %H:%M}"
        return paint(f"{name} {verb}, overdue since {since}. Hand over with make turn.", "yellow")


def read_rotation() -> Rotation | None:
    """None without a roster or a repository."""
    roster = read_roster()
    if not roster.people or not is_repository():
        return None
    identities = Identities()
    places = {identities.person(p.contact): place for place, p in enumerate(roster.people)}
    turns = [commit for commit in read_commits(identities) if commit.is_turn]
    place = _next_place(turns[-1], places) if turns else 0
    return Rotation(roster, turns, roster.people[place % len(roster.people)])


def _next_place(last: Commit, places: dict[Person, int]) -> int:
    by_name = {name_key(person.name): place for person, place in places.items()}
    for person in [last.author, *last.co_authors]:
        place = places.get(person, by_name.get(name_key(person.name)))
        if place is not None:
            # If the driver has left, the co-authors say who was waiting: they are in order.
            return place + 1 if person == last.author else place
    return 0


def driver_line() -> str:
    """For the loop, which a fault in the roster must not stop."""
    try:
        rotation = read_rotation()
    except ClickException as error:
        return error.message
    return rotation.status("is driving") if rotation else ""
