"""Gherkin that pytest-bdd would accept, and then not run as its author meant."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from dojo.spec.model import Problem, Section

Mistakes = Iterator[tuple[int, str]]

SKIPPING_TAGS = {"skip", "skipif", "xfail"}
MISTYPED_HEADING = re.compile(
    r"(?i:scenario( outline| template)?|examples?|background|rule) *:"
    r"|Scenario\b|(Examples|Background)$"
)
# Prose may begin with "when" too, but a step has a quoted value and no full stop.
STRAY_STEP = re.compile(r'(?i)(given|when|then|and|but|\*):? .*(["<].*[^.,]|refused|correct)$')
FEATURE_SUFFIX = re.compile(r"(?i)\.(features?(\.txt)?|gherkin)$")


def unbound_files(root: Path) -> list[Problem]:
    """Files that are meant as features, but lie or are named where nothing runs them."""
    elsewhere = chain(root.glob("*"), *((root / name).rglob("*") for name in ("tests", "docs")))
    strays = [file for file in elsewhere if FEATURE_SUFFIX.search(file.name)]
    strays += [
        file
        for file in (root / "features").rglob("[!.#]*[!~]")
        if file.suffix not in {".feature", ".md", ".bak", ".orig"}
        and file.is_file()
        and (FEATURE_SUFFIX.search(file.name) or b"Feature:" in file.read_bytes())
    ]
    remedy = "Nothing runs this file. Put it in features/, with a name that ends in .feature."
    return [Problem(f"{file.relative_to(root).as_posix()}:1", remedy) for file in sorted(strays)]


def mistakes_in(feature: Section, text: str) -> list[Problem]:
    lines = [line.strip() for line in text.split("\n")]
    found = list(_repeated_names(feature))
    for section in feature.walk():
        # A line taken for prose is the cause of whatever else seems to be missing there.
        found += list(_taken_for_prose(section, lines))[:1] or _incomplete(section)
        found += _unknown_placeholders(section)
        for tag in SKIPPING_TAGS & section.tags.keys():
            found.append((section.tags[tag], f"@{tag} hides examples. Remove the tag."))
    return [Problem(f"{feature.path}:{line}", remedy) for line, remedy in sorted(set(found))]


def _repeated_names(feature: Section) -> Mistakes:
    first_lines: dict[str, int] = {}
    for scenario in feature.walk():
        if scenario.kind == "scenario":
            first = first_lines.setdefault(scenario.name, scenario.line)
            if first != scenario.line:
                yield scenario.line, f"The scenario on line {first} has this name too. Rename one."


def _taken_for_prose(section: Section, lines: list[str]) -> Mistakes:
    for line in map(str.strip, section.prose.split("\n")):
        if MISTYPED_HEADING.match(line):
            remedy = "Write its keyword with a capital and a colon, as in 'Scenario:'."
        elif STRAY_STEP.match(line):
            remedy = "A step stands under 'Scenario:', and starts with Given, When, Then or And."
        else:
            continue
        yield lines.index(line, section.line) + 1, f"This line is read as prose. {remedy}"


def _incomplete(section: Section) -> Mistakes:
    line, steps = section.line, section.steps
    if section.kind in {"feature", "rule"}:
        if not any(part.kind == "scenario" for part in section.walk()):
            yield line, f"This {section.kind} has no scenario. Add one, or remove it."
    elif section.kind == "examples":
        if not section.examples:
            yield line, "This table has no rows. Add one under the names of its columns."
        elif len(set(section.header)) < len(section.header):
            yield line, "Two columns of this table have one name. Rename one."
    elif not steps:
        yield line, f"This {section.kind} has no steps. Add them: Given, When, Then, so spelt."
    elif not steps[0].kind:
        yield steps[0].line, "A first step must start with Given, When or Then."
    elif section.kind == "scenario" and steps[-1].kind != "then":
        yield line, "This scenario does not end with a Then, so nothing checks it. Add one."


def _unknown_placeholders(section: Section) -> Mistakes:
    if section.kind != "scenario":
        return
    for header in [table.header for table in section.children if table.header] or [[]]:
        columns = f"Use one of: {', '.join(header)}." if header else "Add an Examples table."
        for step in section.steps:
            text = " ".join([step.text, *chain(*step.table), step.doc_string])
            for name in re.findall(r"<[^<>]*>|<\w*|\w*>", text):
                if name not in [f"<{column}>" for column in header]:
                    yield step.line, f"No column fills {name}. {columns}"
