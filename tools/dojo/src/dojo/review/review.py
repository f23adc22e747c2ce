"""make review: run every check on the current folder, and write the page for a reviewer."""

from pathlib import Path

from dojo.review import verdicts
from dojo.review.account import read_account
from dojo.review.judge import add_coverage_and_mutants, add_the_teams_tests, judge_the_code
from dojo.review.page import ReviewedSolution, save_page
from dojo.spec.given import features_given
from dojo.support.settings import settings_of

REVIEW = Path("build/review.html")


def review() -> bool:
    here = Path()
    REVIEW.unlink(missing_ok=True)  # an interrupted run must not leave an earlier result
    print("Running every check. The mutants take longest ...", flush=True)
    account = read_account(here)
    features = features_given(here)
    checks = judge_the_code(here, features)
    add_the_teams_tests(checks, here)
    add_coverage_and_mutants(checks)

    print(*(outcome for outcome in checks.outcomes if outcome.was_asked_for), sep="\n")
    reviewed = ReviewedSolution(Path.cwd().name, features, checks, account, [], settings_of(here))
    save_page(REVIEW, [reviewed])
    return verdicts.review_passes(checks)
