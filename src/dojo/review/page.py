"""make review: one page that answers a reviewer's four questions, from a fresh run."""

from dataclasses import replace
from pathlib import Path

from dojo.evidence.mutation import Mutation, mutate
from dojo.review import findings
from dojo.review.drawing import save_page, start_page
from dojo.review.facts import (
    NOT_GREEN,
    Facts,
    Testing,
    gather_organising,
    gather_reading,
    gather_testing,
    gather_working,
)
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.team.changes import changes_of
from dojo.team.git import has_changes, head

REVIEW = Path("build/review.html")


def write_review() -> bool:
    """Whether it works."""
    start_page(REVIEW)
    root, commit = Path(), or_why_not(_commit)
    working = gather_working(root, on_run=lambda run: _say(findings.examples(run)))
    _say(findings.proof(working), findings.speed(working))
    testing = gather_testing(root, working.run, with_coverage=True)
    _say(*findings.evidence(testing)[:-1])
    testing = replace(testing, mutation=_mutation(testing) if working.run.green else NOT_GREEN)
    _say(findings.mutants(testing))
    organising = gather_organising(root)
    if not isinstance(organising.record, NoResult):
        organising = replace(organising, changes=changes_of(organising.record.commits))
    facts = Facts(Path.cwd().name, working, testing, gather_reading(root), organising)
    save_page(REVIEW, commit=commit, **vars(facts))
    return working.works


def _mutation(testing: Testing) -> Mutation | NoResult:
    if isinstance(testing.suite, NoResult) or testing.suite.failing:
        return NoResult("waits for green tests")
    return mutate()


def _say(*found: findings.Finding) -> None:
    print(*found, sep="\n", flush=True)


def _commit() -> str:
    if not (commit := head()):
        raise DojoError("There is no git history.")
    return f"Commit {commit[:7]}{', with uncommitted changes' * has_changes()}"
