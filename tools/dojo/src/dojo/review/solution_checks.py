"""The outcome of each check on one solution."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dojo.checks.bugs import Catch
from dojo.checks.survivors import Survivors
from dojo.proof.result import Proof
from dojo.review.code import Source
from dojo.run.pytest_run import PytestRun
from dojo.spec.given import Match, integrity_outcome
from dojo.spec.model import Example
from dojo.spec.wording import CALLS
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.failure import Failure


@dataclass
class SolutionChecks:
    sealed: PytestRun = field(default_factory=PytestRun)  # of the judge's copy, with the proofs
    own: PytestRun = field(default_factory=PytestRun)  # of the team's files
    shared_files: set[Path] = field(default_factory=set)  # a page shows the text of no other
    why_not_judged: str = ""  # if the solution could not even be copied
    why_no_tests_ran: str = "not run"
    coverage: CheckOutcome[str] = CheckOutcome("Coverage")
    bugs: CheckOutcome[Catch] = CheckOutcome("Known bugs")
    mutants: CheckOutcome[Survivors] = CheckOutcome("Mutants")
    code: CheckOutcome[Source] = CheckOutcome("Code")
    ruff: CheckOutcome[str] = CheckOutcome("ruff")

    def name_on_a_page(self, name: str) -> str:
        """Take a test's id, or an example's words and place. A parameter may be any text."""
        name = re.sub(r"(?s)(::[^[]*)\[.*", r"\1", name)
        file = name.rpartition("  ")[2].partition(":")[0]
        return name if Path(file) in self.shared_files else file

    @property
    def given_examples(self) -> CheckOutcome[Example]:
        name = "Given examples"
        run = self.sealed
        if self.why_not_judged:
            return CheckOutcome(name, Status.NOT_MEASURED, self.why_not_judged)
        if not run.every_example_ran:
            return CheckOutcome.stopped(name, run.problems[0].failure)
        summary = f"{run.given_passed} of {len(run.matches)} pass"
        return CheckOutcome(
            name, passed_if(not run.failed), summary, run.explained(run.failed), run.failed
        )

    @property
    def functions(self) -> list[str]:
        """Return the functions that the given examples ask for."""
        return [one for one in CALLS if any(example.calls(one) for example in self.sealed.given)]

    def proof_of(self, function: str) -> Proof | None:
        return next((proof for proof in self.sealed.proofs if proof.function == function), None)

    @property
    def proof(self) -> CheckOutcome[None]:
        """Return the proofs as one check."""
        if not self.sealed.proofs:
            return CheckOutcome("Proof")
        summaries = []
        failures: dict[str, Failure] = {}
        for function in self.functions:
            proof = self.proof_of(function)
            summaries.append(proof.summary if proof else f"{function} is not tried yet")
            failures |= proof.outcome.failures if proof else {}
        return CheckOutcome("Proof", passed_if(not failures), "; ".join(summaries), failures)

    @property
    def speed(self) -> CheckOutcome[None]:
        proof = self.proof_of("check")
        return proof.speed if proof and proof.speed else CheckOutcome("One check")

    @property
    def integrity(self) -> CheckOutcome[Match]:
        return integrity_outcome(self.own.matches)

    @property
    def added_examples(self) -> CheckOutcome[Example]:
        """Return whether the examples that the team wrote pass. One that is to do may fail."""
        name = "Added examples"
        run = self.own
        shown = [example for example in run.added if Path(example.path) in self.shared_files]
        if self.why_no_tests_ran:
            return CheckOutcome(
                name, Status.NOT_MEASURED, f"{len(run.added)}, not run", details=shown
            )
        if not run.every_example_ran:
            return CheckOutcome.stopped(name, run.problems[0].failure)
        if not run.added:
            return CheckOutcome(name, Status.MEASURED, "none")

        summary = f"{sum(map(run.passes, run.added))} of {len(run.added)} pass"
        if to_do := [example for example in run.to_do if example in run.added]:
            summary += f", {len(to_do)} to do"
        failures = run.explained([example for example in run.failed if example in run.added])
        return CheckOutcome(name, passed_if(not failures), summary, failures, shown)

    @property
    def tests(self) -> CheckOutcome[tuple[str, bool]]:
        run = self.own
        if self.why_no_tests_ran:
            return CheckOutcome("Tests", Status.NOT_MEASURED, self.why_no_tests_ran)
        if run.tests_cannot_run:
            return CheckOutcome.stopped("Tests", run.problems[0].failure)
        return run.tests_outcome

    @property
    def steps(self) -> CheckOutcome[None]:
        """Return the given examples that the code passes, but not with the team's own steps."""
        run = self.own
        passing = {example.steps for example in self.sealed.given if self.sealed.passes(example)}
        failing = [example for example in run.failing(run.given) if example.steps in passing]
        if not failing:
            return CheckOutcome("Steps")
        summary = f"{len(failing)} of the given examples fail with the team's steps"
        return CheckOutcome("Steps", Status.FAILED, summary, run.explained(failing))

    @property
    def outcomes(self) -> list[CheckOutcome[Any]]:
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
