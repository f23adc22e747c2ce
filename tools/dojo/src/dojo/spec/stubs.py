"""Name the steps that nothing defines, each with a similar step and a definition to fill in."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches

from dojo.spec.keywords import STEPS
from dojo.spec.mistakes import LEAVE_FOR_LATER
from dojo.spec.model import Example, Spec, Step
from dojo.support.failure import Failure
from dojo.support.kit import BINDER

OUR_STEPS = BINDER.with_name("ours.py")
# Text between quotes, or a <placeholder> outside them.
VALUE = re.compile(r'(?<=")[^"]*(?="(?:[^"]*"[^"]*")*[^"]*$)|<[^<>"]+>')
FIXTURES = {"given": ', target_fixture="hidden"', "when": ', target_fixture="result"', "then": ""}
BODIES = {
    "given": "Return the hidden word, or rename the fixture.",
    "when": "Return your code's result. You may add the parameter hidden.",
    "then": "Assert something about the result.",
}


def undefined_steps(
    examples: list[Example], spec: Spec, is_defined: Callable[[Step], bool], own: dict[str, str]
) -> Failure:
    """Return a line for each phrase that lacks a definition, and the definitions to paste.

    `own` has the place of each definition that the team wrote, by its pattern.
    """
    written = {(part.path, step.line): step for part in spec.sections for step in part.steps}
    known = [step for one in spec.examples for step in one.steps if is_defined(step)]
    lines: dict[tuple[str, str], str] = {}  # by phrase, so that each stands once
    stubs: dict[tuple[str, str], str] = {}
    for example in examples:
        for step in [step for step in example.steps if not is_defined(step)]:
            as_written = replace(step, text=written[example.path, step.line].text)
            phrase = step.kind, VALUE.sub("", as_written.text)
            place = f"{example.path}:{step.line}"
            if kinds := [kind for kind in STEPS if is_defined(replace(step, kind=kind))]:
                lines.setdefault(phrase, f"{place}  Start this step with {kinds[0].title()}.")
            else:
                lines.setdefault(phrase, f"{place}  {_named(as_written, known, own)}")
                stubs[phrase] = _stub(as_written)

    message = list(lines.values())
    if tags := [tag.name for example in examples for tag in example.tags]:
        message.append(f"@{tags[0]} does not keep a scenario from running. {LEAVE_FOR_LATER}")
    if not stubs:
        return Failure("\n".join(message))
    code = "\n\n\n".join(stubs.values())
    where = f"To define new steps, paste this at the end of {OUR_STEPS.as_posix()}:"
    return Failure("\n".join(message), paste=f"{where}\n\n{_imports_for(code)}{code}")


def _named(step: Step, known: list[Step], own: dict[str, str]) -> str:
    kind = step.kind.title()
    text = f"No step is defined for `{kind} {step.text}`."
    by_phrase = {VALUE.sub("", other.text): other for other in known if other.kind == step.kind}
    for phrase in get_close_matches(VALUE.sub("", step.text), by_phrase, n=1):
        text += f" A similar step that is defined is `{kind} {by_phrase[phrase].text}`."
    for pattern in get_close_matches(step.text, own, n=1, cutoff=0.35):
        text += f" The closest definition of your own is `{pattern}`, at {own[pattern]}."
    return text


def _imports_for(code: str) -> str:
    """Return the line that imports what the code needs, and the team's file does not have yet."""
    text = OUR_STEPS.read_text("utf-8", "replace") if OUR_STEPS.exists() else ""
    imported = " ".join(re.findall(r"(?m)^from pytest_bdd import (.*)", text))
    needed = set(re.findall(r"(?<=@)(?:given|when|then)(?=\()|(?<=\()parsers(?=\.re)", code))
    missing = sorted(needed - set(re.findall(r"\w+", imported)))
    return f"from pytest_bdd import {', '.join(missing)}\n\n\n" if missing else ""


def _stub(step: Step) -> str:
    """Return a definition that runs as it stands, and fails until it is filled in."""
    pieces = VALUE.split(step.text)
    count = len(pieces) - 1
    values = ["value"] if count == 1 else [f"value{number + 1}" for number in range(count)]
    parameters = ["result", *values] if step.kind == "then" else list(values)
    if step.table:
        parameters.append("datatable")
    if step.doc_string:
        parameters.append("docstring")
    return f"""\
@{step.kind}({_parser(pieces, values)}{FIXTURES[step.kind]})
def _({", ".join(parameters)}):
    raise NotImplementedError("{BODIES[step.kind]}")"""


def _parser(pieces: list[str], values: list[str]) -> str:
    """Like the given steps, it uses parsers.re, because parsers.parse matches no empty value."""
    if not values:
        return _literal(pieces[0])
    pieces = [re.escape(piece).replace("\\ ", " ") for piece in pieces]
    fields = [f'(?P<{value}>[^"]*)' for value in values]
    pattern = "".join(piece + field for piece, field in zip(pieces, [*fields, ""]))
    return f"parsers.re({_literal(pattern)})"


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)
