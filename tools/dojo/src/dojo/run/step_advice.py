"""Advice for a scenario that fails because of how its steps fit together, and not its result."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dojo.run.bdd import Definition
from dojo.spec.model import Step
from dojo.spec.wording import REFUSED, is_known
from dojo.support.kit import GIVEN_STEP_MODULES

GIVEN_FOR_A_FIXTURE = {
    "hidden": ("a hidden word", 'Given the hidden word is "ALTEN"'),
    "words": ("a list of words", 'Given the words "crane, level"'),
}
HOW_TO_REFUSE = """\
The next step expects a refusal, so your When step must catch the error:
  from tests.steps.refusals import result_or_refusal
  return result_or_refusal(lambda: ...)  # put your call in the place of ..."""


@dataclass(frozen=True)
class FailedStep:
    steps: Sequence[Step]  # from the first step of the example to the one that failed
    later_steps: Sequence[Step]
    function: Callable[..., object]
    values: dict[str, object]  # of the fixtures `hidden` and `result`, if a step has used them
    definitions_of: Callable[[Step], list[Definition]]

    @property
    def has_given_definition(self) -> bool:
        return self.function.__module__ in GIVEN_STEP_MODULES


def about_a_missing_fixture(name: str, failed: FailedStep) -> str:
    step = failed.steps[-1]
    parameters = inspect.signature(failed.function).parameters
    in_pattern = [one for found in failed.definitions_of(step) for one in found.value_names]
    if unused := [one for one in in_pattern if one not in parameters]:
        return (
            f"The pattern for `{step}` has {{{unused[0]}}}, but its function has the parameter"
            f" `{name}`. Use the same name in both places."
        )
    if late := [later for later in failed.later_steps if later.kind == "given"]:
        return f"This step needs a Given step before it. Move `{late[0]}` above it."

    how = f'add target_fixture="{name}" to its decorator, and let it return the value.'
    if name not in GIVEN_FOR_A_FIXTURE:
        return (
            f"The definition of `{step}` has the parameter `{name}`, but nothing gives it a value."
            f" If an earlier step should, {how}"
        )
    what, given = GIVEN_FOR_A_FIXTURE[name]
    advice = f"This scenario needs {what}. Start it with: {given}"
    if any(one.kind == "given" and not is_known("given", one.text) for one in failed.steps):
        advice += f"\nIf your own Given step has {what}, {how}"
    return advice


def about_the_steps(error: BaseException, failed: FailedStep) -> str:
    """Return what may have caused the error, apart from the team's code, or ""."""
    expects_a_refusal = any(step.text.startswith(REFUSED) for step in failed.later_steps[:1])
    if isinstance(error, ValueError) and expects_a_refusal and not failed.has_given_definition:
        return HOW_TO_REFUSE
    if failed.values.get("hidden", "") is None:
        return "The hidden word is None. The definition of your Given step must return the word."
    return _two_definitions(failed) or _no_result(failed)


def _two_definitions(failed: FailedStep) -> str:
    for step in [step for step in failed.steps if not is_known(step.kind, step.text)]:
        functions = {found.function for found in failed.definitions_of(step)}
        own = [one for one in functions if one.__module__ not in GIVEN_STEP_MODULES]
        if len(own) > 1:
            lines = " and ".join(map(str, sorted(one.__code__.co_firstlineno for one in own)))
            return (
                f"`{step}` matches your definitions on lines {lines}, and pytest-bdd uses only one."
                " Reword a step and its definition, or delete one definition."
            )
    return ""


def _no_result(failed: FailedStep) -> str:
    if failed.steps[-1].kind != "then" or failed.values.get("result", "") is not None:
        return ""
    whens = [step for step in failed.steps if step.kind == "when"]
    if not whens:
        return 'There is no result to check. Add a step such as: When I guess "alert"'
    if is_known("when", whens[-1].text):
        return ""
    return (
        f"The result is None. The definition of `{whens[-1]}` must return the result, and its"
        ' decorator needs target_fixture="result".'
    )
