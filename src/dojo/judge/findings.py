"""All that the judge found in one folder, and the verdicts that follow from it."""

from dataclasses import dataclass, field
from typing import Any

from dojo.judge.finding import Catch, Finding, Source, Status, Survivors, passed_if
from dojo.judge.spec_run import Given, SpecRun
from dojo.spec.model import Example
from dojo.support.terminal import plural


@dataclass
class Findings:
    """A check that was not asked for has no result."""

    run: SpecRun = field(default_factory=SpecRun)  # of the team's own feature files
    given_run: SpecRun = field(default_factory=SpecRun)  # the same, or of the judge's copy
    given: Finding[Example] = Finding("Given examples")
    proof: Finding[None] = Finding("Proof")
    speed: Finding[None] = Finding("One check")
    kept: Finding[Given] = Finding("Its copy of the given examples")
    added: Finding[Example] = Finding("Added examples")
    tests: Finding[tuple[str, bool]] = Finding("Tests")  # each name, and whether it passed
    coverage: Finding[str] = Finding("Coverage")
    bugs: Finding[Catch] = Finding("Known bugs")
    mutants: Finding[Survivors] = Finding("Mutants")
    code: Finding[Source] = Finding("Code")
    ruff: Finding[str] = Finding("ruff")
    is_partial: bool = False

    @property
    def all(self) -> list[Finding[Any]]:
        return [value for value in vars(self).values() if isinstance(value, Finding)]

    @property
    def tests_passed(self) -> int:
        return sum(passed for _, passed in self.tests.details)

    @property
    def something_passes(self) -> bool:
        return bool(self.run.passed or self.tests_passed)

    @property
    def nothing_fails(self) -> bool:
        return not any(finding.failed or finding.cannot_run for finding in self.all)

    @property
    def works(self) -> Finding[None]:
        """Return the first point in a few words. The judge's own examples and proof decide it."""
        if not (self.given.has_result or self.given.cannot_run):
            return Finding("It works", summary="Not judged")
        summary = self.given.summary
        if self.given.cannot_run:
            summary = "Does not run"
        elif self.given.passed and not self.proof.passed:
            summary = "The proof fails"
        return Finding("It works", passed_if(self.given.passed and self.proof.passed), summary)

    @property
    def tested(self) -> Finding[None]:
        """Return the second point in a few words: what fails, or else what was added."""
        name = "It is tested"
        if self.kept.failed:
            return Finding(name, Status.FAILED, self.kept.summary)
        for finding, noun in (self.added, "added example"), (self.tests, "test"):
            if finding.failed:
                summary = plural(len(finding.failures), f"{noun} fails", f"{noun}s fail")
                return Finding(name, Status.FAILED, summary)
        for gate in self.coverage, self.bugs, self.mutants:
            if gate.failed:
                return Finding(name, Status.FAILED, f"{gate.name}: too low")
        if Status.NO_RESULT in (self.added.status, self.tests.status):
            return Finding(name, summary="Not measured")
        counts = plural(len(self.added.details), "example"), plural(self.tests_passed, "test")
        status = passed_if(self.bugs.passed and self.mutants.passed, Status.MEASURED)
        return Finding(name, status, f"{', '.join(counts)} added")

    @property
    def readable(self) -> Finding[None]:
        """Return the third point in a few words. Whether it reads well is for a person to say."""
        if not self.code.details:
            return Finding("It is readable", summary="Not measured")
        lines = sum(len(source.text.splitlines()) for source in self.code.details)
        return Finding("It is readable", Status.MEASURED, plural(lines, "line"))
