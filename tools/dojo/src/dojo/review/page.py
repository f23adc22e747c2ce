"""Write a page."""

import platform
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.review import markup, tiles, verdicts
from dojo.review.account import Account
from dojo.review.solution_checks import SolutionChecks
from dojo.support.files import write_whole
from dojo.support.settings import Settings
from dojo.support.terminal import one_line, plural


@dataclass(frozen=True)
class ReviewedSolution:
    name: str
    features: str  # the set that it was given, unless the jury chose another
    checks: SolutionChecks
    account: Account
    remarks: list[str] = field(default_factory=list)  # on what was judged
    settings: Settings = field(default_factory=Settings)


def save_page(path: Path, reviews: list[ReviewedSolution], skipped: str = "") -> None:
    """The template has the page's own name."""
    template = _templates().get_template(path.name)
    page = template.render(
        reviews=reviews,
        skipped=skipped,
        time=datetime.now().astimezone(),
        python=platform.python_version(),
    )
    write_whole(path, page.encode("utf-8", "backslashreplace"))
    print(f"\nOpen {path.as_posix()} in a browser.")


@cache
def _templates() -> Environment:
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
    return templates
