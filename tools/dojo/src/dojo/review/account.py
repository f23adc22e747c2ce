"""The fourth point: the team's own words, beside its record."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from dojo.loop.turn_lights import lights_of, runs_of_this_turn
from dojo.review.changes import changes_of
from dojo.review.markup import plain_text, sections_of
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.git import has_changes, head
from dojo.support.settings import settings_of
from dojo.support.team_files import shared_files
from dojo.support.terminal import plural
from dojo.team.document import DOCUMENT, around_the_record, has_more_than_git, record_in
from dojo.team.record import Record
from dojo.team.rotation import read_rotation
from dojo.team.storyteller import read_record

QUESTIONS = 4  # in the document of a starter
PROMPT = re.compile(r"[*_][^*_]*?Write\s+your\s+answer\s+here\.[*_]")


@dataclass
class Account:
    document: str = ""  # all of it, because a link may be defined in any of its sections
    opening: str = ""  # what stands above the first question
    answers: list[tuple[str, str]] = field(default_factory=list)  # each with its heading
    answered: list[CheckOutcome[None]] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    written_record: str = ""  # only if git no longer has all that it tells
    changes: dict[str, dict[str, str]] = field(default_factory=dict)
    commit: str = ""
    headline: str = "No record"
    remarks: list[str] = field(default_factory=list)

    @property
    def explanation(self) -> str:
        """Return the first thing that the team has written, as plain text."""
        texts = [self.opening, *(answer for _, answer in self.answers)]
        return next(filter(None, (plain_text(text, self.document) for text in texts)), "")


def read_account(root: Path) -> Account:
    account = Account()
    try:
        _read_document(account, root)
    except DojoError as error:
        account.answered = [CheckOutcome("Questions", Status.NOT_MEASURED, str(error))]
    try:
        _read_history(account, root)
    except DojoError as error:
        account.remarks = [str(error).replace(str(root.resolve()), ".")]
    if account.written_record:
        account.headline = "From the team's document"
        account.remarks.insert(0, plain_text(account.written_record.partition("\n\n")[0]))
    return account


def _read_document(account: Account, root: Path) -> None:
    if not (root / DOCUMENT).exists():
        raise DojoError(f"there is no {DOCUMENT.as_posix()}")
    if DOCUMENT not in shared_files(root):
        raise DojoError(f"git would not share {DOCUMENT.as_posix()}, so it is not shown")
    account.document = read_text(DOCUMENT, root)
    before, section, after = around_the_record(account.document)
    account.written_record = record_in(section)
    account.opening, sections = sections_of(f"{before}\n{after}")
    account.answers = [
        (heading, PROMPT.sub("", text).strip())
        for heading, text in sections
        if heading != "The record" or text.strip()
    ]
    if settings_of(root).has_a_team:
        texts = [plain_text(text) for heading, text in account.answers if heading != "The record"]
        count = f"{sum(map(bool, texts))} of {max(len(texts), QUESTIONS)} answered"
        account.answered = [CheckOutcome("Questions", Status.MEASURED, count)]


def _read_history(account: Account, root: Path) -> None:
    if not (commit := head(root)):
        raise DojoError("There is no git history.")
    account.commit = f"Commit {commit[:7]}"
    if has_changes(root):
        account.commit += ", with uncommitted changes"
    if not settings_of(root).has_a_team:  # its commits built the kata, and are no session of a team
        account.headline = "A way of working"
        return
    if has_more_than_git(account.written_record, root):
        raise DojoError("The git history in this folder does not have these turns.")
    record = read_record(root)
    account.record = record
    account.written_record = ""
    account.headline = record.headline
    account.remarks = [*_unrecorded_runs(root), *record.remarks]
    account.changes = changes_of(record.commits, root)


def _unrecorded_runs(root: Path) -> list[str]:
    rotation = read_rotation(root)
    if runs := lights_of(runs_of_this_turn(rotation, root), rotation, root):
        count = plural(len(runs), "test run is", "test runs are")
        return [f"There is work that is in no turn: {count} not shown until the next make turn."]
    return []
