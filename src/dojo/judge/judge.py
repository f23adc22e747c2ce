"""The one function from a folder and a choice of checks to findings."""

import pkgutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import partial
from pathlib import Path
from typing import Any

from dojo.judge.finding import Finding, Status
from dojo.judge.findings import Findings
from dojo.judge.spec_run import SpecRun, added_finding, given_finding, kept_finding
from dojo.spec.model import Spec
from dojo.spec.phrases import CALLS
from dojo.support.failure import DojoError, Failure
from dojo.support.limits import limits
from dojo.support.supervisor import Child


class Check(Flag):
    EXAMPLES = auto()  # those in the team's files, given and added
    JUDGES_COPY = auto()  # the given examples as the judge has them, whatever the team's files say
    PROOF = auto()
    TESTS = auto()
    COVERAGE = auto()
    BUGS = auto()
    MUTANTS = auto()
    CODE = auto()


@dataclass(frozen=True)
class Options:
    only: str = ""  # a feature's number, or a word of its name
    arguments: tuple[str, ...] = ()  # for pytest
    features: str = ""  # the set for the judge's copy, if not the one that the team was given
    screen: bool = False  # what the code prints may be shown
    keyboard: bool = False  # a breakpoint may stop


def judge(
    folder: Path,
    checks: Check,
    options: Options | None = None,
    after_examples: Callable[[Findings], object] = lambda findings: None,
) -> Findings:
    """Return what the checks find. `after_examples` gets the findings before the slower checks."""
    with ExitStack() as children:
        return _Judge(folder, checks, options or Options(), children).findings(after_examples)


class _Judge:
    def __init__(self, folder: Path, checks: Check, options: Options, children: ExitStack) -> None:
        self.folder, self.checks, self.options, self.children = folder, checks, options, children
        self.found = Findings(is_partial=bool(options.only or options.arguments))
        self.terminal = {"screen": options.screen, "keyboard": options.keyboard}
        self.was_cut_short = False  # the code did not import, did not return, or ended the run

    def findings(self, after_examples: Callable[[Findings], object]) -> Findings:
        # With ARGS the tests start after the examples, so that they too can have the keyboard.
        tests = None if self.options.arguments else self._start_tests()
        self._run_examples()
        after_examples(self.found)
        if Check.PROOF in self.checks and not self.found.given.cannot_run:
            self._prove()
        if not self.was_cut_short and (tests := tests or self._start_tests()):
            self._finish_tests(tests)
        if Check.BUGS in self.checks:
            places = {example.place for example in self.found.run.kept + self.found.run.added}
            self.found.bugs = self._test_the_tests("Known bugs", "bugs:try_bugs", places)
        if Check.MUTANTS in self.checks:
            self.found.mutants = self._test_the_tests("Mutants", "mutants:try_mutants")
        if Check.CODE in self.checks:
            self._read_code()
        return self.found

    def _start(self, function: str, *arguments: object, **terminal: bool) -> Child[Any]:
        """Return a child that calls a function of checks/. Only children import pytest."""
        job = partial(_call, function, *arguments)
        return self.children.enter_context(Child(job, self.folder, **terminal))

    def _run_examples(self) -> None:
        found, options = self.found, self.options
        if Check.JUDGES_COPY in self.checks:
            found.given_run = self._spec_run("examples:run_judges_copy", options.features)
        if Check.EXAMPLES in self.checks:
            found.run = found.given_run
            if not self.was_cut_short:
                found.run = self._spec_run("examples:run_own", options.only, options.arguments)
            found.kept, found.added = kept_finding(found.run), added_finding(found.run)
        if Check.JUDGES_COPY not in self.checks:
            found.given_run = found.run
        found.given = given_finding(found.given_run)

    def _spec_run(self, function: str, *arguments: object) -> SpecRun:
        try:
            run: SpecRun = self._start(function, *arguments, **self.terminal).result()
        except DojoError as error:
            self.was_cut_short = True
            return SpecRun(Spec(problems=[Failure(str(error))]))
        return run

    def _prove(self) -> None:
        """A function is tried as soon as the given examples that call it pass."""
        found, run, children, waiting = self.found, self.found.given_run, {}, []
        is_a_review = Check.JUDGES_COPY in self.checks
        seconds = limits.review_proof_seconds if is_a_review else limits.proof_seconds
        for function in CALLS:
            passes = [run.passes(one.written) for one in run.given if one.original.calls(function)]
            if passes and all(passes):
                children[function] = self._start("proof:prove", function, seconds)
            elif passes:
                waiting.append(f"{function} waits for its examples to pass")
        summaries = []
        for function, child in children.items():
            try:
                found.proof, speed = child.result()
                found.speed = speed or found.speed
            except DojoError as error:
                summary = f"{function} gives no result"
                failures = {f"The proof: {summary}": Failure(str(error))}
                found.proof = Finding("Proof", Status.FAILED, summary, failures)
            summaries.append(found.proof.summary)
            if found.proof.failed:
                break
        if summaries or waiting:
            found.proof = replace(found.proof, summary="; ".join(summaries + waiting))

    def _start_tests(self) -> Child[Any] | None:
        if Check.TESTS not in self.checks:
            return None
        arguments = self.options.arguments
        with_coverage = Check.COVERAGE in self.checks and not self.found.is_partial
        terminal = self.terminal if arguments else {}
        return self._start("suite:run_tests", arguments, with_coverage, **terminal)

    def _finish_tests(self, child: Child[Any]) -> None:
        found = self.found
        try:
            found.tests, coverage = child.result()
        except DojoError as error:
            found.tests = Finding.stopped("Tests", str(error))
        else:
            found.coverage = self._waiting("Coverage") or coverage

    def _test_the_tests(self, name: str, function: str, *arguments: object) -> Finding[Any]:
        try:
            return self._waiting(name) or self._start(function, *arguments).result()
        except DojoError as error:
            return Finding.stopped(name, str(error))

    def _waiting(self, name: str) -> Finding[Any] | None:
        """Return why not to measure the examples and tests yet: they must pass first."""
        if not self.found.run.nothing_fails:
            return Finding(name, summary="not measured until the examples pass")
        if self.found.tests.failures:
            return Finding(name, summary="not measured until the tests pass")
        return None

    def _read_code(self) -> None:
        try:
            self.found.code, self.found.ruff = self._start("code:read_code").result()
        except DojoError as error:
            self.found.code = Finding.stopped("Code", str(error))


def _call(function: str, *arguments: object) -> Any:
    return pkgutil.resolve_name(f"dojo.judge.checks.{function}")(*arguments)
