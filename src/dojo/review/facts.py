"""Gather what the pages show of one solution. Nothing here knows how it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from dojo.evidence.bugs import Trial, try_bugs
from dojo.evidence.mutation import Mutation
from dojo.evidence.proof import Proof, prove_what_passes
from dojo.evidence.readability import Source, ruff_findings, sources_of
from dojo.evidence.suite import Suite, start_suite
from dojo.evidence.timing import time_of_one_check
from dojo.spec.outcomes import SpecRun
from dojo.spec.runner import Selection, run_spec
from dojo.support.errors import NoResult, or_why_not
from dojo.team.document import Document, outlasts_git, read_document
from dojo.team.git import head
from dojo.team.record import Record, read_record

NOT_GREEN = NoResult("waits for green features")


@dataclass(frozen=True)
class Working:
    """Whether it works."""

    run: SpecRun
    proof: Proof
    speed: float | NoResult

    @property
    def works(self) -> bool:
        return self.run.green and bool(self.proof.proved) and not self.proof.failure


@dataclass(frozen=True)
class Testing:
    """What the team did to trust it."""

    run: SpecRun | NoResult  # of the team's own feature files
    suite: Suite | NoResult
    bugs: list[Trial] | NoResult
    mutation: Mutation | NoResult | None = None  # None where it is not asked for


@dataclass(frozen=True)
class Reading:
    sources: list[Source] | NoResult
    ruff: list[str] | NoResult


@dataclass(frozen=True)
class Organising:
    document: Document | NoResult
    record: Record | NoResult
    written_record: str = ""  # where git no longer has all that it tells
    changes: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Facts:
    name: str
    working: Working
    testing: Testing
    reading: Reading
    organising: Organising


def gather_working(
    root: Path, features: str = "", on_run: Callable[[SpecRun], object] = lambda run: None
) -> Working:
    run = run_spec(root, Selection(features=features))
    on_run(run)
    if run.spec.problems:
        return Working(run, Proof(), NoResult("Not timed, as the spec cannot run."))
    return Working(run, prove_what_passes(run, root), time_of_one_check(root))


def gather_testing(root: Path, run: SpecRun, *, with_coverage: bool = False) -> Testing:
    if run.was_cut_short:
        return Testing(run, NOT_GREEN, NOT_GREEN)
    with start_suite(root, with_coverage=with_coverage and run.green) as child:
        # A given example that is gone does not keep the others from judging.
        bugs = NOT_GREEN if run.spec.problems or run.first_failing else try_bugs(root)
        return Testing(run, or_why_not(child.result), bugs)


def gather_reading(root: Path) -> Reading:
    sources = or_why_not(lambda: sources_of(root))
    return Reading(
        sources, sources if isinstance(sources, NoResult) else ruff_findings(root, sources)
    )


def gather_organising(root: Path) -> Organising:
    document = or_why_not(lambda: read_document(root))
    written = "" if isinstance(document, NoResult) else document.written_record
    record = or_why_not(lambda: read_record(root) if head(root) else None)
    is_lost = or_why_not(lambda: outlasts_git(written, root))
    return Organising(
        document, record or NoResult("There is no git history."), written * bool(is_lost)
    )
