"""What a team runs every minute: make spec, make test and make watch."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import click
import pytest

from dojo.evidence.proof import prove
from dojo.evidence.suite import PYTEST, Suite, run_suite
from dojo.spec.checklist import checklist
from dojo.spec.outcomes import SpecRun
from dojo.spec.runner import run_spec
from dojo.support.terminal import verdict
from dojo.team.rotation import driver_line


def show_spec(arguments: Sequence[str] = ()) -> SpecRun:
    run = run_spec(arguments)
    print(checklist(run), flush=True)
    return run


def show_driver() -> None:
    if line := driver_line():
        print(f"\n{line}")


def show_evidence(run: SpecRun, arguments: Sequence[str]) -> bool:
    if run.partial:
        status = subprocess.run([*PYTEST, "--ignore=tests/steps", *arguments]).returncode
        return status == 0 or (bool(run.outcomes) and status == pytest.ExitCode.NO_TESTS_COLLECTED)
    os.environ["PYTHONBREAKPOINT"] = "0"  # the features have just stopped there
    with ThreadPoolExecutor() as pool:
        suite = pool.submit(run_suite)
        proof = prove()
        print(verdict(not proof.failure, f"Proof: {proof}"), flush=True)
        # One thing to fix at a time: other failures would push the proof's off the screen.
        return not proof.failure and _show_suite(suite.result())


def _show_suite(suite: Suite) -> bool:
    coverage = suite.coverage
    if not suite.passed:
        print(suite.output)
    print(verdict(suite.passed, f"Tests, with the examples: {suite.summary}"))
    if coverage.required:
        print(verdict(coverage.enough, f"Coverage: {coverage}; {coverage.required}% is required"))
    else:
        print(f"  Coverage: {coverage}")
    for gap in coverage.gaps:
        print(f"    {gap}")
    return suite.passed and coverage.enough


def show_spec_afresh(arguments: Sequence[str]) -> None:
    click.clear()
    show_spec(arguments)
    show_driver()
    print("\nWatching for the next save. Ctrl-C stops.", flush=True)
