"""The examples that a team was given. The judge recognises each one by its steps."""

import os
import shlex
import zipfile
from dataclasses import dataclass
from pathlib import Path

from dojo.spec.model import Example, Spec
from dojo.spec.reader import read_spec
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.failure import Failure
from dojo.support.kit import KIT, NOTE, PACKAGE, given_files
from dojo.support.settings import settings_of
from dojo.support.terminal import plural, printable


@dataclass(frozen=True)
class Match:
    original: Example  # in the judge's copy of the features
    copy: Example | None  # in the team's files
    changed: Example | None = None  # what the team has in its place, with another result


def features_given(root: Path) -> str:
    """Return the set that the folder's own dojo names, or else the set that fits its files."""
    for wheel in root.glob(".dojo/*.whl"):
        if zipfile.is_zipfile(wheel) and (note := zipfile.Path(wheel, NOTE)).exists():
            return note.read_text("utf-8").strip()
    if features := settings_of(root).given_features:
        return features
    if (root / "src/dojo").is_dir():  # release 1.0 had another beyond/
        return "brief"
    if not (root / "features/brief").is_dir():
        return "none"
    if (root / "features/beyond/1_tricky_repeats.feature").exists():
        return "all"
    has_more = (root / PACKAGE / "picker.py").exists() or any(root.glob("features/brief/[45]_*"))
    return "brief" if has_more else "check"


def given_spec(features: str) -> Spec:
    """Return the judge's own copy of a set of examples."""
    return read_spec(KIT, given_files(features))


def match_examples(originals: list[Example], written: list[Example]) -> list[Match]:
    """Return each original with its copy. Two originals with the same steps may share a copy."""
    matches: list[Match] = []
    original_steps = {original.steps for original in originals}
    for original in originals:
        copies = [example for example in written if example.steps == original.steps]
        in_its_file = [example for example in written if example.path == original.path]
        changed = [
            example
            for example in in_its_file
            if example.setup == original.setup and example.steps not in original_steps
        ]
        if changed and not any(copy in in_its_file for copy in copies):
            matches.append(Match(original, None, changed[0]))
        else:
            taken = [match.copy for match in matches]
            copies.sort(key=lambda copy: (copy not in in_its_file, copy in taken))
            matches.append(Match(original, copies[0] if copies else None))
    return matches


def integrity_outcome(matches: list[Match]) -> CheckOutcome[Match]:
    """Return whether the team's files still have every given example."""
    name = "Feature files"
    if not matches:
        return CheckOutcome(name)
    missing = [match for match in matches if not match.copy]
    if not missing:
        return CheckOutcome(name, Status.PASSED, "no given example was changed or removed")

    what = " or ".join(sorted({"changed" if match.changed else "removed" for match in missing}))
    summary = f"{plural(len(missing), 'given example was', 'given examples were')} {what}"
    failures = {
        f"Restore the given example {match.original.place}": _difference(match) for match in missing
    }
    return CheckOutcome(name, Status.FAILED, summary, failures, missing)


def _difference(match: Match) -> Failure:
    lines = ["It was:", *(f"  {line}" for line in match.original.lines)]
    if match.changed:
        lines.append(f"{match.changed.place} now says:")
        lines += [f"  {line}" for line in match.changed.lines]
    return Failure.stated("\n".join(map(printable, lines)))


def how_to_restore(original: Example) -> str:
    source = os.path.relpath(KIT / original.path)
    if Path(original.path).exists():
        return (
            f"Undo your edit. The given example is in {source}:{original.line}.\n"
            "git restore would also undo each make next since the last commit."
        )
    folder = Path(original.path).parent.as_posix()
    return f"To get its file back, run: mkdir -p {folder} && cp {shlex.quote(source)} {folder}"
