"""Gherkin that pytest-bdd would accept, and then not run as its author meant."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from dojo.spec.descriptions import lost_in_description
from dojo.spec.keywords import STEPS, Keywords
from dojo.spec.model import Section, Step
from dojo.support.failure import Failure

Mistakes = Iterator[tuple[int, str]]

SKIPPING_TAGS = {"skip", "skipif", "xfail"}
HAS_STEPS = re.compile(rb'(?m)^[ \t]*Feature:|the hidden word is "|the words "')
FEATURE_SUFFIX = re.compile(r"(?i)\.(features?(\.txt)?|gherkin)$")
PLACEHOLDER = re.compile(r"<[^<>\s][^<>]*>|<\w+|\w+>")
LEAVE_FOR_LATER = "To leave the scenario for later, write @todo on the line above it."


def unbound_files(root: Path) -> list[Failure]:
    """Return the feature files that nothing would run, because of their folder or their name."""
    elsewhere = chain(root.glob("*"), *((root / name).rglob("*") for name in ("tests", "docs")))
    strays = [file for file in elsewhere if FEATURE_SUFFIX.search(file.name)]
    for file in (root / "features").rglob("[!.#]*[!~]"):
        is_other_file = file.is_file() and file.suffix not in {".feature", ".md", ".bak", ".orig"}
        if is_other_file and (FEATURE_SUFFIX.search(file.name) or _starts_like_gherkin(file)):
            strays.append(file)
    remedy = (
        "pytest does not run this file. Put it in features/, with a name that ends in .feature."
    )
    return [Failure(remedy, f"{file.relative_to(root).as_posix()}:1") for file in sorted(strays)]


def _starts_like_gherkin(file: Path) -> bool:
    with file.open("rb") as content:
        return bool(HAS_STEPS.search(content.read(10_000)))  # a data file may be huge


def mistakes_in(feature: Section, text: str, keywords: Keywords) -> list[Failure]:
    lines = [line.strip() for line in text.split("\n")]
    written = {step.line: step for section in feature.walk() for step in section.steps}
    started = list(_started(feature))
    # A line that is taken for a description is the cause of whatever else seems to be missing.
    found = [lost for part in started if (lost := lost_in_description(part, lines, keywords))]
    if not found:
        found += _repeated_names(feature)
        for section in feature.walk():
            found += _unusable_tags(section)
            found += _first_step(section, keywords)
        for section in started:
            found += _incomplete(section, keywords)
            found += _unknown_placeholders(section, written, keywords)
    return [Failure(remedy, f"{feature.path}:{line}") for line, remedy in sorted(set(found))]


def _started(section: Section) -> Iterator[Section]:
    """A section with @todo is a note for later, so it may lack anything."""
    if not section.has_todo:
        yield section
        for child in section.children:
            yield from _started(child)


def _first_step(section: Section, keywords: Keywords) -> Mistakes:
    """pytest-bdd cannot read such a file at all, with or without @todo."""
    if section.steps and not section.steps[0].kind:
        given, when, then = map(keywords.step, STEPS)
        yield section.steps[0].line, f"A first step must start with {given}, {when} or {then}."


def _unusable_tags(section: Section) -> Mistakes:
    for tag in section.tags:
        if tag.name in SKIPPING_TAGS:
            yield tag.line, f"@{tag.name} hides examples. To leave them for later, write @todo."
        elif tag.name.startswith("_"):
            yield tag.line, f"pytest cannot use the tag @{tag.name}. Start its name with a letter."


def _repeated_names(feature: Section) -> Mistakes:
    first_lines: dict[str, int] = {}
    for scenario in feature.walk():
        if scenario.kind == "scenario":
            first = first_lines.setdefault(scenario.name, scenario.line)
            if first != scenario.line:
                yield scenario.line, f"The scenario on line {first} has this name too. Rename one."


def _incomplete(section: Section, keywords: Keywords) -> Mistakes:
    line = section.line
    if section.kind in {"feature", "rule"}:
        if not any(part.kind == "scenario" or part.has_todo for part in section.walk()):
            heading = keywords.heading("scenario")
            yield line, f"This {section.kind} has no scenario. Start one with {heading} and a name."
    elif section.kind == "examples":
        if not section.examples:
            yield line, "This table has no rows. Add one under the names of its columns."
        elif len(set(section.header)) < len(section.header):
            yield line, "Two columns of this table have the same name. Rename one."
    elif not section.steps:
        remedy = (
            f"This {section.kind} has no steps. A step starts with {keywords.steps} and a space."
        )
        yield line, f"{remedy} {LEAVE_FOR_LATER}" if section.examples else remedy
    elif not all(example.ends_with_a_then for example in section.examples):
        then = keywords.step("then")
        yield line, f"This scenario does not end with a {then}, so nothing checks it. Add one."


def _unknown_placeholders(
    section: Section, written: dict[int, Step], keywords: Keywords
) -> Mistakes:
    if section.kind == "examples" and section.examples:
        for step in section.examples[0].steps:
            for name in _placeholders(written[step.line]):
                if name not in [f"<{column}>" for column in section.header]:
                    columns = ", ".join(section.header)
                    yield step.line, f"The table has no column for {name}. Use one of: {columns}."
    elif section.kind == "scenario" and section.steps and not section.children:
        names = [name for step in section.steps for name in _placeholders(step)]
        last = section.steps[-1]
        if any(f"<{column}>" in names for header in last.table[:1] for column in header):
            heading = keywords.heading("examples")
            yield last.line, f"The line {heading} is missing between this step and its table."
        elif names and section.keyword in keywords.spellings("scenarioOutline"):
            remedy = f"Below the steps, add {keywords.heading('examples')} and a table."
            yield section.line, f"Nothing fills in {names[0]}. {remedy}"


def _placeholders(step: Step) -> list[str]:
    return PLACEHOLDER.findall(" ".join([step.text, *chain(*step.table), step.doc_string]))
