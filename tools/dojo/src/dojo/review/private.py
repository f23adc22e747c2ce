"""Keep the text of a file that git would not share off a page."""

from dataclasses import replace
from typing import Any

from dojo.review.evidence import Evidence
from dojo.run.run import Run
from dojo.support.failure import Failure
from dojo.support.finding import Finding

PRIVATE = Failure("The cause is in a file that git would not share. Run make test to see it.")


def without_private_text(found: Evidence) -> Evidence:
    """A failure quotes the lines at which it happened, and a test's name has its parameters."""

    def is_private(text: object) -> bool:
        with_slashes = str(text).replace("\\", "/")
        return any(file.as_posix() in with_slashes for file in found.private_code)

    def shown(failure: Any) -> Any:
        return PRIVATE if is_private(failure) else failure

    def shown_run(run: Run) -> Run:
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

    def shown_check(check: Finding[Any]) -> Finding[Any]:
        has_private_text = any(map(is_private, check.failures.values()))
        return Finding.stopped(check.name, PRIVATE) if has_private_text else check

    return replace(
        found,
        sealed=shown_run(found.sealed),
        own=shown_run(found.own),
        coverage=shown_check(found.coverage),
        bugs=shown_check(found.bugs),
        mutants=shown_check(found.mutants),
    )
