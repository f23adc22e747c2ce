"""make compare: judge several solutions by the same examples and proof, and rank none."""

import os
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.review.drawing import save_page, start_page
from dojo.review.entries import Entry, copy_for_judging, copy_with_additions, in_folder, on_branches
from dojo.review.facts import (
    Facts,
    Testing,
    gather_organising,
    gather_reading,
    gather_testing,
    gather_working,
)
from dojo.spec.runner import Selection, run_spec
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.kit import features_given
from dojo.support.terminal import columns, one_line, plural, printable, verdict

COMPARISON = Path("build/compare.html")


@dataclass(frozen=True)
class Column:
    entry: Entry
    facts: Facts | NoResult

    @property
    def works(self) -> bool:
        return not isinstance(self.facts, NoResult) and self.facts.working.works


def compare(folder: str, features: str) -> bool:
    features = features_given(features)
    entries = in_folder(Path(folder).expanduser()) if folder else on_branches()
    start_page(COMPARISON)
    print(f"Running the code of {plural(len(entries), 'solution')} ...", flush=True)
    judged = []
    with ThreadPool(min(os.cpu_count() or 2, 4)) as pool:
        for column in pool.imap(partial(_column, features=features), entries):
            judged.append(column)
            print(f"  {len(judged)} of {len(entries)}: {printable(column.entry.name)}", flush=True)
    lines = columns([[printable(column.entry.name), _summary(column)] for column in judged])
    print("", *(verdict(column.works, line) for column, line in zip(judged, lines)), sep="\n")
    save_page(COMPARISON, columns=judged, features=features)
    return True


def _column(entry: Entry, features: str) -> Column:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            return Column(entry, _facts(entry, Path(scratch), features))
        except DojoError as error:
            return Column(entry, NoResult(str(error)))
        except Exception as error:  # whatever lies in one entry must cost the others nothing
            return Column(entry, NoResult(f"It cannot be read. {type(error).__name__}: {error}"))


def _facts(entry: Entry, scratch: Path, features: str) -> Facts:
    features = "check" if entry.is_one_file else features
    solution = entry.opened(scratch / "opened")
    code = copy_for_judging(solution, scratch / "judged", features)
    reading, organising = gather_reading(code), gather_organising(solution)
    working = gather_working(code, features)
    copy: Path | NoResult
    if entry.is_one_file:
        copy = NoResult("A single file has no examples, tests or history beside it.")
        organising = replace(organising, document=copy, record=copy)
    elif working.run.spec.problems:
        copy = NoResult("The code does not run.")
    else:
        copy = or_why_not(partial(copy_with_additions, solution, scratch / "whole"))
    return Facts(entry.name, working, _additions(copy, features), reading, organising)


def _additions(copy: Path | NoResult, features: str) -> Testing:
    unknown = NoResult("not measured")
    if isinstance(copy, NoResult):
        return Testing(copy, unknown, unknown)
    run = run_spec(copy, Selection(features=features))
    return Testing(run, unknown, unknown) if run.spec.problems else gather_testing(copy, run)


def _summary(column: Column) -> str:
    if isinstance(facts := column.facts, NoResult):
        return one_line(facts.reason)
    run, proof = facts.working.run, facts.working.proof
    if run.spec.problems:
        return one_line(str(run.spec.problems[0]), 400)
    parts = [f"{run.passed(run.kept)} of {run.given_count} given examples pass"]
    if failing := run.first_failing:
        parts.append(f"first to fail: {failing.words}")
    if proof.failure or proof.proved:
        parts.append(proof.failure or f"the proof holds for {' and '.join(proof.proved)}")
    return one_line("; ".join(parts) + " (judged on check alone)" * column.entry.is_one_file, 400)
