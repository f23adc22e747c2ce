"""Run the features, in a supervised child."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dojo.spec.given import find_given
from dojo.spec.model import Example
from dojo.spec.outcomes import SpecRun
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.failure import Failure
from dojo.support.kit import KIT, features_given, given_files
from dojo.support.supervisor import supervised


@dataclass(frozen=True)
class Selection:
    only: str = ""
    arguments: tuple[str, ...] = ()  # for pytest
    features: str = ""  # which were given, if not this repository's

    @property
    def is_partial(self) -> bool:
        return bool(self.only or self.arguments)


EVERYTHING = Selection()


def run_spec(
    root: Path = Path(),
    selection: Selection = EVERYTHING,
    *,
    screen: bool = False,
    keyboard: bool = False,
) -> SpecRun:
    run = or_why_not(lambda: supervised(partial(_run, selection), root, keyboard=keyboard))
    if isinstance(run, NoResult):
        reason, run = run.reason, _unrun(root, selection)
        run.spec.problems, run.was_cut_short = [Failure(reason)], True
    return run


def require_green() -> None:
    """Run the features before they judge other code."""
    run = run_spec()
    if not run.green:
        cause = f"\n{run.spec.problems[0]}" if run.spec.problems else ""
        raise DojoError(f"The features are red, so they cannot judge. See make spec.{cause}")


def _unrun(root: Path, selection: Selection) -> SpecRun:
    from dojo.spec.reader import read_spec  # slow to import, and the parent seldom needs it

    spec = read_spec(root)
    originals = read_spec(KIT, given_files(features_given(selection.features)))
    return SpecRun(
        spec, find_given(originals.examples, spec.examples), partial=selection.is_partial
    )


def _run(selection: Selection) -> SpecRun:
    from dojo.spec.sessions import run_examples  # only the child needs pytest

    run = _unrun(Path(), selection)
    if not run.total and not run.spec.problems:
        raise DojoError("There is no feature file. Add one in features/.")
    if not run.spec.problems:
        run_examples(run, _fitting(run, selection.only), selection.arguments)
    return run


def _fitting(run: SpecRun, only: str) -> list[Example]:
    """The examples of the files with that number, or with that text in their name."""
    paths = [feature.path for feature in run.spec.features]
    sought = rf"(?<!\d)0*{only}(?!\d)" if only.isdigit() else re.escape(only)
    fitting = [path for path in paths if re.search(sought, Path(path).name, re.IGNORECASE)]
    if paths and not fitting:
        raise DojoError("\n".join([f"ONLY={only} fits no feature. These are the files:", *paths]))
    return [example for example in run.spec.examples if example.path in fitting]
