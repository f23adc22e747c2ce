"""Name the steps that nothing defines, with a known step to use or a definition to start from."""

import json
import re
from collections.abc import Callable
from difflib import get_close_matches

from dojo.spec.model import Example, Spec, Step
from dojo.support.failure import Failure

# Text between quotes, or a <placeholder> outside them.
VALUE = re.compile(r'(?<=")[^"]+(?="(?:[^"]*"[^"]*")*[^"]*$)|<[^<>"]+>')
CLOSE_ENOUGH = 0.75  # "the result should be" is this close to "the result is"
REMEDIES = {
    "given": "Return what this step sets up, and name it with target_fixture.",
    "when": "Call your code, and return its result.",
    "then": "Assert something about the result.",
}


def undefined_steps(
    examples: list[Example], spec: Spec, is_defined: Callable[[Step], bool]
) -> list[Failure]:
    """Return a problem for each step. Only one has a definition, so that they fit on a screen."""
    as_written = {(part.path, step.line): step for part in spec.sections for step in part.steps}
    undefined: dict[Step, str] = {}  # each step as it is written, with its first place
    for example in examples:
        for step in example.steps:
            if not is_defined(step):
                undefined.setdefault(
                    as_written[example.path, step.line], f"{example.path}:{step.line}"
                )
    if not undefined:
        return []

    known = [step for example in spec.examples for step in example.steps if is_defined(step)]
    problems = []
    has_a_definition = False
    for step, place in undefined.items():
        text = f"No step is defined for `{_wording(step)}`."
        if similar := _similar_step(step, known):
            text += f" Did you mean `{similar}`?"
        elif not has_a_definition:
            text += f" Paste this into tests/steps/ours.py:\n\n{stub(step)}"
            has_a_definition = True
        problems.append(Failure(text, place))
    return problems


def _similar_step(step: Step, known: list[Step]) -> str:
    """Return the known phrase that is closest, whatever the values, with this step's values."""
    phrases = [VALUE.sub("", other.text) for other in known if other.kind == step.kind]
    close = get_close_matches(VALUE.sub("", step.text), phrases, n=1, cutoff=CLOSE_ENOUGH)
    if not close:
        return ""
    similar = f"{step.kind.title()} {close[0]}"
    for value in VALUE.findall(step.text):
        similar = similar.replace('""', f'"{value}"', 1)
    return similar


def stub(step: Step) -> str:
    """Return a definition that runs as it stands, and fails until it is filled in."""
    first_piece, *pieces = VALUE.split(step.text)
    values = ["value"] if len(pieces) == 1 else [f"value{n + 1}" for n in range(len(pieces))]
    imports = [step.kind]
    phrase = _literal(step.text)
    if values:
        pattern = _without_fields(first_piece)
        for value, piece in zip(values, pieces):
            pattern += f"{{{value}}}{_without_fields(piece)}"
        imports.append("parsers")
        phrase = f"parsers.parse({_literal(pattern)})"
    if step.kind == "when":
        phrase += ', target_fixture="result"'

    parameters = ["result", *values] if step.kind == "then" else values
    if step.table:
        parameters.append("datatable")
    if step.doc_string:
        parameters.append("docstring")
    return f"""\
from pytest_bdd import {", ".join(sorted(imports))}


@{step.kind}({phrase})
def _({", ".join(parameters)}):
    raise NotImplementedError("{REMEDIES[step.kind]}")"""


def _without_fields(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)


def _wording(step: Step) -> str:
    return f"{step.kind.title()} {step.text}"
