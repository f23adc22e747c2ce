"""Warn about tests that check nothing, although pytest passes."""

import ast
import os
import re
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.ruff import run_ruff
from dojo.support.team_files import files_of, is_test_file

Function = ast.FunctionDef | ast.AsyncFunctionDef

ADVICE_BY_RULE = {
    "B015": "This comparison checks nothing. Write assert in front of it.",
    "F631": "This assert is always true, because it has a tuple. Remove the parentheses.",
    "F811": "This name is defined twice, and only the second counts. Rename or remove one.",
}
RETURNS_A_VALUE = "pytest-bdd ignores what a Then step returns. Write assert in place of return."
IMPORTS_FROM_SRC = "Import from wordle_kata, not from src.wordle_kata."
NAME_OF_A_TEST = re.compile("test[_A-Z]")
STEP_DECORATORS = {"given", "when", "then", "step"}
SRC_IMPORT = re.compile(rb"\s*(from|import) src\.wordle_kata\b")


def warnings_about_tests(collected_files: set[Path]) -> list[str]:
    files = teams_python_files()
    return [
        *checks_of_nothing(files),
        *_files_not_collected([file for file in files if file not in collected_files]),
        *_imports_from_src(files),
    ]


def checks_of_nothing(python_files: list[Path]) -> list[str]:
    """Return a warning for each check that cannot fail, and that pytest does not warn about."""
    files = [file for file in python_files if is_test_file(file)]
    returning = [warning for file in files for warning in _then_steps_that_return(file)]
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


def _then_steps_that_return(file: Path) -> list[str]:
    """pytest warns about a test that returns a value, but not about a step."""
    return [
        f"{file.as_posix()}:{function.body[-1].lineno}  {RETURNS_A_VALUE}"
        for function in _functions_in(file, containing=b"then(")
        if isinstance(function.body[-1], ast.Return) and function.body[-1].value
        if _is_a_check(function)
    ]


def _is_a_check(function: Function) -> bool:
    """Return whether it is a Then step. With a target_fixture, its value is of use."""
    words = _words_of_decorators(function)
    return "then" in words and "target_fixture" not in words


def _files_not_collected(files: list[Path]) -> list[str]:
    advice = "Put tests in tests/test_*.py, as functions or in a class named Test*."
    return [
        f"pytest does not run the tests in {file.as_posix()}. {advice}"
        for file in files
        if any(map(_is_a_test, _functions_in(file, containing=b"def test")))
    ]


def _is_a_test(function: Function) -> bool:
    is_a_step = _words_of_decorators(function) & STEP_DECORATORS
    return bool(NAME_OF_A_TEST.match(function.name)) and not is_a_step


def _functions_in(file: Path, *, containing: bytes) -> list[Function]:
    """Parsing takes time on every run, so a file that lacks those bytes is not parsed."""
    source = file.read_bytes()
    try:
        tree = ast.parse(source if containing in source else "")
    except (SyntaxError, ValueError):
        return []  # pytest says so, if it needs the file
    return [node for node in ast.walk(tree) if isinstance(node, Function)]


def _words_of_decorators(function: Function) -> set[str]:
    """Return each name that is called, or is a keyword, such as `then` and `target_fixture`."""
    decorators = " ".join(map(ast.unparse, function.decorator_list))
    return set(re.findall(r"\w+(?=[(=])", decorators))


def _imports_from_src(files: list[Path]) -> list[str]:
    return [
        f"{file.as_posix()}:{number}  {IMPORTS_FROM_SRC}"
        for file in files
        for number, line in enumerate(file.read_bytes().splitlines(), start=1)
        if SRC_IMPORT.match(line)
    ]
