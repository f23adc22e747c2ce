"""The marked section of docs/team-organization.md, which is all that make team writes."""

import re
from pathlib import Path

from click import ClickException

from dojo.support.files import encoding_of, read_text
from dojo.team.record import Block, Record

PAGE = Path("docs/team-organization.md")
START, END = "<!-- record:start -->", "<!-- record:end -->"


def around_the_record(text: str) -> tuple[str, str]:
    """The team's own prose, before and after the marked section."""
    if START not in text and END not in text:
        return f"{text}\n## The record\n\n", "\n"
    before, _, rest = text.partition(START)
    if text.count(START) != 1 or text.count(END) != 1 or END not in rest:
        raise ClickException(f"{PAGE} needs {START} once, and then {END} once.")
    return before, rest.partition(END)[2]


def write_record(record: Record) -> None:
    text, encoding = "# How we were organised\n", "utf-8"
    if PAGE.exists():
        read_text(PAGE)  # refuses what could not be written back unchanged
        encoding = encoding_of(PAGE)
        text = PAGE.read_bytes().decode(encoding)
    before, after = around_the_record(text)
    section = "\n\n".join([START, *map(_markdown, record.blocks()), END])
    section = section.replace("\n", "\r\n" if "\r\n" in text else "\n")
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_bytes((before + section + after).encode(encoding))


def _markdown(block: Block) -> str:
    if isinstance(block, str):
        return block
    header, *rows = (
        [re.sub(r"[][\\`*_<>|&~$]", r"\\\g<0>", cell) for cell in row] for row in block
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
