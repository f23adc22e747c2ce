"""Find the entries in the text of a word list, which is an array, or rows of cells."""

import json
import re

from wordle_kata.cli.remarks import Remark, passed_over
from wordle_kata.cli.rows import entries_of_rows
from wordle_kata.spellings import BYTE_ORDER_MARK
from wordle_kata.words import fault_of, is_word, tidy

# A *+ or ++ gives back nothing that it has matched, so a huge line is read only once.
DOUBLE_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'  # "crane" or "\u00e9cole"
SINGLE_QUOTED = r"(?<!\w)'[^'\n]*+'(?!\w)"  # 'crane', but not the apostrophes of lovin' or isn't
STRING = f"(?:{DOUBLE_QUOTED}|{SINGLE_QUOTED})"

LINE_COMMENT = r"(?:#|//).*"  # "# a bird" or "// a bird", up to the end of the line
BLOCK_COMMENT = r"/\*(?s:.*?)(?:\*/|(?P<never_closed>\Z))"  # /* a bird */, on any number of lines
STRING_OR_COMMENT = re.compile(f"(?P<string>{STRING})|{LINE_COMMENT}|{BLOCK_COMMENT}")

OPENING = r"(?:[\[{]|=\s*+\()"  # [ or {, or the ( of WORDS = (
BETWEEN = r"[\s\d.,]*+"  # the ", 0.5, " of ["crane", 0.5, "plant"]
CLOSING = r"[\]})]"  # ] or } or )
ARRAY = re.compile(f"{OPENING}(?:{BETWEEN}{STRING})++{BETWEEN}{CLOSING}")  # ["crane", "plant"]
EMPTY_ARRAY = "[]"
SEPARATOR = re.compile(r"[,;\t\n]")  # the comma of "level, []"


def entries_in(text: str, remark: Remark) -> list[str]:
    """Return the entries. Some may not be words, and `remark` is told about those."""
    text = _as_plain_text(text)
    text = _without_comments(text, remark)
    if ARRAY.search(text):
        entries = _entries_of_arrays(text, remark)
    else:
        entries = entries_of_rows(text, remark)
    _report_what_is_no_word(entries, remark)
    return entries


def _as_plain_text(text: str) -> str:
    lines = [line.removeprefix(BYTE_ORDER_MARK) for line in text.splitlines()]
    return "\n".join(lines)


def _without_comments(text: str, remark: Remark) -> str:
    def replacement(found: re.Match[str]) -> str:
        if found["never_closed"] is not None:
            remark("A comment starts with /* and has no */, so the rest of the file was not read.")
        if found["string"]:  # a # inside a string starts no comment
            return found["string"]
        return " "

    return STRING_OR_COMMENT.sub(replacement, text)


def _entries_of_arrays(text: str, remark: Remark) -> list[str]:
    arrays = ARRAY.findall(text)
    if len(arrays) > 1:
        remark(f"The file holds {len(arrays)} arrays, and all were read.")
    _report_words_outside_the_arrays(text, remark)
    strings = [string for array in arrays for string in re.findall(STRING, array)]
    entries = [_without_quotes(string) for string in strings]
    return [entry for entry in entries if entry.strip()]


def _report_words_outside_the_arrays(text: str, remark: Remark) -> None:
    pieces = SEPARATOR.split(ARRAY.sub(EMPTY_ARRAY, text))
    if words := [piece for piece in pieces if is_word(tidy(piece))]:
        remark(passed_over(words, "it stands outside the brackets"))


def _without_quotes(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:  # JSON has no single quotes
        return string[1:-1]


def _report_what_is_no_word(entries: list[str], remark: Remark) -> None:
    others = [entry for entry in entries if not is_word(tidy(entry))]
    if not others:
        return
    example = tidy(others[0])
    remark(passed_over(others, f"it {fault_of(example)}"))
    if " " in example:
        remark("Put a line end or a comma between words, not a space.")
