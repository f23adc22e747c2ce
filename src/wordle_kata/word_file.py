"""Read a word file as people save them, for the command line."""

import codecs
import json
import re
import sys
from contextlib import nullcontext
from pathlib import Path

MAX_MEGABYTES = 100
# UTF-32 comes first, because its mark starts like UTF-16's.
ENCODING_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
PADDING = " \t\"',;"
WORD_WITH_FIGURES = re.compile(r"""[^\s,;]+[\s,;"']++[-+.]?\d[-+\d\s.,;"'%eE]*+""")


class WordFileError(ValueError):
    """A word file cannot be read."""


def read_entries(file: str, encoding: str | None) -> list[str]:
    """The entries of a file, or of standard input for "-". Not all of them need be words."""
    name = "standard input" if file == "-" else repr(file)
    text = _decoded(_content(file, name), encoding, name)
    text = "\n".join("" if line.lstrip().startswith("#") else line for line in text.splitlines())
    is_json = text.lstrip().startswith(("[", "{"))
    entries = _json_entries(text, name) if is_json else _line_entries(text)
    if not entries:
        raise WordFileError(f"The list in {name} is empty.")
    return entries


def _content(file: str, name: str) -> bytes:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise WordFileError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > limit:
        raise WordFileError(f"The list in {name} is larger than {MAX_MEGABYTES} MB, the limit.")
    return content


def _decoded(content: bytes, encoding: str | None, name: str) -> str:
    marked = (known for mark, known in ENCODING_BY_MARK.items() if content.startswith(mark))
    encoding = next(marked, encoding or "utf-8")
    try:
        if "\0" in content.decode(encoding, errors="replace"):
            raise WordFileError(
                f"The content of {name} is binary. If it is UTF-16 text, add --encoding utf-16."
            )
        return content.decode(encoding)
    except LookupError:
        raise WordFileError(f"Unknown text encoding {encoding!r}.") from None
    except UnicodeError:
        # A guess would be silent and could be wrong: as Latin-1, a Greek list is garbage.
        raise WordFileError(
            f"The list in {name} is not {encoding} text. Say what it is, as in --encoding latin-1."
        ) from None


def _json_entries(text: str, name: str) -> list[str]:
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordFileError(f"The list in {name} is not valid JSON: {error}.") from None
    if not isinstance(entries, list) or not all(isinstance(entry, str) for entry in entries):
        raise WordFileError(f"The JSON in {name} is no word list; expected an array of strings.")
    return entries


def _line_entries(text: str) -> list[str]:
    lines = [line for raw in text.splitlines() if (line := raw.partition("#")[0].strip(PADDING))]
    rows = [number for number, line in enumerate(lines) if WORD_WITH_FIGURES.fullmatch(line)]
    if rows and 2 * len(rows) >= len(lines):
        # A frequency list: whatever stands above the first figures is its header.
        lines = [re.split(r"[,;\t]|\s(?=[-+.]?\d)", line)[0] for line in lines[rows[0] :]]
    elif len(lines) == 1:
        lines = re.split(r"[][,;]", lines[0])
    return [entry for line in lines if (entry := line.strip(PADDING))]
