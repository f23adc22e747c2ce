"""State the facts about a step that nothing defines. Only the team knows what it meant."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest
from pytest_bdd import parsers

from dojo.run.bdd import Definition, definitions_for, definitions_of
from dojo.spec.keywords import STEPS
from dojo.spec.mistakes import LEAVE_FOR_LATER
from dojo.spec.model import Example, Spec, Step
from dojo.spec.stubs import definition_to_paste
from dojo.spec.wording import SAMPLES
from dojo.support.failure import Failure
from dojo.support.kit import GIVEN_STEP_MODULES
from dojo.support.terminal import printable

BOTH_WAYS = "Write the step exactly like one of these, or define a new one."
NEEDS_A_PARSER = (
    "The definition at {} has the text {!r}, which takes no value. Write parsers.parse({!r})"
    " there. Import parsers from pytest_bdd, and give the function a parameter for each name in"
    " braces."
)
OTHER_QUOTE = re.compile("['\u2018-\u201f«»]")  # single quotes, curly quotes and guillemets


def about_an_undefined_step(step: Step, example: Example, item: pytest.Item, spec: Spec) -> Failure:
    row = f", for the row in line {example.line}" if example.cells else ""
    lines = [f"{example.path}:{step.line}{row}  {step}"]
    paste = ""
    if cause := _cause_that_can_be_checked(step, item):
        lines.append(cause)
    else:
        lines += [*_defined_steps(item, step.kind), BOTH_WAYS]
        paste = definition_to_paste(_as_written(step, example, spec), step.text)
    if example.tags:
        tag = example.tags[0].name
        lines.append(f"@{tag} does not keep a scenario from running. {LEAVE_FOR_LATER}")
    summary = f"The step at {example.path}:{step.line} is not defined."
    return Failure("\n".join(map(printable, lines)), paste=paste, summary=summary)


def _cause_that_can_be_checked(step: Step, item: pytest.Item) -> str:
    """Return the one change after which a definition matches the step, or ""."""
    if kinds := [kind for kind in STEPS if definitions_of(item, replace(step, kind=kind))]:
        return f"Start this step with {kinds[0].title()}, because its definition has @{kinds[0]}."
    with_double_quotes = replace(step, text=OTHER_QUOTE.sub('"', step.text))
    if definitions_of(item, with_double_quotes):
        return f"Put the value between straight double quotes: {with_double_quotes}"
    if definitions_of(item, replace(step, text=step.text.partition(" #")[0].rstrip())):
        return "Gherkin reads the # as a part of the step. Put the comment on a line of its own."
    for definition in definitions_for(item, step.kind):
        pattern = re.sub(r"<(\w+)>", r"{\1}", definition.parser.name)
        with suppress(ValueError, NotImplementedError):  # parse refuses a pattern with either
            if "{" in pattern and parsers.parse(pattern).is_matching(step.text):
                return NEEDS_A_PARSER.format(definition.place, definition.parser.name, pattern)
    return ""


def _defined_steps(item: pytest.Item, kind: str) -> list[str]:
    lines = [f"These {kind.title()} steps are defined in tests/steps/, in files not named test_*:"]
    for definition in definitions_for(item, kind):
        lines += [f"  {kind.title()} {text}" for text in _ways_to_show(definition)]
    return lines


def _ways_to_show(definition: Definition) -> list[str]:
    """Return examples of a given step, or the pattern and the place of a step of the team."""
    module = definition.function.__module__
    if module == "pytest_bdd.plugin":  # its step "trace" starts the debugger
        return []
    samples = list(filter(definition.parser.is_matching, SAMPLES))
    if samples and module in GIVEN_STEP_MODULES:
        return samples
    return [f"{definition.parser.name}  ({definition.place})"]


def _as_written(step: Step, example: Example, spec: Spec) -> Step:
    """Return the step with its placeholders."""
    steps = [one for part in spec.sections if part.path == example.path for one in part.steps]
    return replace(step, text=next(one.text for one in steps if one.line == step.line))
