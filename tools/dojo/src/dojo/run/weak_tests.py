"""Warn about tests that check nothing, although pytest passes."""

import ast
import os
import re
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.ruff import run_ruff
from dojo.support.team_files import files_of, is_test_file

ADVICE_BY_RULE = {
    "B015": "This comparison checks nothing. Write assert in front of it.",
    "F631": "This assert is always true, because it has a tuple. Remove the parentheses.",
    "F811": "This name is defined twice, and only the second counts. Rename or remove one.",
}
RETURNS_A_VALUE = "To return a value checks nothing. Write assert, not return."
IMPORTS_FROM_SRC = "Import from wordle_kata, not from src.wordle_kata."
DEFINES_A_TEST = re.compile(rb"(?m)^[ \t]*(async )?def test[_A-Z]")
SRC_IMPORT = re.compile(rb"\s*(from|import) src\.wordle_kata\b")


def warnings_about_tests(collected_files: set[Path]) -> list[str]:
    files = teams_python_files()
    return [
        *checks_of_nothing(files),
        *_files_not_collected([file for file in files if file not in collected_files]),
        *_imports_from_src(files),
    ]


def checks_of_nothing(python_files: list[Path]) -> list[str]:
    """Return a warning for each test or step that passes whatever the code does."""
    files = [file for file in python_files if is_test_file(file)]
    returning = [warning for file in files for warning in _checks_that_return(file)]
    return _warnings_of_ruff(files) + returning


def require_plain_imports() -> None:
    """src.wordle_kata is a second copy of the code, which no known bug or mutant replaces."""
    if imports := _imports_from_src(teams_python_files()):
        raise DojoError("\n".join(imports))


def teams_python_files() -> list[Path]:
    return [file for file in files_of(Path()) if file.suffix == ".py"]


def _warnings_of_ruff(files: list[Path]) -> list[str]:
    if not files:
        return []
    try:
        violations = run_ruff(files, "--isolated", f"--select={','.join(ADVICE_BY_RULE)}")
    except DojoError as error:
        return [f"A missing assert is not noticed, because {error}".strip()]
    return [
        f"{Path(os.path.relpath(file)).as_posix()}:{line}  {ADVICE_BY_RULE[rule]}"
        for file, line, rule, _ in violations
        if rule in ADVICE_BY_RULE  # ruff reports syntax errors too
    ]


def _checks_that_return(file: Path) -> list[str]:
    """A test or a Then step that returns a value passes, whatever the value is."""
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return []  # pytest says so, if it needs the file
    return [
        f"{file.as_posix()}:{function.body[-1].lineno}  {RETURNS_A_VALUE}"
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef) and _is_a_check(function)
        if isinstance(function.body[-1], ast.Return) and function.body[-1].value
    ]


def _is_a_check(function: ast.FunctionDef) -> bool:
    """Return whether it is a test or a Then step. With a target_fixture, a value is of use."""
    decorators = " ".join(map(ast.unparse, function.decorator_list))
    is_a_then = bool(re.search(r"\bthen\(", decorators))
    return (is_a_then or function.name.startswith("test")) and "fixture" not in decorators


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
