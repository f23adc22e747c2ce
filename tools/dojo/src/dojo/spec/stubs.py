"""Name the steps that nothing defines, each with a known step to use or a definition to fill in."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import get_close_matches

from dojo.spec.keywords import STEPS
from dojo.spec.mistakes import LEAVE_FOR_LATER
from dojo.spec.model import Example, Spec, Step
from dojo.spec.wording import HIDDEN
from dojo.support.failure import Failure
from dojo.support.kit import BINDER

OUR_STEPS = BINDER.with_name("ours.py")
# Text between quotes, or a <placeholder> outside them.
VALUE = re.compile(r'(?<=")[^"]*(?="(?:[^"]*"[^"]*")*[^"]*$)|<[^<>"]+>')
OTHER_QUOTES = re.compile(r"[“”„«»]|(?<!\w)['\u2018\u2019]|['\u2018\u2019](?!\w)")
LAST_WORD_OR_LIST = re.compile(r'(?<= )[^\s",]+(?:, ?[^\s",]+)*$')
CLOSE_ENOUGH = 0.75  # "the result should be" is this close to "the result is"
BODIES = {
    "given": "Return the hidden word, or rename the fixture.",
    "when": "Call your code, and return its result.",
    "then": "Assert something about the result.",
}


@dataclass
class _NewStep:
    step: Step  # as it is written
    may_be_empty: bool = False  # one of its values, in any example
    may_have_spaces: bool = False
    has_a_hidden_word: bool = True  # in every example


def undefined_steps(
    examples: list[Example], spec: Spec, is_defined: Callable[[Step], bool], own: dict[str, str]
) -> Failure:
    """Return a line for each phrase that lacks a definition, and the definitions to paste.

    `own` has the place of each definition that the team wrote, by its pattern.
    """
    written = {(part.path, step.line): step for part in spec.sections for step in part.steps}
    known = [step for one in spec.examples for step in one.steps if is_defined(step)]
    lines: dict[tuple[str, str], str] = {}  # by phrase, so that each stands once
    to_define: dict[tuple[str, str], _NewStep] = {}
    for example in examples:
        for step in [step for step in example.steps if not is_defined(step)]:
            as_written = replace(step, text=written[example.path, step.line].text)
            phrase = step.kind, VALUE.sub("", as_written.text)
            place = f"{example.path}:{step.line}"
            if kind := _kind_that_is_defined(step, is_defined):
                lines.setdefault(phrase, f"{place}  Start this step with {kind.title()}.")
                continue
            lines.setdefault(phrase, f"{place}  {_named(as_written, known, own)}")
            cells = [cell for name, cell in example.cells.items() if f"<{name}>" in as_written.text]
            new = to_define.setdefault(phrase, _NewStep(as_written))
            new.may_be_empty |= '""' in step.text or "" in cells
            new.may_have_spaces |= any(" " in cell for cell in cells)
            new.has_a_hidden_word &= _has_a_hidden_word(example, is_defined)

    message = list(lines.values())
    if tags := [tag.name for example in examples for tag in example.tags]:
        message.append(f"@{tags[0]} does not keep a scenario from running. {LEAVE_FOR_LATER}")
    if not to_define:
        return Failure("\n".join(message))
    stubs = list(map(_stub, to_define.values()))
    imports = {new.step.kind for new in to_define.values()}
    if any("parsers." in stub for stub in stubs):
        imports.add("parsers")
    paste = "\n\n\n".join(filter(None, [_import_line(imports), *stubs]))
    where = f"To define new steps, paste this at the end of {OUR_STEPS.as_posix()}:"
    return Failure("\n".join(message), paste=f"{where}\n\n{paste}")


def _has_a_hidden_word(example: Example, is_defined: Callable[[Step], bool]) -> bool:
    """Return whether a Given step names the fixture `hidden`, or will once its stub is pasted."""
    givens = [step for step in example.steps if step.kind == "given"]
    return any(HIDDEN.fullmatch(step.text) or not is_defined(step) for step in givens)


def _kind_that_is_defined(step: Step, is_defined: Callable[[Step], bool]) -> str:
    return next((kind for kind in STEPS if is_defined(replace(step, kind=kind))), "")


def _named(step: Step, known: list[Step], own: dict[str, str]) -> str:
    text = f"No step is defined for `{step.kind.title()} {step.text}`."
    if similar := _similar_step(step, known):
        text += f" Did you mean `{similar}`?"
    for pattern in get_close_matches(step.text, own, n=1, cutoff=0):
        text += f" The closest definition of your own is `{pattern}`, at {own[pattern]}."
    return text


def _similar_step(step: Step, known: list[Step]) -> str:
    """Return the known phrase that is closest, with this step's own values in it."""
    text = OTHER_QUOTES.sub('"', step.text)
    by_phrase = {VALUE.sub("", other.text): other for other in known if other.kind == step.kind}
    with_quotes = LAST_WORD_OR_LIST.sub(r'"\g<0>"', text)
    if VALUE.sub("", with_quotes) in by_phrase:
        return f"{step.kind.title()} {with_quotes}"
    close = get_close_matches(VALUE.sub("", text), by_phrase, n=1, cutoff=CLOSE_ENOUGH)
    if not close:
        return ""
    similar = by_phrase[close[0]].text
    values = VALUE.findall(text)
    if len(values) != len(VALUE.findall(similar)):
        return ""
    similar = VALUE.sub(lambda _: values.pop(0), similar)
    return f"{step.kind.title()} {similar}"


def _import_line(names: set[str]) -> str:
    text = OUR_STEPS.read_text("utf-8", "replace") if OUR_STEPS.exists() else ""
    imported = " ".join(re.findall(r"(?m)^from pytest_bdd import (.*)", text))
    missing = sorted(names - set(re.findall(r"\w+", imported)))
    return f"from pytest_bdd import {', '.join(missing)}" if missing else ""


def _stub(new: _NewStep) -> str:
    """Return a definition that runs as it stands, and fails until it is filled in."""
    step = new.step
    pieces = VALUE.split(step.text)
    count = len(pieces) - 1
    values = ["value"] if count == 1 else [f"value{number + 1}" for number in range(count)]
    arguments = _parser(pieces, values, new)
    parameters = list(values)
    if step.kind == "given":
        arguments += ', target_fixture="hidden"'
    elif step.kind == "when":
        arguments += ', target_fixture="result"'
        if new.has_a_hidden_word:
            parameters.insert(0, "hidden")
    else:
        parameters.insert(0, "result")
    if step.table:
        parameters.append("datatable")
    if step.doc_string:
        parameters.append("docstring")
    return f"""\
@{step.kind}({arguments})
def _({", ".join(parameters)}):
    raise NotImplementedError("{BODIES[step.kind]}")"""


def _parser(pieces: list[str], values: list[str], new: _NewStep) -> str:
    if not values:
        return _literal(pieces[0])
    if new.may_be_empty:  # parsers.parse matches no empty value
        pieces = [re.escape(piece).replace("\\ ", " ") for piece in pieces]
        fields = [f"(?P<{value}>.*)" for value in values]
    else:
        pieces = [piece.replace("{", "{{").replace("}", "}}") for piece in pieces]
        # Outside quotes, a plain {value} would also match the words of other steps.
        kinds = ["" if new.may_have_spaces or piece.endswith('"') else ":S" for piece in pieces]
        fields = [f"{{{value}{kind}}}" for value, kind in zip(values, kinds)]
    pattern = "".join(piece + field for piece, field in zip(pieces, [*fields, ""]))
    return f"parsers.{'re' if new.may_be_empty else 'parse'}({_literal(pattern)})"


def _literal(text: str) -> str:
    return repr(text) if '"' in text else json.dumps(text, ensure_ascii=False)
