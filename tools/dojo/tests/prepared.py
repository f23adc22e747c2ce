"""Runs and evidence without running any code, for the tests of what presents them."""

from dataclasses import replace
from pathlib import Path

from dojo.proof.result import Proof
from dojo.review.account import read_account
from dojo.review.code import read_code
from dojo.review.page import ReviewedSolution
from dojo.review.solution_checks import SolutionChecks
from dojo.run.pytest_run import Problem, PytestRun
from dojo.spec.given import features_given, given_spec, match_examples
from dojo.spec.wording import CALLS
from dojo.support.failure import Failure
from dojo.support.kit import judged_on
from dojo.support.team_files import shared_files

RED_TEST = {"tests/test_ours.py::test_it": Failure("no")}
GREEN_TEST = {"tests/test_ours.py::test_it": None}
PROBLEM = Problem("the code or the tests cannot run", Failure.stated("why"))
CUT_SHORT = {"problems": [PROBLEM], "was_cut_short": True}


def proofs(failing=()):
    return [
        Proof(name, f"{name} is wrong", Failure("no")) if name in failing else Proof(name, "right")
        for name in CALLS
    ]


def with_outcomes(run, failing=(), passing=None):
    """Let the examples with these words fail, or only the first few pass."""
    others = [example for example in run.spec.examples if example not in run.given]
    for number, example in enumerate(run.given + others):
        fails = example.words in failing or (passing is not None and number >= passing)
        rows = {"guess": list("alarm"), "expected": list("AL..."), "got": list("ALa..")}
        run.outcomes[example.place] = Failure(rows=rows) if fails else None
        if example.is_todo:
            run.excused.add(example.place)
    return run


def run_of(workspace, failing=(), passing=None, **others):
    return with_outcomes(replace(PytestRun.of_folder(workspace.root), **others), failing, passing)


def checks_of(workspace, failing=(), wrong=(), own=None, **others):
    """`wrong` names the functions that fail the proof, and `own` changes the team's run."""
    spec = given_spec(judged_on(features_given(workspace.root)))
    sealed = PytestRun(spec, match_examples(spec.examples, spec.examples), proofs=proofs(wrong))
    usual = {
        "sealed": with_outcomes(sealed, failing),
        "own": run_of(workspace, failing, **own or {}),
        "shared_files": shared_files(workspace.root),
        "why_no_tests_ran": "",
    }
    return SolutionChecks(**usual | others)


def review_of(workspace, failing=(), **others):
    code, ruff = read_code(workspace.root, Path("src"), PytestRun.scorer)
    checks = checks_of(workspace, failing, code=code, ruff=ruff, **others)
    features = features_given(workspace.root)
    return ReviewedSolution(workspace.root.name, features, checks, read_account(workspace.root))
