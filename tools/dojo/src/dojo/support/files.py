"""Read the text files that people edit, and write a file completely or not at all."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from dojo.support.errors import DojoError


def encoding_of(path: Path) -> str:
    return json.detect_encoding(path.read_bytes())


def read_text(path: Path, root: Path = Path()) -> str:
    """Return the text of a file in that folder. An error names the file without the folder."""
    try:
        return (root / path).read_text(encoding_of(root / path))
    except OSError as error:
        raise DojoError(f"{path}:1  This file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DojoError(f"{path}:{line}  This is not UTF-8. Save the file as UTF-8.") from None


def write_whole(path: Path, content: bytes) -> None:
    """Write a temporary file beside it, and then rename that, so a failure changes nothing."""
    target = path.resolve()
    unfinished = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(exist_ok=True)
        unfinished.write_bytes(content)
        if target.exists():
            shutil.copymode(target, unfinished)
        unfinished.replace(target)
    except OSError as error:
        raise DojoError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
