"""What can be counted about how the answer reads: its files, its functions and ruff's findings."""

import ast
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from dojo.judge.finding import Finding, Source, Status, passed_if
from dojo.judge.solution import defines_wordle, files_of, is_among, read_settings
from dojo.support.files import read_text
from dojo.support.kit import BESIDE_A_SCORER, KIT, PACKAGE
from dojo.support.terminal import plural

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
    lengths: dict[str, int] = {}
    for file in sorted(files, key=lambda f: (not defines_wordle(f), f.name != "picker.py")):
        text = read_text(file)
        with suppress(SyntaxError, ValueError):  # a file that does not parse is shown
            functions = functions_in(text)
            if not functions and file in (PACKAGE / "__init__.py", *BESIDE_A_SCORER):
                continue
            lengths |= {name: len(lines) for name, lines in functions.items()}
        sources[file] = Source(file.as_posix().removeprefix(f"{PACKAGE.as_posix()}/"), text)
    if not sources:
        return Finding("Code", summary="there is none"), Finding("ruff")

    summary = plural(len(sources), "file")
    if lengths:
        longest = max(lengths, key=lambda name: lengths[name])
        summary += f"; the longest function is {longest}, with {plural(lengths[longest], 'line')}"
    remarks = []
    if settings.other_code:
        remarks.append(f"Its settings leave out {', '.join(settings.other_code)}.")
    code = Finding("Code", Status.MEASURED, summary, {}, list(sources.values()), remarks)
    return code, _ruff(list(sources))


def functions_in(code: str | bytes) -> dict[str, range]:
    """Return the lines of each function, by a name such as Wordle.check."""
    functions = {}

    def visit(node: ast.AST, owner: str) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
                functions[owner + child.name] = range(child.lineno, (child.end_lineno or 0) + 1)
            elif isinstance(child, ast.ClassDef):
                visit(child, f"{owner}{child.name}.")
            else:
                visit(child, owner)

    visit(ast.parse(code), "")
    return functions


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
