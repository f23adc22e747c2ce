"""Name the steps that nothing defines, each with a definition to start from."""

import json
import re
from collections.abc import Callable
from difflib import get_close_matches

from dojo.spec.model import Example, Spec, Step
from dojo.support.failure import Failure

VALUE = re.compile(r'(?<=")[^"]*(?="(?:[^"]*"[^"]*")*[^"]*$)|<[^<>"]+>')
BODIES = {
    "given": "# Set something up. The fixture `game` has the hidden word, as game.hidden.",
    "when": "# Call your code through attempt.make(lambda: ...), for a Then to look at.",
    "then": "answer = attempt.answer()  # what the When got: assert something about it",
}


def undefined_steps(
    examples: list[Example], spec: Spec, is_defined: Callable[[Step], bool]
) -> list[Failure]:
    undefined = {(e.path, s.line): s for e in examples for s in e.steps if not is_defined(s)}
    if not undefined:
        return []
    written = {(s.path, step.line): step for s in spec.sections for step in s.steps}
    known = {step for example in spec.examples for step in example.steps if is_defined(step)}
    problems: dict[str, Failure] = {}  # by their stub, as one definition may serve several lines
    for (path, line), step in undefined.items():
        of_its_kind = [_wording(other) for other in known if other.kind == step.kind]
        similar = get_close_matches(_wording(step), of_its_kind, 1, 0.8)
        like = f" like `{similar[0]}`" if similar else ""
        code = stub(written[path, line])
        remedy = f"Reword it{like}, or paste this into tests/steps/ours.py:\n\n{code}"
        text = f"No step is defined for `{_wording(step)}`. {remedy}"
        problems.setdefault(code, Failure(text, f"{path}:{line}"))
    return list(problems.values())


def stub(step: Step) -> str:
    """Return a definition that runs as it stands, and fails until it is filled in."""
    *pieces, end = (re.escape(piece).replace("\\ ", " ") for piece in VALUE.split(step.text))
    names = [f"value{number}" for number in range(1, len(pieces) + 1)]
    pattern = ""
    for piece, name in zip(pieces, names):
        # A bare value must not match a quoted one, which another step may be written for.
        value = ".*" if piece.endswith('"') else '(?!").*'
        pattern += f"{piece}(?P<{name}>{value})"
    imports, phrase = step.kind, _literal(step.text)
    if names:
        imports = ", ".join(sorted([step.kind, "parsers"]))
        phrase = f"parsers.re({_literal(pattern + end)})"
    if step.table:
        names.append("datatable")
    if step.doc_string:
        names.append("docstring")
    todo = 'f"Write this step. The answer is {answer!r}."' if step.kind == "then" else '"Write me"'
    return f"""\
from pytest_bdd import {imports}


@{step.kind}({phrase})
def _({", ".join(["attempt", *names])}):
    {BODIES[step.kind]}
    raise NotImplementedError({todo})"""


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)


def _wording(step: Step) -> str:
    return f"{step.kind.title()} {step.text}"
