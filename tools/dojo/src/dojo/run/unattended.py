"""Runs of pytest in a child process, with nobody at the keyboard and nothing on the screen."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path

import pytest

from dojo.run.quiet import Quiet
from dojo.run.recorder import CANNOT_START, Recorder
from dojo.run.run import Run
from dojo.support.answer import put_answer_on_the_path
from dojo.support.child import in_a_child
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.terminal import with_short_paths

OPTIONS = [
    "--rootdir=.",
    "-pno:faulthandler",  # it would cancel the limit on the child
    "-pno:terminalprogress",
    "-Wignore::pytest.PytestAssertRewriteWarning",  # dojo has imported pytest-bdd already
]


def run_pytest(recorder: Recorder, *arguments: str, plugins: tuple[object, ...] = ()) -> int:
    """Run pytest in this process, and return its status."""
    with redirect_stderr(io.StringIO()) as complaint:
        status = pytest.main([*OPTIONS, *arguments], plugins=[recorder, Quiet(), *plugins])
    if status == pytest.ExitCode.USAGE_ERROR and not recorder.run.problems:
        recorder.run.stop(CANNOT_START, Failure(with_short_paths(complaint.getvalue().strip())))
    return status


def run_in_a_child(job: Callable[[Run], Run], run: Run, root: Path) -> Run:
    """Return the run with its outcomes, or with the reason why it has none."""
    try:
        return in_a_child(partial(job, run), root)
    except DojoError as error:
        run.stop(CANNOT_START, Failure(str(error)))
        return run


def run_teams_files(root: Path = Path()) -> Run:
    """Return how the team's examples and tests do, with its own steps and settings."""
    return run_in_a_child(_teams_files, Run.of_folder(root), root)


def _teams_files(run: Run) -> Run:
    put_answer_on_the_path()
    recorder = Recorder(run)
    status = run_pytest(recorder, "--no-cov")  # a gate on coverage is no failing test
    recorder.require(run.spec.examples, status)
    return run
