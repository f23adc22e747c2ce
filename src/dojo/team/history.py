"""The commits of a repository, and which of them are turns."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from dojo.support.terminal import plural
from dojo.team.git import git, head
from dojo.team.people import Person, identify

EXAMPLES, CREW, TESTS = "Kata-Examples", "Kata-Crew", "Kata-Tests"
PROOF, TYPIST, CO_AUTHOR = "Kata-Proof", "Kata-Typist", "Co-authored-by"
RUNS, SOLVED, BRANCH = "Kata-Runs", "Kata-Solved", "Kata-Branch"
RESULTS = [RUNS, SOLVED, TESTS, PROOF, EXAMPLES]
MOB_SH_SUBJECT = "mob next [ci-skip] [ci skip] [skip ci]"
STARTER = Person("Wordle kata starter", "starter@kata.invalid")
FIELDS = ["%H", "%P", "%aI", "%cI", "%an <%ae>", "%s", "%b"]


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
    sha: str
    parents: list[str]
    time: datetime
    author: Person
    co_authors: list[Person]
    subject: str
    made_by: str  # make turn, mob.sh or git
    crew: str
    progress: Progress | None
    other_faults: list[str]  # than failing examples
    was_moved: bool  # as by a rebase
    typist: str  # git's own identity at a make turn on a branch of mob.sh
    branch: str  # of a turn that was made on no crew's branch, though there were crews
    lights: str  # R, G or A for each run, and last for the turn itself
    solved: dict[str, int]
    end: str  # the commit that holds all of its change

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1

    @property
    def is_turn(self) -> bool:
        return self.made_by != "git" and not self.is_merge

    @property
    def people(self) -> list[Person]:
        return [self.author, *self.co_authors]

    @property
    def knows_navigators(self) -> bool:
        """mob.sh records the typist alone."""
        return self.made_by == "make turn" or bool(self.co_authors)

    @property
    def clock(self) -> str:
        """In the author's own zone, so the record reads the same wherever it is made."""
        return f"{self.time:%Y-%m-%d %H:%M %z}"

    @property
    def colour(self) -> str:
        if not self.progress:
            return "unknown"
        return "red" if not self.progress.green else "amber" if self.other_faults else "green"


def people_in(commits: list[Commit]) -> list[Person]:
    """In order of first appearance."""
    return list(dict.fromkeys(person for commit in commits for person in commit.people))


def other_faults(tests: Progress | None, proof_failed: bool) -> list[str]:
    faults = ["the proof fails"] if proof_failed else []
    if tests and (red := tests.total - tests.passed):
        faults.append(f"{plural(red, 'test')} of the team's {'is' if red == 1 else 'are'} red")
    return faults


def read_commits(known: list[Person], root: Path = Path()) -> list[Commit]:
    """Oldest first, without the starter's own commit. People are named as `known` names them."""
    if not head(root):
        return []
    options = ["--author-date-order", "--reverse", "--no-show-signature", "--encoding=UTF-8", "-z"]
    fields = git("log", *options, "--format=" + "%x00".join(FIELDS), root=root).split("\0")
    rows = [row for row in zip(*[iter(fields)] * len(FIELDS)) if row[4] != STARTER.contact]
    contacts = [contact for row in rows for contact in (row[4], *trailers(row[6], CO_AUTHOR))]
    person = identify(contacts, known, root) if contacts else {}
    commits: dict[str, Commit] = {}
    folded: dict[str, str] = {}  # a commit of mob.sh, and the turn that it ends
    for row in rows:
        commit = _commit(row, person)
        commit = replace(commit, parents=[folded.get(parent, parent) for parent in commit.parents])
        before = commits.get(commit.parents[0]) if commit.parents else None
        if before and _ends_the_turn(commit, row[4], before):
            commits[before.sha], folded[commit.sha] = replace(before, end=commit.sha), before.sha
        else:
            commits[commit.sha] = commit
    return list(commits.values())


def _commit(row: tuple[str, ...], person: dict[str, Person]) -> Commit:
    sha, parents, authored, committed, author, subject, body = row

    def last(key: str) -> str:
        return "".join(trailers(body, key)[-1:])

    is_mob_sh = subject == MOB_SH_SUBJECT or re.search("(?m)^lastFile:", body)
    others = dict.fromkeys(person[contact] for contact in trailers(body, CO_AUTHOR))
    time = datetime.fromisoformat(authored)
    return Commit(
        sha=sha,
        parents=parents.split(),
        time=time,
        author=person[author],
        co_authors=[other for other in others if other != person[author]],
        subject=subject,
        made_by="make turn" if last(EXAMPLES) else "mob.sh" if is_mob_sh else "git",
        crew=last(CREW),
        progress=_progress(last(EXAMPLES)),
        other_faults=other_faults(_progress(last(TESTS)), last(PROOF) == "failed"),
        was_moved=time != datetime.fromisoformat(committed),
        typist=last(TYPIST),
        branch=last(BRANCH),
        lights=re.sub("[^RGA]", "", last(RUNS)),
        solved={file: int(n) for file, n in re.findall(r"(\S+)=(\d{1,9})\b", last(SOLVED))},
        end=sha,
    )


def _ends_the_turn(commit: Commit, contact: str, before: Commit) -> bool:
    """Whether it is the mob next of the one who has just run make turn."""
    if (commit.made_by, before.made_by) != ("mob.sh", "make turn") or before.end != before.sha:
        return False
    if before.typist:
        return commit.author == before.author or contact.endswith(f"<{before.typist}>")
    return commit.author not in before.co_authors


def trailers(body: str, key: str) -> list[str]:
    """From any paragraph: git would read only the last, which a hook may have added."""
    return re.findall(rf"(?im)^{key} *: *(\S.*?)\s*$", body)


def _progress(trailer: str) -> Progress | None:
    counts = re.fullmatch(r"(\d{1,9})/(\d{1,9})", trailer)
    if counts and int(counts[1]) <= int(counts[2]) > 0:
        return Progress(int(counts[1]), int(counts[2]))
    return None
