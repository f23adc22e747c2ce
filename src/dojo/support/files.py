"""Read the text files that people edit, however their editor saved them."""

import codecs
from pathlib import Path

from click import ClickException


class UnreadableError(ClickException):
    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}  {cause}")
        self.line = line
        self.cause = cause


def encoding_of(path: Path) -> str:
    """UTF-8, unless a byte-order mark says otherwise."""
    start = path.read_bytes()[:3]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if start == codecs.BOM_UTF8 else "utf-8"


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding_of(path), errors="replace")
    except OSError as error:
        raise UnreadableError(path, 1, f"This file cannot be read: {error.strerror}.") from None
    for number, line in enumerate(text.split("\n"), start=1):
        if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
            raise UnreadableError(path, number, "This is not UTF-8 text. Save the file as UTF-8.")
    return text
