"""Read a word file as people save them, for the command line."""

import csv
import json
import sys
from contextlib import nullcontext
from pathlib import Path

from wordle_kata.cli.word_list import entries_in

MAX_MEGABYTES = 100


class WordFileError(ValueError):
    """A word file cannot be read."""


def read_entries(file: str, encoding: str | None, remarks: list[str]) -> list[str]:
    """Return the entries of a file, or of standard input for "-". Some may not be words.

    `remarks` gets a sentence about what is skipped, and about what is ambiguous.
    """
    name = "standard input" if file == "-" else repr(file)
    content = _content(file, name)
    text = _decoded(content, encoding, name)
    try:
        entries = entries_in(text, remarks.append)
    except csv.Error as error:
        raise WordFileError(f"Cannot split a line of {name}: {error}.") from None
    if not entries:
        reasons = [f"The list in {name} is empty, or holds only figures.", *remarks]
        raise WordFileError(" ".join(reasons))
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


def _decoded(content: bytes, named: str | None, name: str) -> str:
    encoding = named or json.detect_encoding(content)  # UTF-8, UTF-16 or UTF-32
    try:
        return content.decode(encoding)
    except LookupError:
        raise WordFileError(f"Unknown text encoding {encoding!r}.") from None
    except UnicodeError:
        # A guess would be silent and could be wrong: as Latin-1, a Greek list is garbage.
        raise WordFileError(
            f"The list in {name} is not {encoding} text. Say what it is, as in --encoding latin-1."
        ) from None
