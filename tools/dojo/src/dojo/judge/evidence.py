"""All that the judge found in one folder."""

from dataclasses import dataclass, field
from typing import Any

from dojo.judge.example_run import ExampleRun
from dojo.judge.finding import Catch, Finding, Source, Status, Survivors
from dojo.judge.matching import Match
from dojo.spec.model import Example


@dataclass
class Evidence:
    run: ExampleRun = field(default_factory=ExampleRun)  # of the team's feature files
    judged_run: ExampleRun = field(default_factory=ExampleRun)  # that run, or of the judge's copy
    given_examples: Finding[Example] = Finding("Given examples")
    proofs: dict[str, Finding[None]] = field(default_factory=dict)  # of check, and of score
    speed: Finding[None] = Finding("One check")
    integrity: Finding[Match] = Finding("Feature files")
    added_examples: Finding[Example] = Finding("Added examples")
    tests: Finding[tuple[str, bool]] = Finding("Tests")  # each name, and whether it passed
    skipped_tests: int = 0
    coverage: Finding[str] = Finding("Coverage")
    bugs: Finding[Catch] = Finding("Known bugs")
    mutants: Finding[Survivors] = Finding("Mutants")
    code: Finding[Source] = Finding("Code")
    ruff: Finding[str] = Finding("ruff")
    warnings: list[str] = field(default_factory=list)

    @property
    def proof(self) -> Finding[None]:
        """Return the proofs as one finding. If both fail, check is the one to fix first."""
        proofs = list(self.proofs.values())
        if not proofs:
            return Finding("Proof")
        summaries = []
        for proof in proofs:
            summaries.append(proof.summary)
            if proof.failed:
                return Finding("Proof", Status.FAILED, "; ".join(summaries), proof.failures)
        status = Status.PASSED if any(proof.passed for proof in proofs) else Status.NOT_MEASURED
        return Finding("Proof", status, "; ".join(summaries))

    @property
    def findings(self) -> list[Finding[Any]]:
        return [
            self.given_examples,
            self.proof,
            self.speed,
            self.integrity,
            self.added_examples,
            self.tests,
            self.coverage,
            self.bugs,
            self.mutants,
            self.code,
            self.ruff,
        ]

    @property
    def tests_passed(self) -> int:
        return sum(passed for _, passed in self.tests.details)

    @property
    def stopped(self) -> Finding[Any] | None:
        """Return the first of the examples and the tests that cannot run."""
        for finding in self.given_examples, self.tests, self.added_examples:
            if finding.cannot_run:
                return finding
        return None

    @property
    def nothing_is_started(self) -> bool:
        run = self.run
        if run.is_partial and not run.ran:
            return not self.tests.details
        if not run.matches:
            return self.tests.was_asked_for and not self.tests.details and not run.started
        all_have_the_tag = all(match.copy and match.copy.is_todo for match in run.matches)
        return all_have_the_tag and bool(run.failing(run.given))
