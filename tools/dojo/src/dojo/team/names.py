"""What may be a name. make kata and make turn commit nothing else, because it may be private."""

import re
from pathlib import Path
from unicodedata import category

from dojo.support.errors import DojoError
from dojo.team.roster import COMMENT, CREW, MINUTES, QUOTED, without_the_address
from dojo.team.spreadsheet import has_only_titles

LETTER = "a"  # it stands for every letter and every mark, of any script
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}·・"
QUOTES = "'\"`\u00b4\u2018-\u201f«»"  # apostrophes too
HYPHEN = f"(?<={LETTER})[-\u2010\u2011](?={LETTER})"
SPACE = " (?!  )"  # three spaces in a row start a further column
NAME = re.compile(rf"(?:[{LETTER}{JOINERS}{QUOTES}._\d]|{HYPHEN}|{SPACE})*")
MOST_DIGITS = 2

ADDRESS = re.compile(r"(?<![\w.%+'&=-])[\w.%+'&=-]+@[\w.-]+")
ADDRESS_FIRST = re.compile(rf'^\s*"?{ADDRESS.pattern}"?[,;\t](?=[^@]*$)')  # as below Email,Name
AROUND_AN_ADDRESS = " \t,;>)\"'"
AS_IN_A_MAIL = re.compile(r"[^\s,]+,\s?[^\s,]+")  # One, Ann <ann@example.com>
IN_WORDS = {" ": "three spaces in a row", "\t": "a tab", "\n": "a line end"}
REMEDY = "Write one person on each line, and nothing else beside the name and its address."


def require_only_names(lines: list[str], path: Path, remedy: str = REMEDY) -> None:
    """A line may also hold an address, a crew, the minutes, a comment or a header."""
    for number, typed in enumerate(lines, start=1):
        line = COMMENT.sub("", typed).strip()
        if not (is_a_setting(line) or has_only_titles(line)) and (fault := _fault_of(line)):
            raise DojoError(
                f"{path}:{number}  This line has {fault}, so a part of it may be private. {remedy}"
            )


def is_a_setting(line: str) -> bool:
    """Return whether the line starts a crew, or sets the minutes."""
    return bool(CREW.fullmatch(line) or MINUTES.fullmatch(line))


def _fault_of(line: str) -> str:
    """Return the first thing that is neither a part of the name nor its address, or ""."""
    if "".join(ADDRESS.split(line, maxsplit=1)[1:]).strip(AROUND_AN_ADDRESS):
        return "text after the address"
    if line.count('"') % 2:
        return "a quote that is not closed"
    name = without_the_address(line, ADDRESS)
    is_as_in_a_mail = AS_IN_A_MAIL.fullmatch(name) and re.search("<.+@", line)
    if is_as_in_a_mail or (QUOTED.fullmatch(name) and "@" in line):
        name = name.replace(",", ".", 1)
    plain = "".join(map(_plain, name))
    if rest := NAME.sub("", plain, count=1):
        return IN_WORDS.get(rest[0], repr(rest[0]))
    return "three digits" if sum(map(str.isdigit, name)) > MOST_DIGITS else ""


def _plain(character: str) -> str:
    kind = category(character)
    return LETTER if kind[0] in "LM" else " " if kind == "Zs" else character
