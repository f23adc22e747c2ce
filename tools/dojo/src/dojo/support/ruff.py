"""Run ruff on some files, and read what it finds."""

import json
import subprocess
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.kit import KIT


def run_ruff(files: list[Path], *options: str) -> list[tuple[Path, int, str, str]]:
    """Return the file, the line, the rule and the message of each finding.

    ruff runs in the judge's folder, so the team's settings cannot change what it finds.
    """
    try:
        from ruff import find_ruff_bin  # type: ignore[import-untyped]
    except ImportError:
        raise DojoError("ruff is not installed. Run make lint to install it.") from None
    command = [find_ruff_bin(), "check", "--no-cache", "--output-format=json"]
    paths = [str(file.absolute()) for file in files]
    ruff = subprocess.run(
        [*command, *options, *paths], cwd=KIT, capture_output=True, encoding="utf-8"
    )
    if not ruff.stdout:
        raise DojoError(f"ruff ended with status {ruff.returncode}. {ruff.stderr}")
    return [
        (Path(found["filename"]), found["location"]["row"], found["code"], found["message"])
        for found in json.loads(ruff.stdout)
    ]
