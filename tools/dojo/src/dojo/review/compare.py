"""make compare: judge several solutions by the same examples and proof, and rank none."""

import os
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.judge import verdicts
from dojo.judge.evidence import Evidence
from dojo.judge.finding import Finding, Status
from dojo.judge.judge import Check, Options, judge
from dojo.judge.solution import BEYOND, features_given
from dojo.review.account import Account, read_account
from dojo.review.copies import check_out, copy_entry, is_of_version_1
from dojo.review.entries import Entry, in_folder, on_branches
from dojo.review.page import Report, save_page, start_page
from dojo.support.failure import DojoError
from dojo.support.kit import judged_on, valid_features
from dojo.support.terminal import listed, plural, printable, signed
from dojo.team.git import current_branch, has_changes

COMPARISON = Path("build/compare.html")
OF_THE_CODE = Check.JUDGES_COPY | Check.PROOF | Check.CODE
OF_WHAT_IT_ADDED = Check.EXAMPLES | Check.TESTS | Check.BUGS


def compare(folder: str, features: str) -> bool:
    valid_features(features)
    entries, others = in_folder(Path(folder).expanduser()) if folder else (on_branches(), [])
    start_page(COMPARISON)
    print(f"Running the code of {plural(len(entries), 'solution')} ...", flush=True)
    reports = []
    with ThreadPool(min(os.cpu_count() or 2, 4)) as pool:
        for report in pool.imap(partial(report_on, features=features), entries):
            reports.append(report)
            print(f"  {len(reports)} of {len(entries)}: {printable(report.name)}", flush=True)
    print("", *map(_summary, reports), sep="\n")
    skipped = ""
    if others:
        skipped = f"These are not Python solutions, so they were skipped: {listed(others)}."
        print(f"\n{printable(skipped)}")
    save_page(COMPARISON, reports=reports, skipped=skipped)
    return True


def report_on(entry: Entry, features: str) -> Report:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            return _report(entry, features, Path(scratch))
        except (DojoError, OSError) as error:  # that must cost the other entries nothing
            found = Evidence(
                given_examples=Finding("Given examples", Status.NOT_MEASURED, str(error))
            )
            return Report(entry.name, "", found, Account())


def _report(entry: Entry, features: str, scratch: Path) -> Report:
    source = check_out(entry, scratch / "branch") if entry.ref else entry.path
    copy = copy_entry(source, entry.scorer, scratch / "copy")
    account = read_account(source)
    checks = OF_THE_CODE | OF_WHAT_IT_ADDED
    remarks = []
    if entry.ref:
        remarks.append(f"{account.commit} is judged.")
        if entry.ref == f"refs/heads/{current_branch()}" and has_changes():
            remarks[0] += " Uncommitted changes are left out."
    if is_of_version_1(source) and (source / BEYOND).exists():
        checks = OF_THE_CODE
        remarks.append("This starter is old, so the judge cannot tell which examples were added.")
    if entry.scorer or not features:  # without a package, there is only check to judge
        features = features_given(copy)
    found = judge(copy, checks, Options(features=features))
    return Report(entry.name, features, found, account, remarks)


def _summary(report: Report) -> str:
    found = report.found
    lines = [f"{report.name}  {found.given_examples.summary}"]
    if found.given_examples.has_result:
        lines[0] += f" with FEATURES={judged_on(report.features)}"
    if found.given_examples.failed:
        first = found.given_examples.details[0]
        failure = next(iter(found.given_examples.failures.values()))
        cause = failure.message.rpartition("\n")[2]
        lines.append(f"First to fail: {first.words} {cause} {failure.place}".strip())
    if found.proof.has_result:
        lines.append(f"Proof: {found.proof.summary}")
    if found.integrity.failed:
        lines.append(found.integrity.summary)
    return signed(verdicts.works(found).sign, "\n    ".join(map(printable, lines + report.remarks)))
