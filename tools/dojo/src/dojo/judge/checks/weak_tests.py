"""Warn about tests that check nothing, although pytest passes."""

import importlib.util
import os
import re
from pathlib import Path

from dojo.judge.checks.ruff import run_ruff
from dojo.judge.solution import files_of, is_among, is_test_file, read_settings
from dojo.support.failure import IMPORTS_FROM_SRC, DojoError

ADVICE_BY_RULE = {
    "B015": "This comparison checks nothing. Write assert in front of it.",
    "F631": "This assert is always true, because it has a tuple. Remove the parentheses.",
    "F811": "This name is used twice, so only the second definition counts. Rename one.",
}
DEFINES_A_TEST = re.compile(rb"(?m)^[ \t]*(async )?def test[_A-Z]")
SRC_IMPORT = re.compile(rb"\s*(from|import) src\.wordle_kata\b")


def warnings_about_tests(collected_files: set[Path]) -> list[str]:
    files = _teams_python_files()
    return [
        *_warnings_of_ruff([file for file in files if is_test_file(file)]),
        *_files_not_collected([file for file in files if file not in collected_files]),
        *_imports_from_src(files),
    ]


def require_plain_imports() -> None:
    """src.wordle_kata is a second copy of the code, which no known bug or mutant replaces."""
    if imports := _imports_from_src(_teams_python_files()):
        raise DojoError("\n".join(imports))


def _teams_python_files() -> list[Path]:
    settings = read_settings(Path())
    left_out = settings.other_code + settings.other_tests
    files = [file for file in files_of(Path()) if file.suffix == ".py"]
    return [file for file in files if not is_among(file, left_out)]


def _warnings_of_ruff(files: list[Path]) -> list[str]:
    if not files:
        return []
    if not importlib.util.find_spec("ruff"):
        return ["ruff is not installed, so a missing assert is not noticed. Run make lint."]
    try:
        violations = run_ruff(files, "--isolated", f"--select={','.join(ADVICE_BY_RULE)}")
    except DojoError as error:
        return [f"A missing assert is not noticed, because {error}".strip()]
    return [
        f"{Path(os.path.relpath(found.file)).as_posix()}:{found.line}  {ADVICE_BY_RULE[found.rule]}"
        for found in violations
        if found.rule in ADVICE_BY_RULE  # ruff reports syntax errors too
    ]


def _files_not_collected(files: list[Path]) -> list[str]:
    advice = "Put tests in tests/test_*.py, as functions or in a class named Test*."
    return [
        f"pytest does not run the tests in {file.as_posix()}. {advice}"
        for file in files
        if DEFINES_A_TEST.search(file.read_bytes())
    ]


def _imports_from_src(files: list[Path]) -> list[str]:
    return [
        f"{file.as_posix()}:{number}  {IMPORTS_FROM_SRC}"
        for file in files
        for number, line in enumerate(file.read_bytes().splitlines(), start=1)
        if SRC_IMPORT.match(line)
    ]
