"""Run the proofs side by side, each in a child process, without the team's steps."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from dojo.proof import picker, scorer
from dojo.proof.result import Proof
from dojo.support.child import Child
from dojo.support.errors import DojoError
from dojo.support.failure import Failure


def prove(functions: list[str], seconds: float, root: Path = Path()) -> list[Proof]:
    with ExitStack() as cleanup:
        children = [
            cleanup.enter_context(_start(function, seconds, root)) for function in functions
        ]
        return list(map(_result, functions, children))


def _start(function: str, seconds: float, root: Path) -> Child[Proof]:
    if function == "pick_word":
        return Child(picker.prove, root)
    return Child(partial(scorer.prove, function, seconds), root)


def _result(function: str, child: Child[Proof]) -> Proof:
    try:
        return child.result()
    except DojoError as error:
        summary = f"{function} gives no result"
        return Proof(function, summary, Failure(str(error)), did_not_end=True)
