"""Evidence without running any code, for the tests of what presents it."""

from dojo.judge.checks.code import read_code
from dojo.judge.evidence import Evidence
from dojo.judge.example_run import ExampleRun, added_finding, given_finding
from dojo.support.finding import Finding, Status
from dojo.judge.matching import integrity_finding, match_examples
from dojo.judge.solution import features_given
from dojo.review.account import read_account
from dojo.review.page import Report
from dojo.spec.reader import read_spec
from dojo.support.failure import Failure
from dojo.support.kit import KIT, given_files

FAILING_TEST = "tests/test_ours.py::test_it"
NO_TESTS = Finding("Tests", Status.MEASURED, "none")
RED_TEST = Finding(
    "Tests", Status.FAILED, "0 of 1 pass", {FAILING_TEST: Failure("no")}, [(FAILING_TEST, False)]
)
GREEN_TEST = Finding("Tests", Status.PASSED, "1 of 1 pass", {}, [("tests/test_ours.py::a", True)])
RED_PROOF = {"check": Finding("Proof", Status.FAILED, "no", {"The proof: check": Failure("no")})}
GREEN_PROOF = {"check": Finding("Proof", Status.PASSED, "check passes all 115,975 patterns")}


def run_of(workspace, failing=(), passing=None):
    """Return a run in which the examples with these words fail, or only the first few pass."""
    spec = read_spec(workspace.root)
    originals = read_spec(KIT, given_files(features_given(workspace.root))).examples
    run = ExampleRun(spec, match_examples(originals, spec.examples))
    for number, example in enumerate(run.given + run.own):
        fails = example.words in failing or (passing is not None and number >= passing)
        rows = {"guess": list("alarm"), "expected": list("AL..."), "got": list("ALa..")}
        run.outcomes[example.place] = Failure(rows=rows) if fails else None
    return run


def evidence_of(run, **others):
    usual = {
        "given_examples": given_finding(run),
        "integrity": integrity_finding(run.matches),
        "added_examples": added_finding(run),
        "tests": NO_TESTS,
    }
    return Evidence(run, run, **usual | others)


def report_of(workspace, failing=(), **others):
    """The workspace must be the current folder."""
    code, ruff = read_code()
    usual = {"code": code, "ruff": ruff, "proofs": GREEN_PROOF}
    found = evidence_of(run_of(workspace, failing), **usual | others)
    features = features_given(workspace.root)
    return Report(workspace.root.name, features, found, read_account(workspace.root))
