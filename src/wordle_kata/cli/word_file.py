"""Read a word file as people save them, for the command line."""

import csv
import json
import sys
from contextlib import nullcontext
from pathlib import Path

from wordle_kata.cli.word_list import entries_in
from wordle_kata.spellings import BYTE_ORDER_MARK

MAX_MEGABYTES = 100


def read_entries(file: str, encoding: str | None, length: int, remarks: list[str]) -> list[str]:
    """Return the entries of a file, or of standard input for "-". Some may not be words.

    `remarks` gets a sentence if a header is skipped.
    """
    name = "standard input" if file == "-" else repr(file)
    text = _decoded(_content(file, name), encoding, name).replace("\r\n", "\n").replace("\r", "\n")
    text = text.removeprefix(BYTE_ORDER_MARK).replace(f"\n{BYTE_ORDER_MARK}", "\n")  # joined files
    try:
        entries = [entry for entry in entries_in(text, length, remarks) if entry.strip()]
    except csv.Error as error:
        raise ValueError(
            f"Cannot split a line of {name}: {error}. Put quotes around a whole cell, or use none."
        ) from None
    except json.JSONDecodeError as error:
        raise ValueError(f"The records in {name} are not valid JSON. {error}.") from None
    except RecursionError:
        raise ValueError(f"The brackets in {name} are nested too deeply.") from None
    if not entries:
        raise ValueError(f"The list in {name} is empty, or holds only figures.")
    return entries


def _content(file: str, name: str) -> bytes:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > limit:
        raise ValueError(f"The list in {name} is larger than {MAX_MEGABYTES} MB, the limit.")
    return content


def _decoded(content: bytes, named: str | None, name: str) -> str:
    encoding = named or json.detect_encoding(content)  # UTF-8, UTF-16 or UTF-32
    try:
        return content.decode(encoding)
    except LookupError:
        raise ValueError(f"Unknown text encoding {encoding!r}.") from None
    except UnicodeError:
        # A guess would be silent and could be wrong: as Latin-1, a Greek list is garbage.
        raise ValueError(
            f"The list in {name} is not {encoding} text. Say what it is, as in --encoding latin-1."
        ) from None
