"""make team: print the record, and write it into its section of docs/team-organization.md."""

import re
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import encoding_of, read_text, write_whole
from dojo.support.git import current_branch, git, head, is_repository
from dojo.team.own_text import CLOCK, own_text
from dojo.team.record import Record
from dojo.team.record_text import as_markdown, as_text
from dojo.team.roster import read_roster
from dojo.team.storyteller import read_record

DOCUMENT = Path("docs/team-organization.md")
START = "<!-- record:start -->"
END = "<!-- record:end -->"


def has_more_than_git(written_record: str, root: Path = Path()) -> bool:
    """Return whether it holds turns or commits that the history no longer has."""
    dates = ["--format=%ad", "--date=format:%Y-%m-%d %H:%M %z", "--no-show-signature"]
    known = git("log", *dates, root=root).split("\n") if head(root) else []
    rows = (re.match(rf"\|.*?({CLOCK})", line) for line in written_record.split("\n"))
    return any(row and row[1] not in known for row in rows)


def team() -> bool:
    if not is_repository():
        raise DojoError(f"This folder has no git history, so {DOCUMENT} is not changed.")
    record = read_record()
    print(as_text(record), flush=True)
    if read_roster().crew_on(current_branch()):
        print(f"\nOn a crew's branch, {DOCUMENT} is not changed.")
        print("Run make team again after the merge.")
    else:
        write_record(record)
    return True


def write_record(record: Record) -> None:
    text = "# How we were organised\n"
    encoding = "utf-8"
    if DOCUMENT.exists():
        read_text(DOCUMENT)  # refuses what could not be written back unchanged
        encoding = encoding_of(DOCUMENT)
        text = DOCUMENT.read_bytes().decode(encoding)
    before, written, after = around_the_record(text)
    if has_more_than_git(written):
        raise DojoError(
            f"{DOCUMENT} is not changed, because it lists commits that git does not have here."
            " To replace that list, first delete its tables."
        )
    markdown = as_markdown(record)
    log = ["log", "--all", "--reflog", "--no-show-signature"]  # with each turn as before REDO=yes
    subjects = git(*log, "--format=%s").split("\n")
    kept = own_text(written, subjects, facts=markdown + git(*log, "--format=%an %ae %B"))
    section = "\n\n".join(filter(None, [START, markdown, END, kept]))
    section = section.replace("\n", "\r\n" if "\r\n" in text else "\n")
    write_whole(DOCUMENT, (before + section + after).encode(encoding))
    print(f"\nWritten to {DOCUMENT}.")
    if kept:
        print(f"The text that make team did not write is now below {END}")


def around_the_record(text: str) -> tuple[str, str, str]:
    """Return the text before the record, the record, and the text after it."""
    if START not in text and END not in text:
        return f"{text}\n## The record\n\n", "", "\n"
    before, _, rest = text.partition(START)
    if text.count(START) != 1 or text.count(END) != 1 or END not in rest:
        raise DojoError(f"{DOCUMENT} needs {START} once, and then {END} once.")
    record, _, after = rest.partition(END)
    return before, record, after
