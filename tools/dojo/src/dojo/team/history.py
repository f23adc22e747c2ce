"""The commits of a repository, and what the turns among them state."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from dojo.support.git import git, head
from dojo.team.people import Person, identify
from dojo.team.stored_lights import Light, read_lights

CO_AUTHOR = "Co-authored-by"
CREW = "Kata-Crew"
BRANCH = "Kata-Branch"
TYPIST = "Kata-Typist"
RUNS = "Kata-Runs"
EDITS = "Kata-Edits"
REASON = "Kata-Reason"  # for a red light, if no example or test is the reason
TESTS = "Kata-Tests"
PROOF = "Kata-Proof"
EXAMPLES = "Kata-Examples"
RESULTS = [RUNS, EDITS, REASON, TESTS, PROOF, EXAMPLES]
MOB_SH_SUBJECT = "mob next [ci-skip] [ci skip] [skip ci]"
CHERRY_PICKED = "(cherry picked from commit"
STARTER = Person("Wordle kata starter", "starter@kata.invalid")
WITHOUT_A_NOTE = re.compile(r"\d+ of \d+ (examples |tests )?pass|The (examples|tests) cannot run")
FIELDS = ["%H", "%T", "%P", "%aI", "%an <%ae>", "%cn <%ce>", "%s", "%b"]


@dataclass(frozen=True)
class Commit:
    sha: str
    tree: str  # the id of its files
    parents: list[str]
    time: datetime
    author: Person
    committer: Person  # the git user of the laptop
    co_authors: list[Person]
    subject: str
    body: str
    made_by: str  # make turn, mob.sh or git
    end: str  # the commit that holds all of its change: its own, or the mob next after it

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1

    @property
    def is_turn(self) -> bool:
        return self.made_by != "git"

    @property
    def people(self) -> list[Person]:
        return [self.author, *self.co_authors]

    @property
    def note(self) -> str:
        """Return the subject, unless it only repeats the result of a turn."""
        return "" if self.is_turn and WITHOUT_A_NOTE.fullmatch(self.subject) else self.subject

    @property
    def knows_navigators(self) -> bool:
        return self.made_by != "mob.sh" or bool(self.co_authors)

    @property
    def clock(self) -> str:
        """Return the time in the author's own zone, so that a record reads the same anywhere."""
        return f"{self.time:%Y-%m-%d %H:%M %z}"

    def states(self, key: str) -> str:
        """Return the value of a turn's trailer, or "". A squash has those of several turns."""
        values = trailers(self.body, key) if self.is_turn else []
        return values[-1] if values else ""

    def counts(self, key: str) -> tuple[int, int] | None:
        """Return how many passed and how many there were, if that trailer says so."""
        found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", self.states(key))
        if not found or int(found[1]) > int(found[2]):
            return None
        return int(found[1]), int(found[2])

    @property
    def crew(self) -> str:
        return self.states(CREW)

    @property
    def lights(self) -> list[Light]:
        """Return the test runs of a turn. Turns of versions 1 and 2 have none."""
        return read_lights(self.states(RUNS), self.states(EDITS))


def people_in(commits: list[Commit]) -> list[Person]:
    """Return them in the order in which they first appear. A bot is not one of them."""
    everyone = dict.fromkeys(person for commit in commits for person in commit.people)
    return [person for person in everyone if not person.is_a_bot]


def trailers(body: str, key: str) -> list[str]:
    """Return the values from every paragraph. git reads only the last, which a hook may add."""
    return re.findall(rf"(?im)^{key} *:[^\S\n]*(\S.*?)\s*$", body)


def read_commits(known: list[Person], root: Path = Path()) -> list[Commit]:
    """Return them oldest first, without the starter's own. People have their names in `known`."""
    if not head(root):
        return []
    options = ["--author-date-order", "--reverse", "--no-show-signature", "--encoding=UTF-8", "-z"]
    fields = git("log", *options, "--format=" + "%x00".join(FIELDS), root=root).split("\0")
    rows = [fields[start : start + len(FIELDS)] for start in range(0, len(fields) - 1, len(FIELDS))]
    rows = [row for row in rows if row[4] != STARTER.contact]
    contacts = []
    for *_, author, _, _, body in rows:
        contacts += [author, *trailers(body, CO_AUTHOR)]
    contacts += [committer for *_, committer, _, _ in rows]
    person = identify(contacts, known, root) if contacts else {}
    commits: dict[str, Commit] = {}
    left_out: dict[str, str] = {}  # a commit that is not listed, and its parent
    originals: dict[tuple[str, ...], str] = {}
    for sha, tree, parent_list, time, author, committer, subject, body in rows:
        parents = [left_out.get(parent, parent) for parent in parent_list.split()]
        others = dict.fromkeys(person[contact] for contact in trailers(body, CO_AUTHOR))
        commit = Commit(
            sha=sha,
            tree=tree,
            parents=parents,
            time=datetime.fromisoformat(time),
            author=person[author],
            committer=person[committer],
            co_authors=[other for other in others if other != person[author]],
            subject=subject,
            body=body,
            made_by="git" if len(parents) > 1 else _made_by(subject, body),
            end=sha,
        )
        before = commits.get(parents[0]) if parents else None
        # A cherry-pick keeps the author, the time and the trailers of a turn.
        kept = author, time, subject, body.partition(CHERRY_PICKED)[0].strip()
        is_a_copy = originals.setdefault(kept, sha) not in [sha, *parents]
        if before and _ends_the_turn(commit, author, before):
            commits[before.sha] = replace(before, end=sha)
            left_out[sha] = before.sha
        elif parents and commit.made_by == "make turn" and is_a_copy:
            left_out[sha] = parents[0]
        else:
            commits[sha] = commit
    return list(commits.values())


def _made_by(subject: str, body: str) -> str:
    """Return what made the commit. One that holds the messages of several turns is a plain one."""
    if results := trailers(body, EXAMPLES):
        return "make turn" if len(results) == 1 else "git"
    if files := trailers(body, "lastFile"):
        return "mob.sh" if len(files) == 1 else "git"
    return "mob.sh" if subject == MOB_SH_SUBJECT else "git"


def _ends_the_turn(commit: Commit, contact: str, before: Commit) -> bool:
    """Return whether it is the mob next of the person who has just run make turn."""
    if (commit.made_by, before.made_by) != ("mob.sh", "make turn") or before.end != before.sha:
        return False
    if typist := before.states(TYPIST):
        return commit.author == before.author or contact.endswith(f"<{typist}>")
    return commit.author not in before.co_authors
