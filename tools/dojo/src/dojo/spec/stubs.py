"""Write a definition for a new step, for the team to paste and fill in."""

import json
import re

from dojo.spec.model import Step
from dojo.support.kit import BINDER

OUR_STEPS = BINDER.with_name("ours.py")
WHERE = f"To define a new step, paste this at the end of {OUR_STEPS.as_posix()}:"
# Text between quotes, or a <placeholder> outside them.
VALUE = re.compile(r'(?<=")[^"]*(?="(?:[^"]*"[^"]*")*[^"]*$)|<[^<>"]+>')
FIXTURES = {"given": ', target_fixture="hidden"', "when": ', target_fixture="result"', "then": ""}
BODIES = {
    "given": "Return the hidden word, or rename the fixture.",
    "when": "Add the parameter hidden, and return a result.",
    "then": "Assert something about the result.",
}


def definition_to_paste(as_written: Step, as_it_ran: str) -> str:
    """Return where to paste it, and the code. If it would not match what ran, return ""."""
    pieces = VALUE.split(as_written.text)
    count = len(pieces) - 1
    values = ["value"] if count == 1 else [f"value{number + 1}" for number in range(count)]
    pattern = _pattern(pieces, values)
    if not re.fullmatch(pattern, as_it_ran):
        return ""
    # Like the given steps, it uses parsers.re, because parsers.parse matches no empty value.
    parser = f"parsers.re({_literal(pattern)})" if values else _literal(as_written.text)
    code = _stub(as_written, parser, values)
    return f"{WHERE}\n\n{_imports_for(code)}{code}"


def _imports_for(code: str) -> str:
    """Return the line that imports what the code needs, and the team's file does not have yet."""
    text = OUR_STEPS.read_text("utf-8", "replace") if OUR_STEPS.exists() else ""
    imported = " ".join(re.findall(r"(?m)^from pytest_bdd import (.*)", text))
    needed = set(re.findall(r"(?<=@)(?:given|when|then)(?=\()|(?<=\()parsers(?=\.re)", code))
    missing = sorted(needed - set(re.findall(r"\w+", imported)))
    return f"from pytest_bdd import {', '.join(missing)}\n\n\n" if missing else ""


def _stub(step: Step, parser: str, values: list[str]) -> str:
    """Return a definition that runs as it stands, and fails until it is filled in."""
    parameters = ["result", *values] if step.kind == "then" else list(values)
    if step.table:
        parameters.append("datatable")
    if step.doc_string:
        parameters.append("docstring")
    return f"""\
@{step.kind}({parser}{FIXTURES[step.kind]})
def _({", ".join(parameters)}):
    raise NotImplementedError("{BODIES[step.kind]}")"""


def _pattern(pieces: list[str], values: list[str]) -> str:
    """Return a regular expression with a named value between each two pieces of text."""
    pieces = [re.escape(piece).replace("\\ ", " ") for piece in pieces]
    fields = [f'(?P<{value}>[^"]*)' for value in values]
    return "".join(piece + field for piece, field in zip(pieces, [*fields, ""]))


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)
