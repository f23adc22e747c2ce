"""Whose turn it is. That follows from the roster and the history, so it survives a clone."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.git import current_branch, git, git_user, is_repository
from dojo.support.kit import PACKAGE
from dojo.support.terminal import Colour, paint, plural, printable, wrapped
from dojo.team.history import BRANCH, Commit, read_commits
from dojo.team.people import Person, identify, name_key, shown_name
from dojo.team.roster import MOB_SH_BRANCH, ROSTER, Roster, read_roster

OVERDUE = "overdue since"


@dataclass
class Rotation:
    """The turns at one keyboard: a crew's, or everyone's."""

    roster: Roster = field(default_factory=Roster)
    branch: str = ""
    commits: list[Commit] = field(default_factory=list)
    problem: str = ""  # with the roster or with git
    named_crew: str = ""  # one that is typed counts before the branch's

    @property
    def crew(self) -> str:
        return self.roster.crew_on(self.named_crew or self.branch)

    @property
    def people(self) -> list[Person]:
        return self.roster.crews.get(self.crew, self.roster.people)

    @property
    def uses_mob_sh(self) -> bool:
        return self.branch.startswith(MOB_SH_BRANCH) or self.branch == "mob-session"  # on master

    @property
    def is_no_crews_branch(self) -> bool:
        return bool(self.roster.crews) and not self.crew

    @property
    def turns(self) -> list[Commit]:
        """Return the turns of this keyboard. mob.sh names no crew, so its turns go by author."""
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
    def typist(self) -> Person | None:
        """With mob.sh each person has their own laptop, so its git user is the one who types."""
        if not self.uses_mob_sh:
            return None
        address = git("config", "user.email").casefold()
        return next((p for p in self.people if p.address.casefold() == address), None)

    @property
    def driver(self) -> Person:
        last_driver = self.turns[-1].author if self.turns else None
        if self.typist and self.typist != last_driver:
            return self.typist
        if not self.turns:
            return self.people[0]
        last = self.turns[-1]
        if author := self._listed(last.author):
            return next(iter(self.after(author)), author)
        # The last driver has left. The co-authors are in the order in which they were waiting.
        return next(filter(None, map(self._listed, last.co_authors)), self.people[0])

    def require_a_certain_driver(self) -> None:
        """The work may have moved to the laptop of someone who is not next."""
        turns = self.turns or [commit for commit in self.commits if commit.is_turn]
        if not (turns and (contact := git_user())):
            return
        user = identify([contact], self.roster.people, Path())[contact]
        others = set(self.roster.people) - {user}
        since_the_last_turn = self.commits[self.commits.index(turns[-1]) :]
        has_moved = any(commit.committer in others for commit in since_the_last_turn)
        if has_moved and user in self.roster.people and user != self.driver:
            raise DojoError(
                f"{self.name(self.driver)} is next, but the work has moved to the laptop of"
                f" {self.name(user)}. Run make turn again, and add DRIVER= with the driver's name."
            )

    def _listed(self, person: Person) -> Person | None:
        namesakes = (p for p in self.people if name_key(p.name) == name_key(person.name))
        return person if person in self.people else next(namesakes, None)

    def after(self, person: Person) -> list[Person]:
        """Return the others, in the order in which they will drive."""
        place = self.people.index(person)
        return self.people[place + 1 :] + self.people[:place]

    def name(self, person: Person) -> str:
        return printable(shown_name(person, self.roster.people))

    def advice(self) -> str:
        """Return what the loop says about turns."""
        if self.problem or not self.people:
            return self.problem
        lines = [wrapped(remark) for remark in self.roster.remarks]
        has_turn_here = any(turn.states(BRANCH) == self.branch for turn in self.turns)
        if self.is_no_crews_branch and not has_turn_here:
            warning = (
                f"On the branch {self.branch}, make turn credits the whole team. To work as a"
                f" crew, switch to the branch with its name: {', '.join(self.roster.crews)}."
            )
            lines.append(paint(wrapped(warning), Colour.AMBER))
        if self.turns or not self._commits_without_turns():
            lines += [wrapped(self.unknown_driver), self.status()]
        return "\n".join(filter(None, lines))

    def status(self) -> str:
        """Return who drives, and until when. For someone who works alone, return ""."""
        if len(self.people) == 1:
            return ""
        name = self.name(self.driver)
        how = "make turn and then mob next" if self.uses_mob_sh else "make turn"
        if not self.turns:
            length = plural(self.roster.minutes, "minute")
            return f"{name} is driving the first turn. Hand over with {how} after {length}."
        began = max(c.time for c in self.commits if c.is_turn or c.is_merge).astimezone()
        due = began + timedelta(minutes=self.roster.minutes)
        now = datetime.now().astimezone()
        if now <= due:
            return f"{name} is driving. Hand over with {how} at {due:%H:%M}."
        since = f"{due:%H:%M}" if due.date() == now.date() else f"{due:%Y-%m-%d %H:%M}"
        return paint(f"{name} is driving, {OVERDUE} {since}. Hand over with {how}.", Colour.AMBER)

    @property
    def unknown_driver(self) -> str:
        if not self.turns or self._listed(author := self.turns[-1].author):
            return ""
        return printable(
            f"The previous turn was by {author.contact}, who is not in {ROSTER}, so the order may"
            " be wrong. If that is one of you, write that address after their name there."
        )

    def _commits_without_turns(self) -> bool:
        """Return whether the code is committed in some other way, so that turns are not wanted."""
        last = git("rev-list", "-1", "HEAD", "--", PACKAGE.as_posix(), may_fail=True)
        return any(c.sha == last and not c.is_turn for c in self.commits)


def read_rotation(root: Path = Path()) -> Rotation:
    """Return it even if the roster or git has a problem, which must not stop the loop."""
    rotation = Rotation()
    if not is_repository(root):
        return rotation
    try:
        rotation.roster = read_roster(root / ROSTER)
    except DojoError as error:
        rotation.problem = str(error)
    try:
        rotation.branch = current_branch(root)
        if rotation.roster.people:
            rotation.commits = read_commits(rotation.roster.people, root)
    except DojoError as error:
        rotation.problem = str(error)
    return rotation
