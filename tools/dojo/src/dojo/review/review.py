"""make review: run every check on the current folder, and write the page for a reviewer."""

from pathlib import Path

from dojo.review import verdicts
from dojo.review.account import read_account
from dojo.review.judge import add_coverage_and_mutants, add_the_teams_tests, judge_the_code
from dojo.review.page import Report, save_page
from dojo.spec.given import features_given
from dojo.support.settings import settings_of

REVIEW = Path("build/review.html")


def review() -> bool:
    here = Path()
    REVIEW.unlink(missing_ok=True)  # an interrupted run must not leave an earlier result
    print("Running every check. The mutants take longest ...", flush=True)
    account = read_account(here)
    features = features_given(here)
    found = judge_the_code(here, features)
    add_the_teams_tests(found, here)
    add_coverage_and_mutants(found)

    print(*(finding for finding in found.findings if finding.was_asked_for), sep="\n")
    report = Report(Path.cwd().name, features, found, account, [], settings_of(here))
    save_page(REVIEW, [report])
    return verdicts.review_passes(found)
