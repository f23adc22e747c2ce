"""The sealed run: the judge's copy of the given examples, with the judge's steps and settings.

Of the team's files, only the code is loaded. So no step, hook or setting changes the result.
"""

import inspect
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from dojo.run.pytest_run import PytestRun
from dojo.run.start import run_pytest
from dojo.spec.given import given_spec, match_examples
from dojo.support.answer import import_answer
from dojo.support.kit import GIVEN_STEP_MODULES, KIT, judged_on

SEALED = [
    *["-c", os.devnull, "--noconftest", "--disable-plugin-autoload", "-pno:cacheprovider"],
    *["-ppytest_bdd.plugin", *(f"-p{module}" for module in GIVEN_STEP_MODULES)],
    *["--pyargs", "-o", "testpaths=dojo.review.given_scenarios"],
]
FILES: list[str] = []  # the feature files, for given_scenarios.py


def run_judges_copy(root: Path, features: str) -> PytestRun:
    spec = given_spec(judged_on(features))
    run = PytestRun(spec, match_examples(spec.examples, spec.examples), required=spec.examples)
    return run_pytest(run, *SEALED, plugins=[Sealed], root=root)


class Sealed:
    """A pytest plugin without hooks. It prepares the child before pytest loads the steps."""

    def __init__(self, run: PytestRun) -> None:
        tests = ModuleType("tests")  # the judge's own, even if the team has a package of that name
        tests.__path__ = [str(KIT / "tests")]
        sys.modules["tests"] = tests
        kata = import_answer()
        with suppress(AttributeError, OSError, TypeError):  # the examples say what is missing
            run.scorer = Path(os.path.relpath(inspect.getfile(kata.Wordle)))
        FILES.extend(run.spec.files)
