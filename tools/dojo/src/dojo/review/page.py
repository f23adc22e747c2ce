"""Write a page. It shows no text of a file that git would not share."""

import platform
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.review import markup, tiles, verdicts
from dojo.review.account import Account
from dojo.review.solution_checks import SolutionChecks
from dojo.run.pytest_run import PytestRun
from dojo.support.check_outcome import CheckOutcome
from dojo.support.failure import Failure
from dojo.support.files import write_whole
from dojo.support.settings import Settings
from dojo.support.terminal import one_line, plural

PRIVATE = Failure("The cause is in a file that git would not share. Run make test to see it.")


def without_private_text(checks: SolutionChecks) -> SolutionChecks:
    """A failure quotes the lines at which it happened, and a test's name has its parameters."""

    def is_private(text: object) -> bool:
        with_slashes = str(text).replace("\\", "/")
        return any(file.as_posix() in with_slashes for file in checks.private_code)

    def shown(failure: Any) -> Any:
        return PRIVATE if is_private(failure) else failure

    def shown_run(run: PytestRun) -> PytestRun:
        tests = {}
        for number, (name, failure) in enumerate(run.tests.items(), start=1):
            if is_private(name):
                tests[f"Test {number}"] = failure and PRIVATE
            else:
                tests[name] = shown(failure)
        return replace(
            run,
            tests=tests,
            outcomes={place: shown(failure) for place, failure in run.outcomes.items()},
            problems=[replace(one, failure=shown(one.failure)) for one in run.problems],
            proofs=[replace(one, failure=shown(one.failure)) for one in run.proofs],
        )

    def shown_check(check: CheckOutcome[Any]) -> CheckOutcome[Any]:
        has_private_text = any(map(is_private, check.failures.values()))
        return CheckOutcome.stopped(check.name, PRIVATE) if has_private_text else check

    return replace(
        checks,
        sealed=shown_run(checks.sealed),
        own=shown_run(checks.own),
        coverage=shown_check(checks.coverage),
        bugs=shown_check(checks.bugs),
        mutants=shown_check(checks.mutants),
    )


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
        reviews=[replace(one, checks=without_private_text(one.checks)) for one in reviews],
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
