"""Write a page of reports. make review writes that of the current folder, from a fresh run."""

import platform
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.judge import verdicts
from dojo.judge.evidence import Evidence
from dojo.judge.judge import Check, judge
from dojo.judge.solution import features_given
from dojo.review import markup, tiles
from dojo.review.account import Account, read_account
from dojo.support.failure import DojoError
from dojo.support.kit import judged_on
from dojo.support.terminal import one_line, plural
from dojo.team.record import labelled

REVIEW = Path("build/review.html")
EVERY_CHECK = ~Check(0)


@dataclass(frozen=True)
class Report:
    name: str
    features: str  # the set that it was given, unless the jury chose another
    found: Evidence
    account: Account
    remarks: list[str] = field(default_factory=list)  # on what was judged


def review() -> bool:
    """Return whether the code works, and every example in the team's files passes."""
    start_page(REVIEW)
    print("Running every check. The mutants take longest ...", flush=True)
    account, found = read_account(Path()), judge(Path(), EVERY_CHECK)
    print(*(finding for finding in found.findings if finding.was_asked_for), sep="\n")
    save_page(REVIEW, report=Report(Path.cwd().name, features_given(Path()), found, account))
    return verdicts.review_passes(found)


def start_page(path: Path) -> None:
    """An interrupted run must not leave an earlier result."""
    with suppress(OSError):  # save_page says why
        path.unlink()


def save_page(path: Path, **values: object) -> None:
    """The template has the page's own name."""
    templates = Environment(
        loader=PackageLoader("dojo.review"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "markup": markup,
        "tiles": tiles,
        "labelled": labelled,
        "verdicts": verdicts,
    }
    templates.filters |= {"plural": plural, "one_line": one_line, "judged_on": judged_on}
    origin = {"time": datetime.now().astimezone(), "python": platform.python_version()}
    page = templates.get_template(path.name).render(values | origin)
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise DojoError(f"Cannot write {path}: {error}") from None
    print(f"\nOpen {path.as_posix()} in a browser.")
