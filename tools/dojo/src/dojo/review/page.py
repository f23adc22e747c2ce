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
from dojo.judge.solution import features_given, read_settings
from dojo.review import markup, tiles
from dojo.review.account import Account, read_account
from dojo.support.files import write_whole
from dojo.support.terminal import one_line, plural

REVIEW = Path("build/review.html")
EVERY_CHECK = ~Check(0)


@dataclass(frozen=True)
class Report:
    name: str
    features: str  # the set that it was given, unless the jury chose another
    found: Evidence
    account: Account
    remarks: list[str] = field(default_factory=list)  # on what was judged
    is_the_reference: bool = False  # its page is the one place that shows every given example


def review() -> bool:
    """Return whether the code works, and every example in the team's files passes."""
    start_page(REVIEW)
    print("Running every check. The mutants take longest ...", flush=True)
    account = read_account(Path())
    found = judge(Path(), EVERY_CHECK)
    print(*(finding for finding in found.findings if finding.was_asked_for), sep="\n")
    report = Report(
        name=Path.cwd().name,
        features=features_given(Path()),
        found=found,
        account=account,
        is_the_reference=read_settings(Path()).strict,
    )
    save_page(REVIEW, report=report)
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
        "verdicts": verdicts,
    }
    templates.filters |= {"plural": plural, "one_line": one_line}
    origin = {"time": datetime.now().astimezone(), "python": platform.python_version()}
    page = templates.get_template(path.name).render(values | origin)
    write_whole(path, page.encode("utf-8", "backslashreplace"))
    print(f"\nOpen {path.as_posix()} in a browser.")
