"""Start pytest from Python, in a child process with no keyboard and no screen."""

import gc
import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path

import pytest

from dojo.run.pytest_internals import Quiet
from dojo.run.pytest_run import PytestRun
from dojo.run.recorder import CANNOT_START, Recorder, require_a_whole_run
from dojo.support.answer import put_answer_on_the_path
from dojo.support.child import in_a_child
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.terminal import with_short_paths

# The child makes each plugin, and gives it the run.
Plugins = Sequence[Callable[[PytestRun], object]]

OPTIONS = [
    "--rootdir=.",
    "-pno:faulthandler",  # it would cancel the limit on the child
    "-pno:terminalprogress",
    "-Wignore:Module already imported",  # dojo has imported pytest-bdd already
]


def run_pytest(
    run: PytestRun, *arguments: str, plugins: Plugins = (), root: Path = Path(), seconds: float = 0
) -> PytestRun:
    """Return the run with its outcomes, or with the reason why it has none."""
    try:
        return in_a_child(partial(_in_the_child, run, arguments, plugins), root, seconds)
    except DojoError as error:
        run.stop(CANNOT_START, Failure.of(error))
        return run


def _in_the_child(run: PytestRun, arguments: Sequence[str], plugins: Plugins) -> PytestRun:
    gc.freeze()  # pytest ends by collecting garbage, and need not look through the imports
    put_answer_on_the_path()
    objects = [Recorder(run), Quiet(), *(plugin(run) for plugin in plugins)]
    with redirect_stderr(io.StringIO()) as complaint:
        status = pytest.main([*OPTIONS, *arguments], plugins=objects)
    if status == pytest.ExitCode.USAGE_ERROR and not run.problems:
        run.stop(CANNOT_START, Failure(with_short_paths(complaint.getvalue().strip())))
    require_a_whole_run(run, status)
    return run


def run_teams_files(root: Path = Path()) -> PytestRun:
    """Return how the team's examples and tests do. A gate on coverage is no failing test."""
    return run_pytest(PytestRun.of_folder(root), "--no-cov", root=root)
