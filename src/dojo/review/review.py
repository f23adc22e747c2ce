"""make review: one page that answers a reviewer's four questions, from a fresh run."""

from pathlib import Path

from dojo.judge.findings import Findings
from dojo.judge.judge import Check, judge
from dojo.judge.solution import features_given
from dojo.review.account import read_account
from dojo.review.page import Report, save_page, start_page
from dojo.support.kit import judged_on

REVIEW = Path("build/review.html")
EVERY_CHECK = ~Check(0)


def review() -> bool:
    """Return whether the code works, and every example in the team's files passes."""
    said: set[str] = set()

    def say_what_is_new(found: Findings) -> None:
        for finding in found.all:
            if finding.was_asked_for and finding.name not in said:
                said.add(finding.name)
                print(finding, flush=True)

    start_page(REVIEW)
    account = read_account(Path())
    found = judge(Path(), EVERY_CHECK, progress=say_what_is_new)
    features = judged_on(features_given(Path()))
    save_page(REVIEW, report=Report(Path.cwd().name, features, found, account))
    return found.works.passed and found.kept.passed and not found.added.failed
