"""Below a heading, Gherkin takes any line that it does not expect for a description.

So a step or a table can get lost there, and the parser reports nothing.
"""

import re

from dojo.spec.keywords import HEADINGS, STEPS, Keywords
from dojo.spec.model import Section
from dojo.spec.wording import KNOWN

OR_A_DESCRIPTION = "If the line is a description, start it with a dash."


def lost_in_description(
    section: Section, lines: list[str], keywords: Keywords
) -> tuple[int, str] | None:
    """Return the number of the first line that is lost in the description, and the remedy."""
    prose = [line.strip() for line in section.prose.split("\n") if line.strip()]
    for place, line in enumerate(prose):
        if line.startswith("-"):
            continue
        if section.kind == "examples":
            remedy = _above_a_table(line, keywords)
        elif section.kind in ("scenario", "background"):
            remedy = _above_the_steps(line, section, keywords)
        else:
            remedy = _above_the_scenarios(line, prose[place + 1 :], keywords)
        if remedy:
            return lines.index(line, section.line) + 1, remedy
    return None


def _above_a_table(line: str, keywords: Keywords) -> str:
    if line.endswith("|"):
        return "Start this row with |"
    if keywords.is_a_step(line) and _given_phrase(line, keywords):
        return f"Gherkin expects a table here. Move the step above {keywords.heading('examples')}."
    return ""


def _above_the_steps(line: str, section: Section, keywords: Keywords) -> str:
    if line.startswith("|") and not section.steps:
        return (
            f"'{section.keyword}:' starts a {section.kind}, so Gherkin expects steps here. The"
            f" heading of a table is {keywords.heading('examples')}."
        )
    lost = "Gherkin reads this line as a description, so it would not run."
    if step := _given_phrase(line, keywords):
        return f"{lost} Write: {step}"
    has_a_given = any(step.kind == "given" for step in section.steps)
    for kind in ["given"] if section.steps else STEPS:
        if not has_a_given and keywords.resembles(line.split()[0], kind):
            return (
                f"{lost} Start it with {keywords.step(kind)}, spelt exactly so, and a space."
                f" {OR_A_DESCRIPTION}"
            )
    return ""


def _above_the_scenarios(line: str, below: list[str], keywords: Keywords) -> str:
    scenario = keywords.heading("scenario")
    next_line = below[0] if below else ""
    is_above_a_step = keywords.is_a_step(next_line) or _given_phrase(next_line, keywords)
    if is_above_a_step and _looks_like_a_heading(line, keywords):
        return (
            "Gherkin does not read this line as a heading, so the steps below it would not run."
            f" Write {scenario}, {keywords.heading('scenarioOutline')} or"
            f" {keywords.heading('background')} exactly so, with no space before the colon."
            f" {OR_A_DESCRIPTION}"
        )
    ends_with_a_then = any(other.startswith(f"{keywords.step('then')} ") for other in below)
    starts_a_scenario = line.startswith(f"{keywords.step('given')} ") and ends_with_a_then
    if starts_a_scenario or _given_phrase(line, keywords):
        return (
            f"This step is in no scenario, so it would not run. Write {scenario} and a name on the"
            f" line above it. {OR_A_DESCRIPTION}"
        )
    return ""


def _looks_like_a_heading(line: str, keywords: Keywords) -> bool:
    starts = [line.partition(":")[0], line.split()[0]]
    return any(keywords.resembles(start, *HEADINGS) for start in starts)


def _given_phrase(line: str, keywords: Keywords) -> str:
    """Return the step that is meant, if the line is a given phrase after any kind of keyword."""
    for kind, phrases in KNOWN.items():
        for phrase in phrases:
            if found := re.search(f"(?i)(?:{phrase.pattern})$", line):
                start = line[: found.start()].strip()
                if not start or keywords.resembles(start, *STEPS, "and"):
                    return f"{keywords.step(kind)} {found[0]}"
    return ""
