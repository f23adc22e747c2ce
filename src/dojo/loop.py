"""What a team runs every minute: make spec, make test and make watch."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import click
import pytest

from dojo.proof import prove
from dojo.spec.checklist import checklist
from dojo.spec.outcomes import SpecRun
from dojo.spec.runner import run_spec
from dojo.suite import PYTEST, Suite, run_suite
from dojo.terminal import verdict


def show_spec(arguments: Sequence[str] = ()) -> SpecRun:
    run = run_spec(arguments)
    print(checklist(run), flush=True)
    return run


def test_the_rest() -> bool:
    os.environ["PYTHONBREAKPOINT"] = "0"  # the features have just stopped there
    with ThreadPoolExecutor() as pool:
        suite = pool.submit(run_suite)
        proof = prove()
        print(verdict(not proof.failure, f"Proof: {proof}"), flush=True)
        # One thing to fix at a time: other failures would push the proof's off the screen.
        return not proof.failure and _show_suite(suite.result())


def test_the_rest_filtered(arguments: Sequence[str], examples_ran: bool) -> bool:
    status = subprocess.run([*PYTEST, "--ignore=tests/steps", *arguments]).returncode
    return status == 0 or (examples_ran and status == pytest.ExitCode.NO_TESTS_COLLECTED)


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
    print("\nWatching for the next save. Ctrl-C stops.", flush=True)
