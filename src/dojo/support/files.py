"""Read the text files that people edit, however their editor saved them."""

import json
from pathlib import Path

from dojo.support.failure import DojoError


def encoding_of(path: Path) -> str:
    return json.detect_encoding(path.read_bytes())


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding_of(path))
    except OSError as error:
        raise DojoError(f"{path}:1  This file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DojoError(f"{path}:{line}  This is not UTF-8. Save the file as UTF-8.") from None
