"""How the examples did: which are given, which pass, and which are broken or only to do."""

import os
import shlex
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from dojo.judge.finding import Finding, Status, passed_if
from dojo.spec.model import Example, Spec
from dojo.support.failure import Failure
from dojo.support.kit import KIT
from dojo.support.terminal import one_line, plural, printable

Solved = dict[str, int]  # for each given file, how many examples from its top have ever passed


@dataclass(frozen=True)
class Given:
    """A given example is known by what its steps say, not by where it stands."""

    original: Example  # in the judge's copy
    number: int  # of those in its file, from the top
    written: Example | None  # in the team's files
    changed: Example | None = None  # what stands there instead, with another result

    @property
    def file(self) -> str:
        """Return a name such as brief/3, under which turns store what is solved."""
        return self.original.path.removeprefix("features/").partition("_")[0]


def find_given(originals: list[Example], written: list[Example]) -> list[Given]:
    """Return each original with its copy. Two that say the same may share one copy."""
    given: list[Given] = []
    unchanged = {original.steps for original in originals}
    for original in originals:
        copies = [example for example in written if example.steps == original.steps]
        here = [example for example in written if example.path == original.path]
        changed = [e for e in here if e.setup == original.setup and e.steps not in unchanged]
        number = 1 + sum(one.original.path == original.path for one in given)
        if changed and not any(copy in here for copy in copies):
            given.append(Given(original, number, None, changed[0]))
        else:
            taken = [one.written for one in given]
            copies.sort(key=lambda copy: (copy not in here, copy in taken))
            given.append(Given(original, number, copies[0] if copies else None))
    return given


@dataclass
class SpecRun:
    spec: Spec = field(default_factory=Spec)
    given: list[Given] = field(default_factory=list)
    outcomes: dict[str, Failure | None] = field(default_factory=dict)  # by place; None is a pass
    solved: Solved = field(default_factory=dict)
    printed: str = ""
    remarks: list[str] = field(default_factory=list)

    def passes(self, example: Example | None) -> bool:
        return bool(example and example.place in self.outcomes and not self.outcomes[example.place])

    def failing(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if self.outcomes.get(example.place)]

    @cached_property
    def kept(self) -> list[Example]:
        """Return the given examples that are still there, in the order of the team's files."""
        places = {one.written.place for one in self.given if one.written}
        return [example for example in self.spec.examples if example.place in places]

    @cached_property
    def added(self) -> list[Example]:
        places = {e.place for one in self.given if (e := one.written or one.changed)}
        return [example for example in self.spec.examples if example.place not in places]

    @property
    def missing(self) -> list[Given]:
        return [one for one in self.given if not one.written]

    @property
    def broken(self) -> list[Example]:
        """Return the solved examples that fail."""
        solved = [one.written for one in self.given if one.number <= self.solved.get(one.file, 0)]
        return [example for example in self.failing(self.kept) if example in solved]

    @property
    def to_do(self) -> list[Example]:
        broken = self.broken
        return [example for example in self.failing(self.kept) if example not in broken]

    @property
    def given_passed(self) -> int:
        return sum(self.passes(one.written) for one in self.given)

    @property
    def passed(self) -> int:
        return self.given_passed + sum(map(self.passes, self.added))

    @property
    def total(self) -> int:
        return len(self.given) + len(self.added)

    @property
    def nothing_fails(self) -> bool:
        return not (self.spec.problems or any(self.outcomes.values()))

    def add_solved(self, before: Solved) -> Solved:
        """Return what is now solved: what has passed together with all above it in its file."""
        now = Counter[str]()
        for one in self.given:
            if self.passes(one.written) and now[one.file] == one.number - 1:
                now[one.file] = one.number
        self.solved = dict(Counter(before) | now)
        return self.solved

    def explained(self, examples: list[Example]) -> dict[str, Failure]:
        """Return the failures of these examples, each with its steps or its reason."""
        failures = {}
        for example in examples:
            if not (failure := self.outcomes.get(example.place)):
                continue
            if failure.message or failure.code:
                lines = [printable(line) for line in example.lines]
                failure = replace(failure, message="\n".join([*lines, failure.message]).strip())
            elif because := example.cells.get("because"):
                failure = replace(failure, rows=failure.rows | {"because": because})
            title = example.rule if example.rule and example in self.kept else example.title
            failures[f"{example.place}  {title}"] = failure
        return failures


def given_finding(run: SpecRun) -> Finding[Example]:
    name = "Given examples"
    if run.spec.problems:
        return _stopped(name, run)
    summary = f"{run.given_passed} of {len(run.given)} pass"
    failing = run.failing(run.kept)
    return Finding(name, passed_if(not failing), summary, run.explained(failing), failing)


def added_finding(run: SpecRun) -> Finding[Example]:
    name = "Added examples"
    if run.spec.problems:
        return _stopped(name, run)
    if not run.added:
        return Finding(name, Status.MEASURED, "none")
    summary = f"{sum(map(run.passes, run.added))} of {len(run.added)} pass"
    failures = run.explained(run.added)
    return Finding(name, passed_if(not failures), summary, failures, run.added)


def kept_finding(run: SpecRun) -> Finding[Given]:
    """Return whether the team's files still have every given example."""
    name = "Its copy of the given examples"
    if run.spec.problems or not run.given:
        return Finding(name)
    if not run.missing:
        return Finding(name, Status.PASSED, "complete")
    first = run.missing[0]
    what = " or ".join(sorted({"changed" if one.changed else "gone" for one in run.missing}))
    summary = f"{plural(len(run.missing), 'given example')} {what}"
    lines = [f"{summary}. {first.original.place} was:", *(f"  {s}" for s in first.original.lines)]
    if first.changed:
        lines += [f"{first.changed.place} now says:", *(f"  {s}" for s in first.changed.lines)]
    failures = {"Put back what was given": Failure("\n".join(map(printable, lines)))}
    return Finding(name, Status.FAILED, summary, failures, run.missing)


def how_to_restore(original: Example) -> str:
    source, folder = os.path.relpath(KIT / original.path), Path(original.path).parent.as_posix()
    if Path(original.path).exists():
        return f"Copy it back from {source}:{original.line}"
    return f"Get its file back with: mkdir -p {folder} && cp {shlex.quote(source)} {folder}"


def _stopped(name: str, run: SpecRun) -> Finding[Example]:
    reason = "\n\n".join(map(str, run.spec.problems))
    failures = {"Let the examples run": Failure(reason)}
    return Finding(name, Status.NO_RESULT, one_line(str(run.spec.problems[0])), failures)
