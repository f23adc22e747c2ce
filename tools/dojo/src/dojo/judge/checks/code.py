"""What can be counted about how the answer reads: its files, and ruff's findings."""

from pathlib import Path

from dojo.judge.checks.ruff import run_ruff
from dojo.judge.finding import Finding, Source, Status, passed_if
from dojo.judge.solution import defines_wordle, files_of, is_among, is_test_file, read_settings
from dojo.support.failure import DojoError
from dojo.support.files import read_text
from dojo.support.kit import BESIDE_A_SCORER, PACKAGE
from dojo.support.terminal import plural

GIVEN_FILES = [PACKAGE / "__init__.py", *BESIDE_A_SCORER]  # they count once they hold a function


def read_code() -> tuple[Finding[Source], Finding[str]]:
    """Helper modules count too, or moving code into one would make the answer look smaller."""
    settings = read_settings(Path())
    files = [
        file
        for file in files_of(Path())
        if file.suffix == ".py"
        and file.is_relative_to(settings.code)
        and not is_among(file, settings.other_code)
        and not is_test_file(file)
    ]
    sources: dict[Path, Source] = {}
    for file in sorted(files, key=lambda f: (not defines_wordle(f), f.name != "picker.py")):
        text = read_text(file)
        if "def " in text or file not in GIVEN_FILES:
            name = file.as_posix().removeprefix(f"{PACKAGE.as_posix()}/")
            is_picker = file.name == "picker.py" and not defines_wordle(file)
            sources[file] = Source(name, text, is_picker)
    if not sources:
        return Finding("Code", Status.NOT_MEASURED, "there is none"), Finding("ruff")
    left_out = ", ".join(settings.other_code)
    remarks = [f"The settings of this project leave out {left_out}."] if left_out else []
    summary = plural(len(sources), "file")
    code = Finding("Code", Status.MEASURED, summary, {}, list(sources.values()), remarks)
    return code, _ruff(list(sources))


def _ruff(files: list[Path]) -> Finding[str]:
    """Return what ruff finds by the judge's settings, which are the same for every team."""
    try:
        violations = run_ruff(files, "--config=pyproject.toml")
    except DojoError as error:
        return Finding.stopped("ruff", error)
    found = [f"{one.file.name}:{one.line}  {one.message}" for one in violations]
    summary = plural(len(found), "finding") if found else "finds nothing"
    return Finding("ruff", passed_if(not found), summary, details=found)
