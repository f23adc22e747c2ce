"""Find each given example in a team's feature files. The judge recognises it by its steps."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

from dojo.judge.finding import Finding, Status
from dojo.spec.model import Example
from dojo.support.failure import Failure
from dojo.support.kit import KIT
from dojo.support.terminal import plural, printable


@dataclass(frozen=True)
class Match:
    original: Example  # in the judge's copy of the features
    copy: Example | None  # in the team's files
    changed: Example | None = None  # what the team has in its place, with another result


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


def integrity_finding(matches: list[Match]) -> Finding[Match]:
    """Return whether the team's files still have every given example."""
    name = "Feature files"
    if not matches:
        return Finding(name)
    missing = [match for match in matches if not match.copy]
    if not missing:
        return Finding(name, Status.PASSED, "no given example was changed or removed")

    what = " or ".join(sorted({"changed" if match.changed else "removed" for match in missing}))
    summary = f"{plural(len(missing), 'given example was', 'given examples were')} {what}"
    first = missing[0]
    lines = [f"{first.original.place} was:"]
    lines += [f"  {line}" for line in first.original.lines]
    if first.changed:
        lines.append(f"{first.changed.place} now says:")
        lines += [f"  {line}" for line in first.changed.lines]
    failures = {"Restore the given example": Failure("\n".join(map(printable, lines)))}
    return Finding(name, Status.FAILED, summary, failures, missing)


def how_to_restore(original: Example) -> str:
    source = os.path.relpath(KIT / original.path)
    if Path(original.path).exists():
        return f"Copy it back from {source}:{original.line}"
    folder = Path(original.path).parent.as_posix()
    return f"To get its file back, run: mkdir -p {folder} && cp {shlex.quote(source)} {folder}"
