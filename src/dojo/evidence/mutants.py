"""Run mutmut and read its verdicts. It is the one module that reaches into mutmut's internals."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code
from mutmut.utils.file_utils import walk_mutatable_files
from mutmut.utils.format_utils import orig_function_and_class_names_from_key

from dojo.evidence.functions import Function, functions_in
from dojo.evidence.mutation import Mutation, Survivor
from dojo.support.errors import DojoError
from dojo.support.kit import PACKAGE


def run_mutmut() -> Mutation:
    mutmut = subprocess.run(
        [sys.executable, "-PBXutf8", "-m", "mutmut", "run"],
        env=os.environ | {"PYTHONBREAKPOINT": "0"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    mutation, chosen = Mutation(), set(walk_mutatable_files())
    for path in sorted(PACKAGE.rglob("[!.]*.py")):
        total_before = mutation.total
        if path in chosen:
            _read_verdicts(path, mutation)
        if mutation.total == total_before:
            mutation.files_left_out.append(path.relative_to(PACKAGE).as_posix())
    # Its exit status says only whether it ran, and with no mutants it does not.
    if mutmut.returncode and (mutation.total or not Path("mutants", PACKAGE).exists()):
        last_lines = (mutmut.stdout + mutmut.stderr).splitlines()[-15:]
        raise DojoError("\n".join(["mutmut could not run:", *last_lines]))
    return mutation


def _read_verdicts(path: Path, mutation: Mutation) -> None:
    verdicts = SourceFileMutationData(path=path)
    verdicts.load()
    functions = {f.name: f for f in functions_in(ast.parse(path.read_bytes()))}
    mutated, survivors = set(), []
    for key, exit_code in verdicts.exit_code_by_key.items():
        name = ".".join(filter(None, reversed(orig_function_and_class_names_from_key(key))))
        mutated.add(name)
        if (status := status_by_exit_code[exit_code]) != "killed":
            diff = get_diff_for_mutant(key, path=path)
            survivors.append(_survivor(status, diff, path, functions[name]))
    mutation.total += len(verdicts.exit_code_by_key)
    mutation.survivors += [survivor for _, survivor in sorted(survivors, key=lambda s: s[0])]
    mutation.functions_left_out += [f"{path.name}'s {n}" for n in functions if n not in mutated]


def _survivor(status: str, diff: str, path: Path, function: Function) -> tuple[int, Survivor]:
    """With the line that it changes. The diff counts from the function's start, or a comment's."""
    _, _, hunk, *body = diff.split("\n")
    first = next(place for place, line in enumerate(body) if line.startswith(("-", "+")))
    code = body[first][1:].strip()
    about = function.first_line + int(re.findall(r"\d+", hunk)[0]) - 1 + first
    lines = enumerate(path.read_text("utf-8").split("\n"), start=1)
    alike = [number for number, line in lines if line.strip() == code]
    number = min(alike, key=lambda other: abs(other - about), default=about)
    change = " ".join(line[1:].strip() for line in body if line.startswith("+")) or "(left out)"
    return number, Survivor(status, f"{path.as_posix()}:{number}", code, change)
