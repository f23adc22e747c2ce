"""Findings without running any code, for the tests of what presents them."""

from dojo.judge.checks.code import read_code
from dojo.judge.finding import Finding, Status
from dojo.judge.findings import Findings
from dojo.judge.solution import features_given
from dojo.judge.spec_run import SpecRun, added_finding, find_given, given_finding, kept_finding
from dojo.review.account import read_account
from dojo.review.page import Report
from dojo.spec.reader import read_spec
from dojo.support.failure import Failure
from dojo.support.kit import KIT, given_files


def run_of(workspace, failing=(), passing=None, solved=None):
    """Return a run in which the examples with these words fail, or only the first few pass."""
    spec = read_spec(workspace.root)
    originals = read_spec(KIT, given_files(features_given(workspace.root))).examples
    run = SpecRun(spec, find_given(originals, spec.examples))
    for number, example in enumerate(run.kept + run.added):
        fails = example.words in failing or (passing is not None and number >= passing)
        rows = {"guess": list("alarm"), "expected": list("AL..."), "got": list("ALa..")}
        run.outcomes[example.place] = Failure(rows=rows) if fails else None
    run.add_solved(solved or {})
    return run


def findings_of(run, **others):
    of_the_run = {
        "given": given_finding(run),
        "kept": kept_finding(run),
        "added": added_finding(run),
    }
    return Findings(run, run, **of_the_run | others)


def report_of(workspace, failing=(), **others):
    """The workspace must be the current folder."""
    code, ruff = read_code()
    proof = Finding("Proof", Status.PASSED, "check passes all 115,975 patterns")
    usual = {
        "code": code,
        "ruff": ruff,
        "proof": proof,
        "tests": Finding("Tests", Status.MEASURED, "none"),
    }
    found = findings_of(run_of(workspace, failing), **usual | others)
    return Report(workspace.root.name, "brief", found, read_account(workspace.root))
