"""Let mutmut run the examples and tests that pass, against each small change to the code."""

import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

from dojo.checks.survivors import Survivors, read_survivors
from dojo.run.passing_only import NOT_PASSED
from dojo.run.pytest_run import PytestRun
from dojo.run.weak_tests import require_plain_imports
from dojo.support.check_outcome import CheckOutcome
from dojo.support.child import environment_without_pytest_settings, in_a_child
from dojo.support.errors import NOT_INSTALLED, DojoError
from dojo.support.failure import Failure
from dojo.support.team_files import copy_solution

MUTANTS = Path("mutants")  # where mutmut runs the tests, and where its own commands read results
# The function behind the command mutmut. On Windows, python -m mutmut cannot start its workers.
MUTMUT = [sys.executable, "-IBXutf8", "-c", "from mutmut.__main__ import cli; cli()"]
# With these options, mutmut uses every example that passes, with or without @todo.
FOR_PYTEST = {"PYTEST_ADDOPTS": "-p dojo.run.passing_only --runxfail"}


def mutants(
    run: PytestRun, command: str = "run", *, quietly: bool = False
) -> CheckOutcome[Survivors]:
    """make mutate and make review both start mutmut here."""
    try:
        _prepare(run)
        environment = environment_without_pytest_settings() | FOR_PYTEST
        mutmut = subprocess.run(
            [*MUTMUT, command], env=environment, stdin=subprocess.DEVNULL, capture_output=quietly
        )
        if mutmut.returncode:  # it is 0 with survivors too
            raise DojoError("mutmut failed. make mutate shows mutmut's own lines, which say why.")
        return in_a_child(read_survivors)
    except DojoError as error:
        return CheckOutcome.stopped("Mutants", Failure.of(error))


def _prepare(run: PytestRun) -> None:
    if not importlib.util.find_spec("mutmut"):
        raise DojoError(f"mutmut cannot run. {NOT_INSTALLED}")
    require_plain_imports()
    if MUTANTS.exists():
        shutil.rmtree(MUTANTS)  # mutmut would reuse the results that it finds there
    copy_solution(Path(), MUTANTS)  # the tests may need any data file
    (MUTANTS / NOT_PASSED).write_text(json.dumps(sorted(run.not_passed)), "utf-8")
