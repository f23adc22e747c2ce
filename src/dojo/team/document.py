"""make team: print the record, and write it into its section of docs/team-organization.md."""

import re
import sys
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill

from dojo.support.failure import DojoError
from dojo.support.files import encoding_of, read_text
from dojo.team.git import current_branch, git, head, is_repository
from dojo.team.record import Block, Record, read_record
from dojo.team.roster import read_roster

DOCUMENT = Path("docs/team-organization.md")
START, END = "<!-- record:start -->", "<!-- record:end -->"
CLOCK = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d [-+]\d{4}")


def has_more_than_git(written_record: str, root: Path = Path()) -> bool:
    """Return whether it holds turns or commits that the history no longer has."""
    dates = ["--format=%ad", "--date=format:%Y-%m-%d %H:%M %z", "--no-show-signature"]
    known = git("log", *dates, root=root).split("\n") if head(root) else []
    rows = (CLOCK.search(line) for line in written_record.split("\n"))
    return any(row and row[0] not in known for row in rows)


def team() -> bool:
    if not is_repository():
        raise DojoError(f"This folder has no git history, so the record in {DOCUMENT} stays.")
    record = read_record()
    for line in str(record).split("\n"):
        wrapped = fill(line, get_terminal_size().columns, subsequent_indent=" " * 8)
        print(wrapped if sys.stdout.isatty() else line, flush=True)
    if read_roster().crew_on(current_branch()):
        print("\nNot written on a crew's branch, where it would conflict. Do that once joined.")
    else:
        write_record(record)
        print(f"\nWritten to {DOCUMENT}.")
    return True


def write_record(record: Record) -> None:
    text, encoding = "# How we were organised\n", "utf-8"
    if DOCUMENT.exists():
        read_text(DOCUMENT)  # refuses what could not be written back unchanged
        encoding = encoding_of(DOCUMENT)
        text = DOCUMENT.read_bytes().decode(encoding)
    before, written, after = around_the_record(text)
    if has_more_than_git(written):
        raise DojoError(
            f"The record in {DOCUMENT} holds work that git does not have here, so it stays."
            " To replace it, first delete its tables."
        )
    section = "\n\n".join([START, *map(_markdown, record.blocks()), END])
    section = section.replace("\n", "\r\n" if "\r\n" in text else "\n")
    DOCUMENT.parent.mkdir(exist_ok=True)
    DOCUMENT.write_bytes((before + section + after).encode(encoding))


def around_the_record(text: str) -> tuple[str, str, str]:
    """Return the text before the record, the record, and the text after it."""
    if START not in text and END not in text:
        return f"{text}\n## The record\n\n", "", "\n"
    before, _, rest = text.partition(START)
    if text.count(START) != 1 or text.count(END) != 1 or END not in rest:
        raise DojoError(f"{DOCUMENT} needs {START} once, and then {END} once.")
    record, _, after = rest.partition(END)
    return before, record, after


def _markdown(block: Block) -> str:
    if isinstance(block, str):
        return _as_text(block)
    header, *rows = (list(map(_as_text, row)) for row in block)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _as_text(text: str) -> str:
    return re.sub(r"[][\\`*_<>|&~$#]", r"\\\g<0>", text)
