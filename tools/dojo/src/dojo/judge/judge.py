"""Run a choice of checks on a folder, each in a child process, and collect the evidence."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from enum import Flag, auto
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from dojo.judge.checks.coverage import measure_coverage
from dojo.judge.checks.examples import run_given_examples
from dojo.judge.checks.proof import Proof, prove
from dojo.judge.checks.suite import run_own_suite, tests_finding
from dojo.judge.evidence import Evidence
from dojo.judge.example_run import ExampleRun, added_finding, given_finding
from dojo.judge.finding import Catch, Finding, Status, Survivors
from dojo.judge.matching import integrity_finding, match_examples
from dojo.judge.outcomes import Outcomes
from dojo.judge.solution import features_given, read_settings
from dojo.spec.model import Example, Spec
from dojo.spec.reader import read_spec, selected_examples
from dojo.spec.wording import CALLS
from dojo.support.failure import DojoError, Failure
from dojo.support.kit import KIT, given_files, judged_on
from dojo.support.limits import limits
from dojo.support.supervisor import Child, Terminal

T = TypeVar("T")
MOST_AT_ONCE = max(os.cpu_count() or 1, 2)


class Check(Flag):
    EXAMPLES = auto()  # those in the team's files: the given ones and its own
    JUDGES_COPY = auto()  # the given examples as the judge has them, whatever the team's files say
    PROOF = auto()
    TESTS = auto()
    COVERAGE = auto()
    BUGS = auto()
    MUTANTS = auto()
    CODE = auto()


@dataclass(frozen=True)
class Options:
    only: str = ""  # a number or a word in the name of a feature file
    arguments: tuple[str, ...] = ()  # for pytest
    features: str = ""  # the set for the judge's copy, if not the one that the team was given
    terminal: Terminal = Terminal.NONE


def judge(
    folder: Path,
    checks: Check,
    options: Options | None = None,
    after_tests: Callable[[Evidence], object] = lambda found: None,
) -> Evidence:
    """Return what the checks find. `after_tests` gets the evidence before the slower checks."""
    read_settings(folder)  # a mistake in them must stop the run once, and not each check
    with ExitStack() as cleanup:
        return _Judge(folder, checks, options or Options(), cleanup).run(after_tests)


class _Judge:
    def __init__(self, folder: Path, checks: Check, options: Options, cleanup: ExitStack) -> None:
        self.folder = folder
        self.checks = checks
        self.options = options
        self.cleanup = cleanup
        self.found = Evidence()
        self.is_a_review = Check.JUDGES_COPY in checks
        self.is_partial = bool(options.only or options.arguments)
        self.code_cannot_run = False  # it did not import, did not return, or ended its process
        self.children: list[Child[Any]] = []
        self.provers: dict[str, Child[Proof]] = {}
        self.coverage_file: Path | None = None
        if Check.COVERAGE in checks and not self.is_partial:
            scratch = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            self.coverage_file = Path(scratch, "coverage")

    def run(self, after_tests: Callable[[Evidence], object]) -> Evidence:
        found = self.found
        if self.is_a_review:
            self._run_judges_copy()
        if self.checks & (Check.EXAMPLES | Check.TESTS):
            self._run_teams_files()
        after_tests(found)
        if self.coverage_file:
            found.coverage = self._coverage(self.coverage_file)
        if self.is_a_review or not self._reason_to_wait():
            self._finish_proofs()
        if Check.BUGS in self.checks:
            found.bugs = self._bugs()
        if Check.MUTANTS in self.checks:
            found.mutants = self._mutants()
        if Check.CODE in self.checks:
            self._read_code()
        return found

    def _start(self, job: Callable[[], T], terminal: Terminal = Terminal.NONE) -> Child[T]:
        child = self.cleanup.enter_context(Child(job, self.folder, terminal))
        self.children.append(child)
        return child

    def _wait_for_a_free_processor(self) -> None:
        while sum(not child.has_ended for child in self.children) >= MOST_AT_ONCE:
            time.sleep(0.01)

    def _run_judges_copy(self) -> None:
        features = self.options.features or features_given(self.folder)
        spec = read_spec(KIT, given_files(judged_on(features)))
        run = ExampleRun(spec, match_examples(spec.examples, spec.examples))
        self._run_given_examples(run, run.given)
        self._judge_given_examples(run)

    def _run_teams_files(self) -> None:
        found = self.found
        run = found.run = self._read_teams_files()
        selected = []
        if Check.EXAMPLES in self.checks and not run.problems:
            selected = selected_examples(run.spec, self.options.only)
        given = [example for example in run.given if example in selected]
        own = [example for example in run.own if example in selected]

        # Only one child can have the terminal. Without ARGS, speed matters more than a breakpoint.
        suite = None
        if given and Check.TESTS in self.checks and not self.options.arguments:
            suite = self._start_suite(run.spec, own, Terminal.NONE)
        if Check.EXAMPLES in self.checks:
            self._run_given_examples(run, given)
            if not self.is_a_review:
                self._judge_given_examples(run)
        if suite := suite or self._start_suite(run.spec, own, self.options.terminal):
            self._finish_suite(suite, own)
        if Check.EXAMPLES in self.checks:
            found.integrity = integrity_finding(run.matches)
            found.added_examples = added_finding(run)

    def _read_teams_files(self) -> ExampleRun:
        spec = read_spec(self.folder)
        if self.code_cannot_run:
            return ExampleRun(problems=self.found.judged_run.problems)
        if spec.problems:
            return ExampleRun(spec, problems=list(spec.problems))
        originals = read_spec(KIT, given_files(features_given(self.folder))).examples
        return ExampleRun(
            spec, match_examples(originals, spec.examples), is_partial=self.is_partial
        )

    def _run_given_examples(self, run: ExampleRun, examples: list[Example]) -> None:
        if run.problems:
            return
        job = partial(run_given_examples, run.spec, _places(examples), self.options.arguments)
        try:
            self._add_outcomes(run, self._start(job, self.options.terminal).result())
        except DojoError as error:
            self.code_cannot_run = True
            run.problems.append(Failure(str(error)))

    def _judge_given_examples(self, run: ExampleRun) -> None:
        self.found.judged_run = run
        self.found.given_examples = given_finding(run)
        if Check.PROOF not in self.checks or run.problems:
            return
        if self.is_a_review or not run.failing(run.started):
            self._start_proofs(run)

    def _start_suite(
        self, spec: Spec, examples: list[Example], terminal: Terminal
    ) -> Child[Outcomes] | None:
        with_tests = Check.TESTS in self.checks
        if self.code_cannot_run or not (examples or with_tests):
            return None
        for_coverage = []
        if self.coverage_file:
            for_coverage = [example for example in self.found.run.given if not example.is_todo]
        job = partial(
            run_own_suite,
            spec,
            _places(examples),
            self.options.arguments,
            with_tests=with_tests,
            coverage_file=self.coverage_file,
            for_coverage=_places(for_coverage),
        )
        return self._start(job, terminal)

    def _finish_suite(self, suite: Child[Outcomes], examples: list[Example]) -> None:
        found = self.found
        if self.code_cannot_run:
            return
        try:
            outcomes = suite.result()
        except DojoError as error:
            found.run.own_problems = [Failure(str(error))] if examples else []
            tests: Finding[tuple[str, bool]] = Finding.stopped("Tests", error)
        else:
            self._add_outcomes(found.run, outcomes)
            found.run.own_problems = outcomes.problems
            found.skipped_tests = outcomes.skipped_tests
            tests = tests_finding(outcomes)
        if Check.TESTS in self.checks:
            found.tests = tests

    def _add_outcomes(self, run: ExampleRun, outcomes: Outcomes) -> None:
        run.outcomes |= outcomes.examples
        run.printed += outcomes.printed
        self.found.warnings += [new for new in outcomes.warnings if new not in self.found.warnings]

    def _start_proofs(self, run: ExampleRun) -> None:
        """Try a function once its given examples pass. A review tries check in any case."""
        seconds = limits.review_proof_seconds if self.is_a_review else limits.proof_seconds
        for function in ["score", "check"]:  # score takes longer, so it starts first
            copies = [match.copy for match in run.matches if match.original.calls(function)]
            if not copies:
                continue
            if all(map(run.passes, copies)) or (self.is_a_review and function == "check"):
                self._wait_for_a_free_processor()  # or a failing test would be reported later
                self.provers[function] = self._start(partial(prove, function, seconds))
            else:
                summary = f"{function} is not tried until its examples pass"
                self.found.proofs[function] = Finding("Proof", Status.NOT_MEASURED, summary)

    def _finish_proofs(self) -> None:
        proofs = {}
        for function in [function for function in CALLS if function in self.provers]:
            try:
                proof = self.provers[function].result()
            except DojoError as error:
                proof = Proof.failure(f"{function} gives no result", Failure(str(error)))
            proofs[function] = proof.finding
            self.found.speed = proof.speed or self.found.speed
        self.found.proofs = proofs | self.found.proofs

    def _reason_to_wait(self) -> str:
        """Return what must happen before the slower checks can tell the team anything."""
        found = self.found
        if found.added_examples.cannot_run or found.run.failing(found.run.started):
            return "the examples pass"
        if found.tests.failures:
            return "the tests pass"
        if found.nothing_is_started:
            return "an example is started"
        return ""

    def _measure(self, name: str, job: Callable[[], Finding[T]]) -> Finding[T]:
        """Return how good the examples and the tests are, by one measure."""
        if reason := self._reason_to_wait():
            return Finding(name, Status.NOT_MEASURED, f"not measured until {reason}")
        try:
            return self._start(job).result()
        except DojoError as error:
            return Finding.stopped(name, error)

    def _coverage(self, coverage_file: Path) -> Finding[str]:
        """The team's suite has covered the started examples. The others count only if all pass."""
        run = self.found.run
        places = _places([example for example in run.to_measure if example.is_todo])
        return self._measure("Coverage", partial(measure_coverage, run.spec, places, coverage_file))

    # The next three import their check when they need it, because the loop must start quickly.

    def _bugs(self) -> Finding[Catch]:
        from dojo.judge.checks.bugs import try_bugs

        run = self.found.run
        return self._measure("Known bugs", partial(try_bugs, run.spec, _places(run.to_measure)))

    def _mutants(self) -> Finding[Survivors]:
        from dojo.judge.checks.mutants import try_mutants

        started_only = bool(self.found.run.to_do)
        return self._measure("Mutants", partial(try_mutants, started_only=started_only))

    def _read_code(self) -> None:
        from dojo.judge.checks.code import read_code

        try:
            self.found.code, self.found.ruff = self._start(read_code).result()
        except DojoError as error:
            self.found.code = Finding.stopped("Code", error)


def _places(examples: list[Example]) -> set[str]:
    return {example.place for example in examples}
