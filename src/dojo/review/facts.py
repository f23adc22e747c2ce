"""Gather all that the page shows. Nothing here knows how it is drawn."""

import platform
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from click import ClickException

from dojo.review.stages import Stages, run_stages
from dojo.support.files import read_text
from dojo.support.isolation import NoResult
from dojo.team.git import has_changes, head
from dojo.team.page import PAGE, around_the_record
from dojo.team.record import Record, read_record

T = TypeVar("T")
PACKAGE = Path("src/wordle_kata")
ANSWER = [PACKAGE / "scorer.py", PACKAGE / "picker.py"]
AROUND_THE_ANSWER = {"__init__", "__main__", "cli", "errors", "results", "word_file"}


@dataclass(frozen=True)
class Facts:
    commit: str | NoResult
    time: datetime
    python: str
    sources: dict[Path, str | NoResult]
    team_prose: tuple[str, str] | NoResult  # before and after the record
    record: Record | NoResult
    stages: Stages


def gather() -> Facts:
    return Facts(
        commit=_or_why_not(_commit),
        time=datetime.now().astimezone(),
        python=platform.python_version(),
        sources={path: _or_why_not(partial(read_text, path)) for path in _source_files()},
        team_prose=_or_why_not(lambda: around_the_record(read_text(PAGE))),
        record=_or_why_not(read_record),
        stages=run_stages(),
    )


def _or_why_not(function: Callable[[], T]) -> T | NoResult:
    try:
        return function()
    except ClickException as error:
        return NoResult(error.message)


def _commit() -> str:
    if not (commit := head()):
        raise ClickException("There is no git history.")
    return f"{commit[:7]}, with uncommitted changes" if has_changes() else commit[:7]


def _source_files() -> list[Path]:
    """Helper modules too, or moving code into one would make the answer look smaller."""
    helpers = (p for p in PACKAGE.rglob("[!.]*.py") if p.stem not in AROUND_THE_ANSWER)
    return list(dict.fromkeys([*ANSWER, *sorted(helpers)]))
