"""All that a review found in one folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dojo.checks.bugs import Catch
from dojo.checks.survivors import Survivors
from dojo.proof.result import Proof
from dojo.review.code import Source
from dojo.run.run import Run
from dojo.spec.given import Match, integrity_finding
from dojo.spec.model import Example
from dojo.spec.wording import CALLS
from dojo.support.failure import Failure
from dojo.support.finding import Finding, Status, passed_if


@dataclass
class Evidence:
    sealed: Run = field(default_factory=Run)  # of the judge's copy, with the proofs
    own: Run = field(default_factory=Run)  # of the team's files
    private_code: set[Path] = field(default_factory=set)  # whose text a page must not show
    why_not_judged: str = ""  # if the solution could not even be copied
    why_no_tests_ran: str = "not run"
    coverage: Finding[str] = Finding("Coverage")
    bugs: Finding[Catch] = Finding("Known bugs")
    mutants: Finding[Survivors] = Finding("Mutants")
    code: Finding[Source] = Finding("Code")
    ruff: Finding[str] = Finding("ruff")

    @property
    def given_examples(self) -> Finding[Example]:
        name = "Given examples"
        run = self.sealed
        if self.why_not_judged:
            return Finding(name, Status.NOT_MEASURED, self.why_not_judged)
        if not run.every_example_ran:
            return _stopped(name, run)
        summary = f"{run.given_passed} of {len(run.matches)} pass"
        return Finding(
            name, passed_if(not run.failed), summary, run.explained(run.failed), run.failed
        )

    @property
    def functions(self) -> list[str]:
        """Return the functions that the given examples ask for."""
        return [one for one in CALLS if any(example.calls(one) for example in self.sealed.given)]

    def proof_of(self, function: str) -> Proof | None:
        return next((proof for proof in self.sealed.proofs if proof.function == function), None)

    @property
    def proof(self) -> Finding[None]:
        """Return the proofs as one finding."""
        if not self.sealed.proofs:
            return Finding("Proof")
        summaries = []
        failures: dict[str, Failure] = {}
        for function in self.functions:
            proof = self.proof_of(function)
            summaries.append(proof.summary if proof else f"{function} is not tried yet")
            failures |= proof.finding.failures if proof else {}
        return Finding("Proof", passed_if(not failures), "; ".join(summaries), failures)

    @property
    def speed(self) -> Finding[None]:
        proof = self.proof_of("check")
        return proof.speed if proof and proof.speed else Finding("One check")

    @property
    def integrity(self) -> Finding[Match]:
        return integrity_finding(self.own.matches)

    @property
    def added_examples(self) -> Finding[Example]:
        """Return whether the examples that the team wrote pass. One that is to do may fail."""
        name = "Added examples"
        run = self.own
        shown = [example for example in run.added if Path(example.path) not in self.private_code]
        if self.why_no_tests_ran:
            return Finding(name, Status.NOT_MEASURED, f"{len(run.added)}, not run", details=shown)
        if not run.every_example_ran:
            return _stopped(name, run)
        if not run.added:
            return Finding(name, Status.MEASURED, "none")

        summary = f"{sum(map(run.passes, run.added))} of {len(run.added)} pass"
        if to_do := [example for example in run.to_do if example in run.added]:
            summary += f", {len(to_do)} to do"
        failures = run.explained([example for example in run.failed if example in run.added])
        return Finding(name, passed_if(not failures), summary, failures, shown)

    @property
    def tests(self) -> Finding[tuple[str, bool]]:
        run = self.own
        if self.why_no_tests_ran:
            return Finding("Tests", Status.NOT_MEASURED, self.why_no_tests_ran)
        if run.tests_cannot_run:
            return _stopped("Tests", run)
        return run.tests_finding

    @property
    def steps(self) -> Finding[None]:
        """Return the given examples that the code passes, but not with the team's own steps."""
        run = self.own
        passing = {example.steps for example in self.sealed.given if self.sealed.passes(example)}
        failing = [example for example in run.failing(run.given) if example.steps in passing]
        if not failing:
            return Finding("Steps")
        summary = f"{len(failing)} of the given examples fail with the team's steps"
        return Finding("Steps", Status.FAILED, summary, run.explained(failing))

    @property
    def findings(self) -> list[Finding[Any]]:
        return [
            self.given_examples,
            self.proof,
            self.speed,
            self.integrity,
            self.steps,
            self.added_examples,
            self.tests,
            self.coverage,
            self.bugs,
            self.mutants,
            self.code,
            self.ruff,
        ]


def _stopped(name: str, run: Run) -> Finding[Any]:
    return Finding.stopped(name, *(problem.failure for problem in run.problems))
