"""Advice for a scenario that fails because of how its steps fit together, and not its result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dojo.run.bdd import Definition
from dojo.spec.model import Step
from dojo.spec.wording import REFUSED, is_known
from dojo.support.kit import GIVEN_STEP_MODULES

STEPS_THAT_GIVE = {
    "hidden": 'Given the hidden word is "ALTEN"',
    "words": 'Given the words "crane, level"',
    "result": 'When I guess "alert"',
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
        """A team may have added steps of its own to a given file."""
        step = self.steps[-1]
        return self.function.__module__ in GIVEN_STEP_MODULES and is_known(step.kind, step.text)

    @property
    def earlier_names(self) -> list[str]:
        """Return the name that each earlier step gives to the steps below it."""
        definitions = [found for step in self.steps[:-1] for found in self.definitions_of(step)]
        return list(dict.fromkeys(found.gives for found in definitions if found.gives))


def about_a_missing_value(name: str, failed: FailedStep) -> str:
    step = failed.steps[-1]
    lines = [
        f"The step `{step}` needs `{name}`, but nothing gives it a value.",
        f"The earlier steps give: {', '.join(failed.earlier_names) or 'nothing'}.",
    ]
    if not failed.has_given_definition:
        parsers = [found.parser for found in failed.definitions_of(step)]
        in_pattern = [one for parser in parsers for one in parser.parse_arguments(step.text) or {}]
        lines.append(f"The pattern of this step gives: {', '.join(in_pattern) or 'nothing'}.")
    if name in STEPS_THAT_GIVE:
        lines.append(
            f'An earlier step gives `{name}` if its decorator has target_fixture="{name}", and its'
            f" function returns the value. This is such a step: {STEPS_THAT_GIVE[name]}"
        )
    return "\n".join(lines)


def about_the_steps(error: BaseException, failed: FailedStep) -> str:
    """Return what may have caused the error, apart from the team's code, or ""."""
    expects_a_refusal = any(step.text.startswith(REFUSED) for step in failed.later_steps[:1])
    if isinstance(error, ValueError) and expects_a_refusal and not failed.has_given_definition:
        return HOW_TO_REFUSE
    if failed.values.get("hidden", "") is None:
        return "The hidden word is None. The definition of your Given step must return the word."
    if failed.values.get("result", "") is None and "result" not in failed.earlier_names:
        return about_a_missing_value("result", failed)
    return ""
