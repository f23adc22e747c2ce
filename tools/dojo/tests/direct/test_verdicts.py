"""What a reviewer is told in a few words, and the exit status of make review."""

import pytest
from prepared import CUT_SHORT, GREEN_TEST, PROBLEM, RED_TEST, checks_of, run_of
from workspace import FIRST, REPEATS

from dojo.proof.result import Proof
from dojo.review.code import Source
from dojo.review.solution_checks import SolutionChecks
from dojo.review.verdicts import is_readable, is_tested, review_passes, works
from dojo.run.pytest_run import PytestRun
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.failure import Failure

OURS = "| THOSE | there | TH..E | saved |\n"
WORKS = "✓ Everything works"
ADDED = "• 1 example, 0 tests added"
CAUGHT = CheckOutcome("Known bugs", Status.PASSED)
KILLED = CheckOutcome("Mutants", Status.PASSED)
A_PICK = "No word has the wanted length"
BROKEN_FILE = {"problems": [PROBLEM], "has_a_broken_test_file": True}


def verdicts_of(checks):
    first, second = (f"{one.sign} {one.summary}" for one in (works(checks), is_tested(checks)))
    return first, second, review_passes(checks)


def verdicts(workspace, failing=(), **others):
    return verdicts_of(checks_of(workspace, failing, **others))


@pytest.mark.parametrize(
    ("failing", "others", "expected"),
    [
        ([], {}, (WORKS, ADDED, True)),
        (["ALTEN / alarm"], {"wrong": ["check"]}, ("✗ check does not work", ADDED, False)),
        ([], {"wrong": ["check"]}, ("✗ check does not work", ADDED, False)),
        (["ALTEN / alarm"], {}, ("✗ check is unfinished", ADDED, False)),
        ([], {"wrong": ["score"]}, ("✗ Only score fails", ADDED, False)),
        ([], {"wrong": ["pick_word"]}, ("✗ Only pick_word fails", ADDED, False)),
        (["RONJA / ROLIG", A_PICK], {}, ("✗ Only check works", ADDED, False)),
        (["THOSE / there"], {}, (WORKS, "✗ 1 added example fails", False)),
        ([], {"own": {"tests": RED_TEST}}, (WORKS, "✗ 1 test fails", False)),
        ([], {"own": BROKEN_FILE}, (WORKS, "✗ The tests cannot run", False)),
        ([], {"own": {"problems": [PROBLEM]}}, (WORKS, "✗ The tests cannot run", False)),
        ([], {"own": CUT_SHORT}, (WORKS, "✗ The tests cannot run", False)),
        ([], {"why_no_tests_ran": "why"}, (WORKS, "? Not measured", False)),
        ([], {"sealed": PytestRun(**CUT_SHORT)}, ("✗ Does not run", ADDED, False)),
        ([], {"why_not_judged": "why"}, ("? Not judged", ADDED, False)),
        ([], {"bugs": CAUGHT}, (WORKS, ADDED, True)),
        ([], {"mutants": KILLED}, (WORKS, ADDED, True)),
        (
            [],
            {"bugs": CAUGHT, "mutants": KILLED, "own": {"tests": GREEN_TEST}},
            (WORKS, "✓ 1 example, 1 test added", True),
        ),
        (
            [],
            {"mutants": CheckOutcome("Mutants", Status.FAILED)},
            (WORKS, "✗ Mutants: too low", True),
        ),
    ],
)
def test_the_first_two_points_and_the_exit_status(starter, failing, others, expected):
    starter.append(REPEATS, OURS)
    assert verdicts(starter, failing, **others) == expected


def test_an_example_that_is_to_do_fails_the_review_but_is_no_failing_test(fresh):
    fresh.start_rules(1).append(REPEATS, OURS)
    assert verdicts(fresh, ["THOSE / there"]) == (WORKS, ADDED, False)


def test_a_changed_example_fails_the_review_of_right_code(starter):
    starter.replace(FIRST, '"....t"', '"WRONG"')
    assert verdicts(starter) == (WORKS, "✗ 1 given example was changed", False)


def test_steps_that_fail_a_given_example_fail_the_review_of_right_code(starter):
    checks = checks_of(starter)
    checks.own = run_of(starter, ["ALTEN / alarm"])
    assert verdicts_of(checks) == (WORKS, "✗ The team's steps fail", False)


def test_a_function_that_the_proof_has_not_tried_does_not_work(starter):
    checks = checks_of(starter)
    del checks.sealed.proofs[1]
    assert verdicts_of(checks)[::2] == ("✗ Only score fails", False)
    assert checks.proof.summary == "right; score is not tried yet; right"


def test_readable_invites_the_reviewer_to_read_whatever_the_size():
    code = CheckOutcome("Code", Status.MEASURED, "3 lines", {}, [Source("a", "1\n2\n3")])
    assert str(is_readable(SolutionChecks(code=code))) == "• It is readable: Read it for a minute"
    assert is_readable(SolutionChecks()).status == "not measured"


def test_a_proof_that_does_not_end_is_not_said_to_have_found_a_fault(starter):
    checks = checks_of(starter)
    checks.sealed.proofs[0] = Proof("check", "no result", Failure("120 s"), did_not_end=True)
    assert works(checks).summary == "The proof does not end"
