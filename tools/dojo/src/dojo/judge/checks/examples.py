"""Run the given examples, sealed off: of the team's files, only its code is loaded."""

import os
import sys
from collections.abc import Sequence

from dojo.judge.outcomes import Outcomes
from dojo.spec.model import Spec
from dojo.support.failure import DojoError
from dojo.support.kit import GIVEN_STEP_MODULES, KIT
from dojo.support.supervisor_child import import_answer

SEALED = [
    *["-c", os.devnull, "--noconftest", "--disable-plugin-autoload", "-p", "pytest_bdd.plugin"],
    *["--pyargs", "-o", "testpaths=dojo.spec.given_scenarios", "-p", "no:cacheprovider"],
    *["-pno:legacypath", "-pno:unittest", "-pno:unraisableexception"],  # unused, and slow
]


def run_given_examples(spec: Spec, places: set[str], arguments: Sequence[str]) -> Outcomes:
    import_answer()
    if not places:
        return Outcomes()
    from dojo.judge.checks.pytest_run import PytestRun

    sys.path.insert(0, str(KIT))
    steps = [f"-p{module}" for module in GIVEN_STEP_MODULES]
    outcomes = PytestRun(spec, places, with_args=bool(arguments)).run(*SEALED, *steps, *arguments)
    if outcomes.problems:
        raise DojoError(str(outcomes.problems[0]))
    return outcomes
