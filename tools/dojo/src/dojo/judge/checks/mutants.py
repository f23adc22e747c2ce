"""Run mutmut, and read its verdicts. No other module uses the internals of mutmut."""

import ast
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from dojo.judge.checks.pytest_run import JUDGES_PLUGIN
from dojo.judge.checks.weak_tests import require_plain_imports
from dojo.judge.finding import Finding, Status, Survivors, passed_if
from dojo.judge.solution import copy_solution, is_among, read_settings
from dojo.support.failure import NOT_INSTALLED, DojoError
from dojo.support.kit import PACKAGE
from dojo.support.terminal import listed

# Not python -m mutmut: on Windows, its workers could not import that __main__ again.
MUTMUT = "from mutmut.__main__ import cli; cli()"
MUTANTS = Path("mutants")  # where mutmut runs the tests, and where its own commands read results

Function = ast.FunctionDef | ast.AsyncFunctionDef


def try_mutants(*, started_only: bool) -> Finding[Survivors]:
    if not importlib.util.find_spec("mutmut"):
        raise DojoError(f"mutmut cannot run. {NOT_INSTALLED}")
    require_plain_imports()
    if MUTANTS.exists():
        shutil.rmtree(MUTANTS)  # mutmut would reuse the results that it finds there
    copy_solution(Path(), MUTANTS)  # the tests may need any data file
    pytest_options = " ".join([*JUDGES_PLUGIN, "--started-only"] if started_only else JUDGES_PLUGIN)
    mutmut = subprocess.run(
        [sys.executable, "-PBXutf8", "-c", MUTMUT, "run"],
        env=os.environ | {"PYTHONBREAKPOINT": "0", "PYTEST_ADDOPTS": pytest_options},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if mutmut.returncode:  # it is 0 with survivors too
        lines = [line for line in mutmut.stdout.splitlines() if line.strip()]
        raise DojoError("\n".join(["mutmut failed. Its last lines were:", *lines[-12:]]))
    return _verdicts(started_only=started_only)


def _verdicts(*, started_only: bool) -> Finding[Survivors]:
    from mutmut.mutation.data import SourceFileMutationData
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.stats import status_by_exit_code
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    settings = read_settings(Path())
    total = 0
    without_mutants = []
    survivors: dict[tuple[str, int], Survivors] = {}
    for path in sorted(PACKAGE.rglob("[!.]*.py")):
        if is_among(path, settings.other_code):
            continue
        functions = _functions(ast.parse(path.read_bytes()))
        if started_only:
            functions = {name: node for name, node in functions.items() if _is_written(node)}
        verdicts = SourceFileMutationData(path=path)
        verdicts.load()
        mutated = set()
        for key, exit_code in verdicts.exit_code_by_key.items():
            function, owner = orig_function_and_class_names_from_key(key)
            name = f"{owner}.{function}" if owner else function
            if name not in functions:
                continue
            total += 1
            mutated.add(name)
            if (status := status_by_exit_code[exit_code]) != "killed":
                diff = get_diff_for_mutant(key, path=path)
                line, code, change = _change(diff, path, functions[name].lineno)
                group = Survivors(f"{path.as_posix()}:{line}", code, [])
                group = survivors.setdefault((path.as_posix(), line), group)
                group.changes.append(change if status == "survived" else f"{change}  ({status})")
        without_mutants += [f"{name} in {path.name}" for name in functions if name not in mutated]

    remarks = []
    if without_mutants:
        remarks.append(
            f"There are no mutants of {listed(without_mutants)}. A function gets none if it is"
            " decorated, or if it has nothing that mutmut can change."
        )
    details = [survivors[place] for place in sorted(survivors)]
    all_are_killed = total > 0 and not survivors
    status = passed_if(all_are_killed, Status.MEASURED)
    if settings.strict:
        status = passed_if(all_are_killed and not without_mutants)
    killed = total - sum(len(line.changes) for line in details)
    summary = f"{killed} of {total} killed"
    return Finding("Mutants", status, summary, details=details, remarks=remarks)


def _is_written(function: Function) -> bool:
    """Return whether it has more than the starter's docstring and raise NotImplementedError."""
    statements = [node for node in function.body if not isinstance(node, ast.Expr)]
    return list(map(ast.unparse, statements)) != ["raise NotImplementedError"]


def _functions(node: ast.AST, owner: str = "") -> dict[str, Function]:
    """Return each function, by a name such as Wordle.check."""
    functions = {}
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            functions[owner + child.name] = child
        elif isinstance(child, ast.ClassDef):
            functions |= _functions(child, f"{child.name}.")
        else:
            functions |= _functions(child, owner)
    return functions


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
