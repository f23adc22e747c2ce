"""State the facts about a step that nothing defines. Only the team knows what it meant."""

from dataclasses import replace

import pytest

from dojo.run.bdd import Definition, definitions_for, definitions_of
from dojo.spec.keywords import STEPS
from dojo.spec.mistakes import LEAVE_FOR_LATER
from dojo.spec.model import Example, Spec, Step
from dojo.spec.stubs import definition_to_paste
from dojo.spec.wording import SAMPLES
from dojo.support.failure import Failure
from dojo.support.kit import GIVEN_STEP_MODULES
from dojo.support.terminal import printable, with_short_paths

BOTH_WAYS = "Write the step exactly like one of these, or define a new one."


def about_an_undefined_step(step: Step, example: Example, item: pytest.Item, spec: Spec) -> Failure:
    place = f"{example.path}:{step.line}"
    paste = ""
    if kinds := [kind for kind in STEPS if definitions_of(item, replace(step, kind=kind))]:
        lines = [f"{place}  Start this step with {kinds[0].title()}."]
    else:
        row = f", for the row in line {example.line}" if example.cells else ""
        lines = [f"{place}{row}  {step}", *_defined_steps(item, step.kind), BOTH_WAYS]
        paste = definition_to_paste(_as_written(step, example, spec), step.text)
    if example.tags:
        tag = example.tags[0].name
        lines.append(f"@{tag} does not keep a scenario from running. {LEAVE_FOR_LATER}")
    return Failure("\n".join(map(printable, lines)), paste=paste)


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
    code = definition.function.__code__
    return [
        f"{definition.parser.name}  ({with_short_paths(code.co_filename)}:{code.co_firstlineno})"
    ]


def _as_written(step: Step, example: Example, spec: Spec) -> Step:
    """Return the step with its placeholders."""
    steps = [one for part in spec.sections if part.path == example.path for one in part.steps]
    return replace(step, text=next(one.text for one in steps if one.line == step.line))
