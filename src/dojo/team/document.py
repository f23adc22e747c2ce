"""docs/team-organization.md: the team's answers, and the section that make team writes."""

import re
from dataclasses import dataclass
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import encoding_of, read_text
from dojo.team.git import current_branch, git, head, is_repository
from dojo.team.record import Block, Record, read_record
from dojo.team.roster import read_roster

DOCUMENT = Path("docs/team-organization.md")
START, END = "<!-- record:start -->", "<!-- record:end -->"
CLOCK = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d [-+]\d{4}")
PROMPT = re.compile(r"[*_]([^*_]*?)\s*Write\s+your\s+answer\s+here\.[*_]")
QUESTIONS_ASKED = 4


@dataclass(frozen=True)
class Question:
    heading: str
    prompt: str
    answer: str


@dataclass(frozen=True)
class Document:
    opening: str  # what stands above the first question, without the title
    questions: list[Question]
    written_record: str

    @property
    def answered(self) -> str:
        """A question that was deleted is still unanswered."""
        count = sum(bool(question.answer) for question in self.questions)
        return f"{count} of {max(len(self.questions), QUESTIONS_ASKED)} answered"

    @property
    def cold_reading(self) -> str:
        asked = (q for q in self.questions if re.search(r"(?i)\bcold\b", q.heading))
        return next((question.answer for question in asked), "")


def read_document(root: Path = Path()) -> Document:
    before, record, after = _around_the_record(read_text(root / DOCUMENT))
    opening, *sections = re.split(r"(?m)^##[^\S\n]+(.*)", f"{before}\n{after}")
    questions = [
        Question(heading, "".join(PROMPT.findall(text)[:1]), PROMPT.sub("", text).strip())
        for heading, text in zip(sections[::2], sections[1::2])
        if heading.strip() != "The record" or text.strip()
    ]
    return Document(re.sub(r"\A\s*# .*", "", opening).strip(), questions, record.strip())


def outlasts_git(written_record: str, root: Path = Path()) -> bool:
    """Whether it holds turns or commits that the history no longer has."""
    dates = ["--format=%ad", "--date=format:%Y-%m-%d %H:%M %z", "--no-show-signature"]
    known = git("log", *dates, root=root).split("\n") if head(root) else []
    rows = (CLOCK.search(line) for line in written_record.split("\n"))
    return any(row and row[0] not in known for row in rows)


def team() -> bool:
    if not is_repository():
        raise DojoError(f"This folder has no git history, so the record in {DOCUMENT} stays.")
    record = read_record()
    print(record, flush=True)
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
    before, written, after = _around_the_record(text)
    if outlasts_git(written):
        raise DojoError(
            f"The record in {DOCUMENT} holds work that git does not have here, so it stays."
            " To replace it, first delete its tables."
        )
    section = "\n\n".join([START, *map(_markdown, record.blocks()), END])
    section = section.replace("\n", "\r\n" if "\r\n" in text else "\n")
    DOCUMENT.parent.mkdir(exist_ok=True)
    DOCUMENT.write_bytes((before + section + after).encode(encoding))


def _around_the_record(text: str) -> tuple[str, str, str]:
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
