"""What a reviewer is told in a few words, and the exit status of make review."""

from dataclasses import replace

import pytest
from prepared import GREEN_PROOF, GREEN_TEST, RED_PROOF, RED_TEST, evidence_of, run_of
from workspace import FIRST, REPEATS

from dojo.judge.evidence import Evidence
from dojo.support.finding import Finding, Source, Status
from dojo.judge.verdicts import check_is_right, is_readable, is_tested, review_passes, works
from dojo.review import page
from dojo.support.failure import Failure

OURS = "| THOSE | there | TH..E | saved |\n"
ADDED = "• 1 example, 0 tests added"
STOPPED = Finding.stopped("It", "why")
CAUGHT = Finding("Known bugs", Status.PASSED)
KILLED = Finding("Mutants", Status.PASSED)


def verdicts(workspace, failing=(), **others):
    found = evidence_of(run_of(workspace, failing), **{"proofs": GREEN_PROOF} | others)
    first, second = (f"{one.sign} {one.summary}" for one in (works(found), is_tested(found)))
    return first, second, review_passes(found)


@pytest.mark.parametrize(
    ("failing", "others", "expected"),
    [
        ([], {}, ("✓ 24 of 24 pass", ADDED, True)),
        (["ALTEN / alarm"], {}, ("✗ 23 of 24 pass", ADDED, False)),
        (["THOSE / there"], {}, ("✓ 24 of 24 pass", "✗ 1 added example fails", False)),
        ([], {"proofs": RED_PROOF}, ("✗ The proof fails", ADDED, False)),
        ([], {"proofs": {}}, ("✗ The proof fails", ADDED, False)),
        ([], {"tests": RED_TEST}, ("✓ 24 of 24 pass", "✗ 1 test fails", True)),
        ([], {"tests": STOPPED}, ("✓ 24 of 24 pass", "? Not measured", True)),
        ([], {"added_examples": STOPPED}, ("✓ 24 of 24 pass", "? Not measured", False)),
        ([], {"given_examples": STOPPED}, ("✗ Does not run", ADDED, False)),
        ([], {"given_examples": Finding("Given")}, ("? Not judged", ADDED, False)),
        ([], {"bugs": CAUGHT}, ("✓ 24 of 24 pass", ADDED, True)),
        ([], {"mutants": KILLED}, ("✓ 24 of 24 pass", ADDED, True)),
        (
            [],
            {"bugs": CAUGHT, "mutants": KILLED, "tests": GREEN_TEST},
            ("✓ 24 of 24 pass", "✓ 1 example, 1 test added", True),
        ),
        (
            [],
            {"mutants": Finding("Mutants", Status.FAILED)},
            ("✓ 24 of 24 pass", "✗ Mutants: too low", True),
        ),
    ],
)
def test_the_first_two_points_and_the_exit_status(starter, failing, others, expected):
    starter.append(REPEATS, OURS)
    assert verdicts(starter, failing, **others) == expected


def test_an_example_that_is_to_do_does_not_work_but_is_no_failing_test(fresh):
    fresh.start_rules(1).append(REPEATS, OURS)
    assert verdicts(fresh, ["ALTEN / alarm"]) == ("✗ 23 of 24 pass", ADDED, False)
    assert verdicts(fresh, ["THOSE / there"]) == ("✓ 24 of 24 pass", ADDED, False)


def test_a_changed_example_fails_the_review_of_right_code(starter):
    run = run_of(starter)
    starter.replace(FIRST, '"....t"', '"WRONG"')
    found = evidence_of(run_of(starter), given_examples=evidence_of(run).given_examples)
    found.proofs = GREEN_PROOF
    assert (works(found).passed, is_tested(found).failed) == (True, True)
    assert not review_passes(found)


def test_a_proof_that_was_not_tried_has_not_passed(starter):
    waiting = {"check": Finding("Proof", Status.NOT_MEASURED, "not tried")}
    assert verdicts(starter, proofs=waiting)[::2] == ("✗ The proof fails", False)


@pytest.mark.parametrize(
    ("others", "said"),
    [
        ({"proofs": GREEN_PROOF | {"score": RED_PROOF["check"]}}, "✓ check passes the proof"),
        ({"proofs": RED_PROOF}, "✗ check fails the proof"),
        ({"given_examples": STOPPED}, "✗ Does not run"),
    ],
)
def test_whether_check_is_right_depends_on_its_own_proof(starter, others, said):
    verdict = check_is_right(evidence_of(run_of(starter), **others))
    assert f"{verdict.sign} {verdict.summary}" == said


def test_a_team_that_added_nothing_is_measured_and_a_problem_is_not(starter):
    assert verdicts(starter)[1] == "• 0 examples, 0 tests added"
    found = evidence_of(replace(run_of(starter), problems=[Failure("why")]))
    for finding in found.given_examples, found.added_examples:
        assert (finding.status, finding.summary) == ("cannot run", "why")


def test_the_started_examples_are_measured_or_all_if_all_pass(fresh):
    assert len(run_of(fresh.start_rules(2), passing=23).to_measure) == 2
    assert len(run_of(fresh).to_measure) == 24


def test_readable_counts_lines_and_passes_no_verdict():
    code = Finding("Code", Status.MEASURED, "", {}, [Source("a", "1\n2\n"), Source("b", "3")])
    assert str(is_readable(Evidence(code=code))) == "• It is readable: 3 lines"
    assert is_readable(Evidence()).status == "not measured"


@pytest.mark.parametrize(("failing", "status"), [([], 0), (["ALTEN / alarm"], 1)])
def test_make_review_writes_its_page_and_exits_with_its_verdict(
    fresh, dojo, monkeypatch, failing, status
):
    found = evidence_of(run_of(fresh, failing), proofs=GREEN_PROOF)
    monkeypatch.setattr(page, "judge", lambda *_: found)
    assert "Open build/review.html" in dojo("review", status=status)
    assert found.given_examples.summary in fresh.read("build/review.html")
