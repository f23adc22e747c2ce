"""Run the proofs side by side, each in a child process, without the team's steps."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from operator import attrgetter
from pathlib import Path

from dojo.proof import picker, scorer
from dojo.proof.result import Proof
from dojo.support.answer import import_answer
from dojo.support.child import Child
from dojo.support.errors import DojoError
from dojo.support.failure import Failure

HALVES = [slice(0, None, 2), slice(1, None, 2)]


def prove(functions: list[str], seconds: float, root: Path = Path()) -> list[Proof]:
    with ExitStack() as cleanup:
        children = [
            [
                cleanup.enter_context(Child(partial(_proof_from, job), root))
                for job in _jobs(function, seconds)
            ]
            for function in functions
        ]
        return list(map(_result, functions, children))


def _jobs(function: str, seconds: float) -> list[Callable[[], Proof]]:
    if function == "pick_word":
        return [picker.prove]
    if function == "score":  # it takes twice as long as check
        return [partial(scorer.prove, function, seconds, half) for half in HALVES]
    return [partial(scorer.prove, function, seconds)]


def _proof_from(job: Callable[[], Proof]) -> Proof:
    """An editor may have renamed the function in the code and in the steps. Then say only that."""
    proof = job()
    if proof.failure and not proof.did_not_end:
        name = "Wordle.check" if proof.function == "check" else proof.function
        try:
            attrgetter(name)(import_answer())
        except AttributeError:
            message = f"Keep the name {name} in wordle_kata. The proof and the review call it."
            return Proof(proof.function, f"{name} is missing", Failure.stated(message))
    return proof


def _result(function: str, children: list[Child[Proof]]) -> Proof:
    try:
        parts = [child.result() for child in children]
    except DojoError as error:
        return Proof(function, f"{function} gives no result", Failure.of(error), did_not_end=True)
    for part in parts:
        if part.failure or len(parts) == 1:
            return part
    return scorer.passed(function, sum(part.patterns for part in parts), speed=None)
