"""make team: print the record, and write it into its section of docs/team-organization.md."""

import hashlib
import re
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import encoding_of, read_text, write_whole
from dojo.support.git import current_branch, git, head, is_repository
from dojo.support.terminal import without_colours
from dojo.team.record_text import as_text
from dojo.team.roster import read_roster
from dojo.team.storyteller import read_record

DOCUMENT = Path("docs/team-organization.md")
START = "<!-- record:start -->"
END = "<!-- record:end -->"
CODE_BLOCK = r"\s*(?P<fence>```+)text\s.*?(?P=fence)"
# A note in the code block may contain the end mark.
UP_TO_THE_END = re.compile(rf"(?s)(?P<section>({CODE_BLOCK})?.*?){END}")
CHECKSUM = re.compile(r"<!--\s*record:checksum\s*(\w+)\s*-->\s*\Z")
PLACEHOLDERS = [
    "`make team` writes the list of your turns here.",
    "`make team` writes the record here, from git.",  # in the starters of earlier releases
]
CLOCK = r"\d{4}-\d\d-\d\d \d\d:\d\d [-+]\d{4}"  # 2026-02-02 10:00 +0100
# The time of a commit starts a line of the drawing. Earlier releases wrote it into a table.
TIME_OF_A_COMMIT = re.compile(rf"(?m)^[ \t]*(?:\|.*?)?({CLOCK})")


def team() -> bool:
    if not is_repository():
        raise DojoError(f"This folder has no git history, so {DOCUMENT} is not changed.")
    drawing = as_text(read_record())
    print(drawing, end="\n\n", flush=True)
    if read_roster().crew_on(current_branch()):
        print(f"On a crew's branch, {DOCUMENT} is not changed.")
        print("Run make team again after the merge.")
    else:
        _write_record(without_colours(drawing))
        print(f"Written to {DOCUMENT}.")
    return True


def _write_record(drawing: str) -> None:
    text = "# How we were organised\n"
    encoding = "utf-8"
    if DOCUMENT.exists():
        read_text(DOCUMENT)  # refuses what could not be written back unchanged
        encoding = encoding_of(DOCUMENT)
        text = DOCUMENT.read_bytes().decode(encoding)
    before, old_section, after = around_the_record(text)
    _require_that_nothing_gets_lost(old_section)
    record = _code_block(drawing)
    checksum = f"<!-- record:checksum {_checksum_of(record)} -->"
    section = "\n\n".join([START, record, checksum, END])
    section = section.replace("\n", "\r\n" if "\r\n" in text else "\n")
    write_whole(DOCUMENT, (before + section + after).encode(encoding))


def _require_that_nothing_gets_lost(section: str) -> None:
    record = record_in(section)
    if has_more_than_git(record):
        raise DojoError(
            f"{DOCUMENT} is not changed, because it lists commits that git does not have here."
            f" To keep that list, move it below {END}. Otherwise delete it. Then run make team"
            " again."
        )
    stated = CHECKSUM.search(section)
    if record and not (stated and stated[1] == _checksum_of(record)):
        raise DojoError(
            f"{DOCUMENT} is not changed, because the text between {START} and {END} may be yours."
            " Move your own text below the end mark, delete the rest between the marks, and run"
            " make team again."
        )


def around_the_record(text: str) -> tuple[str, str, str]:
    """Return the text before the two marks, the section between them, and the text after them."""
    if START not in text and END not in text:
        return f"{text}\n## The record\n\n", "", "\n"
    before, _, rest = text.partition(START)
    if found := UP_TO_THE_END.match(rest):
        return before, found["section"], rest[found.end() :]
    raise DojoError(f"{DOCUMENT} needs {START}, and then {END}.")


def record_in(section: str) -> str:
    """Return the section without its checksum. For a starter's placeholder, return ""."""
    record = CHECKSUM.sub("", section).strip()
    return "" if " ".join(record.split()) in PLACEHOLDERS else record


def has_more_than_git(written_record: str, root: Path = Path()) -> bool:
    """Return whether it holds turns or commits that the history no longer has."""
    # A subject may contain a time too, and the drawing may wrap it to the start of a line.
    times_and_subjects = ["--format=%ad %s", "--date=format:%Y-%m-%d %H:%M %z"]
    log = git("log", *times_and_subjects, "--no-show-signature", root=root) if head(root) else ""
    return not set(TIME_OF_A_COMMIT.findall(written_record)) <= set(re.findall(CLOCK, log))


def _code_block(text: str) -> str:
    """Its fence is longer than any row of backticks in the text, so that no note can end it."""
    fence = "```"
    while fence in text:
        fence += "`"
    return f"{fence}text\n{text}\n{fence}"


def _checksum_of(record: str) -> str:
    """White space does not count, because editors and git change it."""
    return hashlib.sha256("".join(record.split()).encode()).hexdigest()[:10]
