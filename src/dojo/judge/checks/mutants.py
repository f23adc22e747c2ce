"""Run mutmut on a copy, and read its verdicts. No other module uses mutmut's internals."""

import ast
import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import gettempdir

from dojo.judge.finding import Finding, Status, Survivors, passed_if
from dojo.judge.solution import copy_solution, is_among, read_settings
from dojo.support.failure import NOT_INSTALLED, DojoError
from dojo.support.kit import PACKAGE
from dojo.support.terminal import listed

# Not python -m mutmut: on Windows, its workers could not import that __main__ again.
MUTMUT = "from mutmut.__main__ import cli; cli()"


def try_mutants() -> Finding[Survivors]:
    if not importlib.util.find_spec("mutmut"):
        raise DojoError(f"mutmut is not installed. {NOT_INSTALLED}")
    os.chdir(copy_solution(Path(), Path(gettempdir(), "solution")))
    copy_solution(Path(), Path("mutants"))  # the tests run there, and may need any file
    mutmut = subprocess.run(
        [sys.executable, "-PBXutf8", "-c", MUTMUT, "run"],
        env=os.environ | {"PYTHONBREAKPOINT": "0"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if mutmut.returncode:  # it is 0 with survivors too
        lines = [line for line in mutmut.stdout.splitlines() if line.strip()]
        raise DojoError("\n".join(["mutmut failed. Its last lines were:", *lines[-12:]]))
    return _verdicts()


def _verdicts() -> Finding[Survivors]:
    from mutmut.mutation.data import SourceFileMutationData
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.stats import status_by_exit_code
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    settings, total, left_out = read_settings(Path()), 0, []
    survivors: dict[tuple[str, int], Survivors] = {}
    for path in sorted(PACKAGE.rglob("[!.]*.py")):
        if is_among(path, settings.other_code):
            continue
        verdicts = SourceFileMutationData(path=path)
        verdicts.load()
        functions, mutated = _first_lines(ast.parse(path.read_bytes())), set()
        for key, exit_code in verdicts.exit_code_by_key.items():
            function, owner = orig_function_and_class_names_from_key(key)
            name = f"{owner}.{function}" if owner else function
            total += 1
            mutated.add(name)
            if (status := status_by_exit_code[exit_code]) != "killed":
                diff = get_diff_for_mutant(key, path=path)
                line, code, change = _change(diff, path, functions[name])
                group = Survivors(f"{path.as_posix()}:{line}", code, [])
                group = survivors.setdefault((path.as_posix(), line), group)
                group.changes.append(change if status == "survived" else f"{change}  ({status})")
        left_out += [f"{path.name}'s {name}" for name in functions if name not in mutated]

    why = "mutmut skips decorated functions, and finds nothing to change in some others"
    remarks = [f"No mutants in {listed(left_out)}: {why}."] if left_out else []
    details = [survivors[place] for place in sorted(survivors)]
    status = passed_if(total and not survivors, Status.MEASURED)
    if settings.strict:
        status = passed_if(status is Status.PASSED and not left_out)
    summary = f"{total - sum(len(line.changes) for line in details)} of {total} killed"
    return Finding("Mutants", status, summary, details=details, remarks=remarks)


def _first_lines(node: ast.AST, owner: str = "") -> dict[str, int]:
    """Return the first line of each function, by a name such as Wordle.check."""
    lines = {}
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            lines[owner + child.name] = child.lineno
        else:
            lines |= _first_lines(child, f"{child.name}." if type(child) is ast.ClassDef else owner)
    return lines


def _change(diff: str, path: Path, first_line: int) -> tuple[int, str, str]:
    """Return the number of the line that a mutant changes, its code, and what that becomes."""
    _, _, hunk, *body = diff.split("\n")
    first = next(place for place, line in enumerate(body) if line.startswith(("-", "+")))
    code = body[first][1:].strip()
    # The diff counts from the function's start, or from a comment above it.
    about = first_line + int(re.findall(r"\d+", hunk)[0]) - 1 + first
    lines = enumerate(path.read_text("utf-8").split("\n"), start=1)
    alike = [number for number, line in lines if line.strip() == code]
    number = min(alike, key=lambda other: abs(other - about), default=about)
    change = " ".join(line[1:].strip() for line in body if line.startswith("+"))
    return number, code, change or "(removed)"
