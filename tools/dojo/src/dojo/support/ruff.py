"""Run ruff on some files, and read what it finds."""

import json
import subprocess
import sys
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.kit import KIT

RUFF = Path(sys.executable).with_name("ruff")  # both are in .venv


def run_ruff(files: list[Path], *options: str) -> list[tuple[Path, int, str, str]]:
    """Return the file, the line, the rule and the message of each finding.

    ruff runs in the judge's folder, so the team's settings cannot change what it finds.
    """
    command = [str(RUFF), "check", "--no-cache", "--output-format=json", *options]
    paths = [str(file.absolute()) for file in files]
    try:
        ruff = subprocess.run([*command, *paths], cwd=KIT, capture_output=True, encoding="utf-8")
    except OSError:  # it is missing, or its install was interrupted
        raise DojoError("ruff is not installed. Run make lint to install it.") from None
    if not ruff.stdout:
        raise DojoError(f"ruff ended with status {ruff.returncode}. {ruff.stderr}")
    return [
        (Path(found["filename"]), found["location"]["row"], found["code"], found["message"])
        for found in json.loads(ruff.stdout)
    ]
