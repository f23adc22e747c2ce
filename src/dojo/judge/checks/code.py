"""What can be counted about how the answer reads: its files, and ruff's findings."""

import json
import subprocess
import sys
from pathlib import Path

from dojo.judge.finding import Finding, Source, Status, passed_if
from dojo.judge.solution import defines_wordle, files_of, is_among, read_settings
from dojo.support.files import read_text
from dojo.support.kit import BESIDE_A_SCORER, KIT, PACKAGE
from dojo.support.terminal import plural

GIVEN_FILES = [PACKAGE / "__init__.py", *BESIDE_A_SCORER]  # they count once they hold a function
TEST_FILES = ["test_*.py", "*_test.py", "conftest.py", "tests/*.py"]


def read_code() -> tuple[Finding[Source], Finding[str]]:
    """Helper modules count too, or moving code into one would make the answer look smaller."""
    settings = read_settings(Path())
    files = [
        file
        for file in files_of(Path())
        if file.suffix == ".py"
        and file.is_relative_to(settings.code)
        and not is_among(file, settings.other_code)
        and not any(map(file.match, TEST_FILES))
    ]
    sources: dict[Path, Source] = {}
    for file in sorted(files, key=lambda f: (not defines_wordle(f), f.name != "picker.py")):
        text = read_text(file)
        if "def " in text or file not in GIVEN_FILES:
            sources[file] = Source(file.as_posix().removeprefix(f"{PACKAGE.as_posix()}/"), text)
    if not sources:
        return Finding("Code", summary="there is none"), Finding("ruff")
    left_out = ", ".join(settings.other_code)
    remarks = [f"Its settings leave out {left_out}."] if left_out else []
    summary = plural(len(sources), "file")
    code = Finding("Code", Status.MEASURED, summary, {}, list(sources.values()), remarks)
    return code, _ruff(list(sources))


def _ruff(files: list[Path]) -> Finding[str]:
    """Return what ruff finds by the judge's settings, which are the same for every team."""
    options = ["--no-cache", "--output-format=json", "--config=pyproject.toml"]
    command = [sys.executable, "-I", "-m", "ruff", "check", *options]
    paths = [str(file.resolve()) for file in files]
    # It runs in the folder of its settings, as it would expand a $ in their path.
    ruff = subprocess.run(command + paths, cwd=KIT, capture_output=True, encoding="utf-8")
    if not ruff.stdout:
        return Finding.stopped("ruff", f"ruff ended with status {ruff.returncode}. {ruff.stderr}")
    found = [
        f"{Path(one['filename']).name}:{one['location']['row']}  {one['message']}"
        for one in json.loads(ruff.stdout)
    ]
    summary = plural(len(found), "finding") if found else "finds nothing"
    return Finding("ruff", passed_if(not found), summary, details=found)
