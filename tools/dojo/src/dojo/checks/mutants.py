"""Let mutmut run the examples and tests that pass, against each small change to the code."""

import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from dojo.checks.survivors import Survivors, read_survivors
from dojo.run.passing_only import NOT_PASSED
from dojo.run.run import Run
from dojo.run.weak_tests import require_plain_imports
from dojo.support.child import environment_without_pytest_settings, in_a_child
from dojo.support.errors import NOT_INSTALLED, DojoError
from dojo.support.finding import Finding
from dojo.support.team_files import copy_solution
from dojo.support.terminal import with_short_paths

MUTANTS = Path("mutants")  # where mutmut runs the tests, and where its own commands read results
# Not python -m mutmut: on Windows, its workers could not import that __main__ again.
MUTMUT = [sys.executable, "-IBXutf8", "-c", "from mutmut.__main__ import cli; cli()"]
# With these options, mutmut uses every example that passes, with or without @todo.
FOR_PYTEST = {"PYTEST_ADDOPTS": "-p dojo.run.passing_only --runxfail"}


def mutants(run: Run) -> Finding[Survivors]:
    """Take the three steps of make mutate, with mutmut's own report hidden."""
    try:
        prepare_mutants(run)
        _run_mutmut_unseen()
        return survivors()
    except DojoError as error:
        return Finding.stopped("Mutants", error)


def prepare_mutants(run: Run) -> None:
    require_plain_imports()
    if MUTANTS.exists():
        shutil.rmtree(MUTANTS)  # mutmut would reuse the results that it finds there
    copy_solution(Path(), MUTANTS)  # the tests may need any data file
    (MUTANTS / NOT_PASSED).write_text(json.dumps(sorted(run.not_passed)), "utf-8")


def start_mutmut(command: str, **streams: Any) -> subprocess.CompletedProcess[str]:
    """make mutate and make review both start mutmut here."""
    if not importlib.util.find_spec("mutmut"):
        raise DojoError(f"mutmut cannot run. {NOT_INSTALLED}")
    environment = environment_without_pytest_settings() | FOR_PYTEST
    return subprocess.run(
        [*MUTMUT, command], env=environment, encoding="utf-8", errors="replace", **streams
    )


def _run_mutmut_unseen() -> None:
    mutmut = start_mutmut(
        "run", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if mutmut.returncode:  # it is 0 with survivors too
        lines = [line for line in with_short_paths(mutmut.stdout).splitlines() if line.strip()]
        raise DojoError("\n".join(["mutmut failed. Its last lines were:", *lines[-12:]]))


def survivors() -> Finding[Survivors]:
    return in_a_child(read_survivors)
