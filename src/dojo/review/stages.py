"""Run the checks of the other targets one by one, and say how each went."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from dojo.evidence.bugs import Trial, try_bugs
from dojo.evidence.mutation import Mutation, mutate
from dojo.evidence.proof import Proof, prove
from dojo.evidence.suite import Coverage, Suite, run_suite
from dojo.evidence.timing import SECONDS_FOR_A_CHECK, against_the_brief, time_of_one_check
from dojo.spec.model import Problem
from dojo.spec.outcomes import SpecRun
from dojo.spec.reader import read_spec
from dojo.spec.runner import run_spec
from dojo.support.isolation import NoResult, isolated
from dojo.support.terminal import printable, verdict

T = TypeVar("T")
Finding = tuple[str, str]  # a status and a summary


@dataclass(frozen=True)
class Stage(Generic[T]):
    name: str
    status: str  # passed, failed, measured (where nothing is required) or no result
    summary: str
    result: T | None = None


@dataclass(frozen=True)
class Stages:
    run: SpecRun
    examples: Stage[SpecRun]
    speed: Stage[float]
    proof: Stage[Proof]
    tests: Stage[Suite]
    coverage: Stage[Coverage]
    bugs: Stage[list[Trial]]
    mutants: Stage[Mutation]


def run_stages() -> Stages:
    examples = _stage("Examples", partial(isolated, run_spec, seconds=20), _examples)
    run = examples.result or _unrun_spec(examples.summary)

    def if_green(function: Callable[[], T], seconds: int) -> Callable[[], T | NoResult]:
        skipped = NoResult("Not run, as the features are not green.")
        return lambda: isolated(function, seconds) if run.green else skipped

    speed = _stage("One check", partial(isolated, time_of_one_check, seconds=5), _speed)
    proof = _stage("Proof", if_green(prove, seconds=25), _proof)
    tests = _stage("All tests", if_green(run_suite, seconds=25), _tests)
    covered = tests.result.coverage if tests.result else NoResult(tests.summary)
    coverage = _stage("Coverage", lambda: covered, _coverage)
    bugs = _stage("Known bugs", if_green(try_bugs, seconds=20), _bugs)
    mutants = _stage("Mutants", if_green(mutate, seconds=180), _mutants)
    return Stages(run, examples, speed, proof, tests, coverage, bugs, mutants)


def _stage(name: str, run: Callable[[], T | NoResult], judge: Callable[[T], Finding]) -> Stage[T]:
    print(f"{name:<12}", end="", flush=True)
    result = run()
    stage: Stage[T]
    if isinstance(result, NoResult):
        stage = Stage(name, "no result", result.reason)
    else:
        stage = Stage(name, *judge(result), result)
    line = printable(stage.summary.partition("\n")[0])
    is_judged = stage.status in ("passed", "failed")
    print(verdict(stage.status == "passed", line) if is_judged else f"- {line}", flush=True)
    return stage


def _unrun_spec(reason: str) -> SpecRun:
    spec = read_spec(Path.cwd())
    spec.problems.append(Problem("", reason))
    return SpecRun(spec, outcomes={})


def _status(passed: bool) -> str:
    return "passed" if passed else "failed"


def _examples(run: SpecRun) -> Finding:
    if run.spec.problems:
        return "no result", "The spec cannot run. make spec says why."
    return _status(run.green), f"{run.passed(run.spec.examples)} of {len(run.spec.examples)} pass"


def _speed(seconds: float) -> Finding:
    return _status(seconds < SECONDS_FOR_A_CHECK), "; ".join(against_the_brief(seconds))


def _proof(proof: Proof) -> Finding:
    if proof.failure:
        return "failed", "the scorer breaks the rule"
    return "passed", f"right on all {proof.patterns:,} patterns"


def _tests(suite: Suite) -> Finding:
    return _status(suite.passed), suite.summary


def _coverage(coverage: Coverage) -> Finding:
    status = _status(coverage.enough) if coverage.required else "measured"
    return status, f"{coverage.percent}% of lines and branches"


def _bugs(trials: list[Trial]) -> Finding:
    caught = sum(bool(trial.caught_by) for trial in trials)
    return _status(caught == len(trials)), f"{caught} of {len(trials)} caught"


def _mutants(mutation: Mutation) -> Finding:
    return _status(not mutation.survivors), f"{mutation.killed} of {mutation.total} killed"
