"""make compare: judge several solutions by the same examples and proof, and rank none."""

import os
import re
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.review import verdicts
from dojo.review.account import Account, read_account
from dojo.review.copies import check_out, copy_as_a_starter
from dojo.review.judge import add_the_teams_tests, judge_the_code
from dojo.review.page import ReviewedSolution, save_page
from dojo.review.solution_checks import SolutionChecks
from dojo.review.solutions import Solution, in_folder, on_branches
from dojo.spec.given import features_given
from dojo.support.git import current_branch, has_changes
from dojo.support.kit import STEPS, judged_on, valid_features
from dojo.support.terminal import listed, one_line, plural, printable, signed

COMPARISON = Path("build/compare.html")
IMPORTS_DOJO = re.compile(rb"(?m)^(from|import) dojo\b")
NEEDS_ITS_OWN_DOJO = "they need this starter's own tooling, so run make review inside that starter"


def compare(folder: str, features: str) -> bool:
    valid_features(features)
    solutions, others = in_folder(Path(folder).expanduser()) if folder else (on_branches(), [])
    COMPARISON.unlink(missing_ok=True)  # an interrupted run must not leave an earlier result
    print(f"Running the code of {plural(len(solutions), 'solution')} ...", flush=True)
    reviews = []
    with ThreadPool(min(os.cpu_count() or 2, 4)) as pool:
        for reviewed in pool.imap(partial(review_solution, features=features), solutions):
            reviews.append(reviewed)
            print(f"  {len(reviews)} of {len(solutions)}: {printable(reviewed.name)}", flush=True)
    print("", *map(_summary, reviews), sep="\n")
    skipped = ""
    if others:
        skipped = f"These are not Python solutions, so they were skipped: {listed(others)}."
        print(f"\n{printable(skipped)}")
    save_page(COMPARISON, reviews, skipped)
    return True


def review_solution(solution: Solution, features: str) -> ReviewedSolution:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            return _review(solution, features, Path(scratch))
        except Exception as error:  # that must cost the other solutions nothing
            text = f"{type(error).__name__}: {error}".removeprefix("DojoError: ")
            reason = one_line(text.replace(str(solution.path), solution.name))
            return ReviewedSolution(
                solution.name, "", SolutionChecks(why_not_judged=reason), Account()
            )


def _review(solution: Solution, features: str, scratch: Path) -> ReviewedSolution:
    source = check_out(solution, scratch / "branch") if solution.ref else solution.path
    copy = copy_as_a_starter(source, solution.scorer, scratch / "copy")
    account = read_account(source)
    remarks = []
    if solution.ref:
        remarks.append(f"{account.commit} is judged.")
        if solution.ref == f"refs/heads/{current_branch()}" and has_changes():
            remarks[0] += " Uncommitted changes are left out."

    if solution.scorer:  # without a package, there is only check to judge
        features = "none"
        checks = judge_the_code(copy, features, code_folder=Path())
    else:
        features = features or features_given(source)
        checks = judge_the_code(copy, features)
    if any(IMPORTS_DOJO.search(file.read_bytes()) for file in (copy / STEPS).glob("*.py")):
        checks.why_no_tests_ran = NEEDS_ITS_OWN_DOJO
    else:
        add_the_teams_tests(checks, copy)
    return ReviewedSolution(solution.name, features, checks, account, remarks)


def _summary(reviewed: ReviewedSolution) -> str:
    checks = reviewed.checks
    verdict = verdicts.works(checks)
    lines = [f"{reviewed.name}  {verdict.summary}", checks.given_examples.summary]
    if checks.given_examples.has_result:
        lines[1] += f" with FEATURES={judged_on(reviewed.features)}"
        lines[1] += ", and the proof fails" if checks.sealed.proof_fails else ""
    return signed(verdict.sign, "\n    ".join(map(printable, lines + reviewed.remarks)))
