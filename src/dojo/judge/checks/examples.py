"""Run the examples. The given ones are sealed off: nothing of the team's but its code is loaded."""

import importlib.util
import os
import re
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest_bdd.plugin

from dojo.judge.checks.pytest_run import PytestRun
from dojo.judge.solution import features_given
from dojo.judge.spec_run import SpecRun, find_given
from dojo.spec import binding
from dojo.spec.model import Example, Spec
from dojo.spec.reader import read_spec
from dojo.support.failure import DojoError, Failure
from dojo.support.kit import BINDER, KIT, given_files, given_steps, judged_on
from dojo.support.supervisor_child import breakpoint_remarks, import_answer

SEALED = [
    *["-c", os.devnull, "--noconftest", "--assert=plain", "--disable-plugin-autoload"],
    *["--pyargs", "-o", "testpaths=dojo.spec.given_scenarios", "-p", "no:cacheprovider"],
    *["-pno:legacypath", "-pno:unittest", "-pno:unraisableexception"],  # unused, and slow
]


def run_judges_copy(features: str) -> SpecRun:
    spec = read_spec(KIT, given_files(judged_on(features or features_given(Path()))))
    return _run(spec, spec.examples, spec.examples, ())


def run_own(only: str, arguments: Sequence[str]) -> SpecRun:
    spec, originals = read_spec(Path()), read_spec(KIT, given_files(features_given(Path())))
    if spec.problems:
        return SpecRun(spec)
    return _run(spec, originals.examples, _matching(spec, only), arguments)


def _run(
    spec: Spec, originals: list[Example], wanted: list[Example], arguments: Sequence[str]
) -> SpecRun:
    import_answer()
    run = SpecRun(spec, find_given(originals, spec.examples))
    places = {example.place for example in wanted}
    given = PytestRun(spec, places & {example.place for example in run.kept})
    added = PytestRun(spec, places & {example.place for example in run.added})
    if given.places:
        plugins = [pytest_bdd.plugin, binding, *map(_loaded, given_steps())]
        given.run(*SEALED, *arguments, plugins=plugins)
    if added.places:
        only_the_binder = ["-o", f"testpaths={BINDER.as_posix()}"] if BINDER.exists() else []
        added.run_as_the_team_does(*only_the_binder, *arguments)
    run.outcomes, run.printed = given.outcomes | added.outcomes, given.printed + added.printed
    run.remarks = list(breakpoint_remarks)

    expected = given.places | added.places
    left_out = [e for e in wanted if e.place in expected and e.place not in run.outcomes]
    if left_out and not arguments and not spec.problems:
        message = (
            f"Only {len(run.outcomes)} of {len(expected)} examples ran, and not this one."
            f" Let {BINDER.as_posix()} bind every file, and filter only with ARGS."
        )
        spec.problems += added.import_failures.values() or [Failure(message, left_out[0].place)]
    return run


def _matching(spec: Spec, only: str) -> list[Example]:
    """Return the examples of the files with that number, or with that text in their name."""
    paths = [feature.path for feature in spec.features]
    sought = rf"(?<!\d)0*{only}(?!\d)" if only.isdigit() else re.escape(only)
    matching = [path for path in paths if re.search(sought, Path(path).name, re.IGNORECASE)]
    if only and not matching:
        raise DojoError("\n".join([f"ONLY={only} matches no feature of these:", *paths]))
    return [example for example in spec.examples if example.path in matching]


def _loaded(path: Path) -> ModuleType:
    found: Any = importlib.util.spec_from_file_location(f"given_{path.stem}", path)
    module = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module
