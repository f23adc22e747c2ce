"""What makes a run whole: pytest first, and then the warnings about the tests and the proof."""

import re
from dataclasses import replace

from dojo.proof.result import Proof
from dojo.run.coverage import CoverageReader
from dojo.run.pass_or_fail import colour_of
from dojo.run.pytest_run import Problem, PytestRun
from dojo.run.start import run_pytest
from dojo.run.weak_tests import warnings_about_tests
from dojo.spec.model import Example
from dojo.spec.wording import CALLS
from dojo.support.failure import SIDES, Failure
from dojo.support.limits import limits
from dojo.support.terminal import Colour

ONE_DAY = 24 * 60 * 60  # make test has no limit by the clock, and the light must be the same
MAY_BE_WRONG = (
    "Your code passes the proof, so this example may be wrong. Check its steps and its expected"
    " result before you change the code."
)


def whole_run() -> PytestRun:
    """Return the run of make test without showing it, for make next and make turn."""
    run = run_pytest(PytestRun.of_folder(), "--cov", plugins=[CoverageReader], seconds=ONE_DAY)
    add_warnings_and_proofs(run)
    return run


def add_warnings_and_proofs(run: PytestRun) -> None:
    if not run.with_tests or run.was_cut_short:
        return
    run.warnings += warnings_about_tests(run.collected)
    run.warnings += run.pytest_warnings.values()
    if colour_of(run) is Colour.GREEN:
        run.proofs = _proofs([name for name in CALLS if run.passes_the_examples_of(name)])
        run.problems += [
            Problem(f"the proof of {proof.function} does not end", proof.failure)
            for proof in run.proofs
            if proof.failure and proof.did_not_end
        ]
    elif run.failed and not run.problems:
        _doubt_the_example(run, run.failed[0])  # the one that the screen shows


def _proofs(functions: list[str]) -> list[Proof]:
    from dojo.proof.provers import prove  # only now, because most red runs must be quick

    return prove(functions, limits.proof_seconds)


def _doubt_the_example(run: PytestRun, example: Example) -> None:
    """A team may have worked out a wrong result for its own example."""
    failure = run.outcomes[example.place] or Failure()
    blames_the_code = failure.is_in_the_code or any(label in failure.rows for label in SIDES)
    functions = [name for name in CALLS if example.calls(name)]
    examples_pass = functions and all(map(run.passes_the_examples_of, functions))
    if blames_the_code and examples_pass and _has_words_like_the_proofs(example):
        proofs = _proofs(functions)
        if not any(proof.failure for proof in proofs):
            run.outcomes[example.place] = replace(failure, advice=failure.advice or MAY_BE_WRONG)


def _has_words_like_the_proofs(example: Example) -> bool:
    """The proof says nothing about other letters or lengths, nor about capitals in a list."""
    words = re.findall(r'"([^"]*)"', " ".join(step.text for step in example.setup))
    if example.calls("pick_word"):
        return all(re.fullmatch("[a-z, ]+", word) for word in words)
    lengths = set(map(len, words))
    has_a_valid_length = lengths == {5} if example.calls("check") else len(lengths) == 1
    return has_a_valid_length and all(re.fullmatch("[A-Za-z]+", word) for word in words)
