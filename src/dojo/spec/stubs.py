"""Name the steps that nothing defines, each with a definition to start from."""

import json
import re
from collections.abc import Callable
from difflib import get_close_matches
from unicodedata import normalize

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
        like = "".join(
            f" like `{t}`" for t in get_close_matches(_wording(step), of_its_kind, 1, 0.8)
        )
        code = stub(written[path, line])
        remedy = f"Reword it{like}, or paste this into tests/steps/ours.py:\n\n{code}\n"
        text = f"No step is defined for `{_wording(step)}`. {remedy}"
        problems.setdefault(code, Failure(text, f"{path}:{line}"))
    return list(problems.values())


def stub(step: Step) -> str:
    """It runs as it stands, and fails until it is filled in."""
    pieces = VALUE.split(step.text)
    names = [f"value{number}" for number in range(1, len(pieces))]
    names = ["value"] if len(names) == 1 else names
    literals = [re.escape(piece).replace("\\ ", " ") for piece in pieces]
    pattern = "".join(f"{literal}(?P<{name}>.*)" for literal, name in zip(literals, names))
    phrase = f"parsers.re({_literal(pattern + literals[-1])})" if names else _literal(step.text)
    words = re.findall("[a-z]+", normalize("NFKD", " ".join(pieces)).lower())[:6]
    extras = ["datatable"] * bool(step.table) + ["docstring"] * bool(step.doc_string)
    todo = 'f"Write this step. The answer is {answer!r}."' if step.kind == "then" else '"Write me"'
    return "\n".join(
        [
            f"from pytest_bdd import {', '.join(sorted([step.kind, *['parsers'] * bool(names)]))}",
            "",
            "",
            f"@{step.kind}({phrase})",
            f"def {'_'.join([step.kind, *words])}({', '.join(['attempt', *names, *extras])}):",
            f"    {BODIES[step.kind]}",
            f"    raise NotImplementedError({todo})",
        ]
    )


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)


def _wording(step: Step) -> str:
    return f"{step.kind.title()} {step.text}"
