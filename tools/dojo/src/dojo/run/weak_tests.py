"""Warn about tests that check nothing, although pytest passes."""

import ast
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.ruff import run_ruff
from dojo.support.team_files import files_of, is_test_file, syntax_tree

Function = ast.FunctionDef | ast.AsyncFunctionDef

ADVICE_BY_RULE = {
    "B015": "This comparison checks nothing. Write assert in front of it.",
    "F811": "This name is defined twice, and only the second counts. Rename or remove one.",
}
RETURNS_A_VALUE = "pytest-bdd ignores what a Then step returns. Write assert in place of return."
IMPORTS_FROM_SRC = "Import from wordle_kata, not from src.wordle_kata."
NEVER_RUNS = (
    "pytest does not run {}. It runs a function named test_* in a file tests/test_*.py, and a"
    " method of that name in a class named Test*."
)
WHOLE_FILE = ""  # in the place of a test's name, for a file that is skipped or does not import
NAME_OF_A_TEST = re.compile("test[_A-Z]")
CALLED_BY_PYTEST = re.compile("(?i)pytest_|setup|teardown|__")  # the start of such a name
DECORATORS_OF_NO_TEST = {"given", "when", "then", "step", "fixture"}
SRC_IMPORT = re.compile(rb"\s*(from|import) src\.wordle_kata\b")


def warnings_about_tests(collected: set[tuple[Path, str]]) -> list[str]:
    files = teams_python_files()
    return [
        *checks_of_nothing(files),
        *_tests_that_never_run(files, collected),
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
        f"{file.as_posix()}:{line}  {RETURNS_A_VALUE}"
        for function in _functions_in(file.read_bytes())
        if _is_a_check(function)
        for line in _lines_that_return_a_value(function)
    ]


def _is_a_check(function: Function) -> bool:
    """Return whether it is a Then step. With a target_fixture, its value is of use."""
    words = _words_of_decorators(function)
    return "then" in words and "target_fixture" not in words


def _lines_that_return_a_value(node: ast.AST) -> Iterator[int]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return) and ast.unparse(child) not in ("return", "return None"):
            yield child.lineno
        elif not isinstance(child, Function):  # a helper inside the step may return a value
            yield from _lines_that_return_a_value(child)


def _tests_that_never_run(files: list[Path], collected: set[tuple[Path, str]]) -> list[str]:
    codes = {file: file.read_bytes() for file in files}
    return [
        f"{file.as_posix()}:{function.lineno}  {NEVER_RUNS.format(function.name)}"
        for file, code in codes.items()
        if (is_test_file(file) or b"def test" in code) and (file, WHOLE_FILE) not in collected
        for function in _functions_in(code)
        if (file, function.name) not in collected and _is_a_test(function, file)
        if not _is_a_helper(function.name, code, b"\n".join(codes.values()))
    ]


def _is_a_helper(name: str, own_code: bytes, all_code: bytes) -> bool:
    """Return whether its own file uses it, or any file calls or imports it."""
    nodes = ast.walk(syntax_tree(own_code))
    is_used = any(name in (getattr(node, "id", ""), getattr(node, "attr", "")) for node in nodes)
    return is_used or bool(
        re.search(rf"(?<!def )\b{name}\(|import .*\b{name}\b".encode(), all_code)
    )


def _is_a_test(function: Function, file: Path) -> bool:
    """Return whether it has the name of a test, or asserts something among the tests."""
    if _words_of_decorators(function) & DECORATORS_OF_NO_TEST:
        return False
    if NAME_OF_A_TEST.match(function.name):
        return True
    asserts = is_test_file(file) and re.search(r"\bassert|\braises\(", ast.unparse(function))
    return bool(asserts) and not CALLED_BY_PYTEST.match(function.name)


@cache  # parsing takes time on every run
def _functions_in(code: bytes) -> list[Function]:
    return [node for node in ast.walk(syntax_tree(code)) if isinstance(node, Function)]


def _words_of_decorators(function: Function) -> set[str]:
    """Return each name and keyword in them, such as `then` and `target_fixture`."""
    nodes = [node for decorator in function.decorator_list for node in ast.walk(decorator)]
    return {getattr(node, field, "") for node in nodes for field in ("id", "attr", "arg")}


def _imports_from_src(files: list[Path]) -> list[str]:
    return [
        f"{file.as_posix()}:{number}  {IMPORTS_FROM_SRC}"
        for file in files
        for number, line in enumerate(file.read_bytes().splitlines(), start=1)
        if SRC_IMPORT.match(line)
    ]
