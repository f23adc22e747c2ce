"""Gherkin that pytest-bdd would accept, and then not run as its author meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from typing import Any
from unicodedata import normalize

from gherkin.dialect import DIALECTS
from gherkin.errors import ParserException

from dojo.spec.model import Section
from dojo.spec.wording import KNOWN
from dojo.support.failure import Failure

Mistakes = Iterator[tuple[int, str]]

SKIPPING_TAGS = {"skip", "skipif", "xfail"}
STEPS = ["given", "when", "then"]
HAS_STEPS = re.compile(rb'(?m)^\s*Feature:|the hidden word is "|the words "')
FEATURE_SUFFIX = re.compile(r"(?i)\.(features?(\.txt)?|gherkin)$")


def unbound_files(root: Path) -> list[Failure]:
    """Return the feature files that nothing would run, because of their folder or their name."""
    elsewhere = chain(root.glob("*"), *((root / name).rglob("*") for name in ("tests", "docs")))
    strays = [file for file in elsewhere if FEATURE_SUFFIX.search(file.name)]
    for file in (root / "features").rglob("[!.#]*[!~]"):
        is_other_file = file.is_file() and file.suffix not in {".feature", ".md", ".bak", ".orig"}
        if is_other_file and (
            FEATURE_SUFFIX.search(file.name) or HAS_STEPS.search(file.read_bytes())
        ):
            strays.append(file)
    remedy = (
        "pytest does not run this file. Put it in features/, with a name that ends in .feature."
    )
    return [Failure(remedy, f"{file.relative_to(root).as_posix()}:1") for file in sorted(strays)]


def syntax_remedy(error: ParserException, text: str) -> str:
    if "inconsistent cell count" in str(error):
        return "This row has too many or too few cells. Put a | on both sides of every cell."
    cause = re.sub(r"^\S+ (expected: .*?, got )?", "", str(error))
    return f"Gherkin cannot read this: {cause}. {_how_to_spell(_language(text))}"


def _how_to_spell(language: str) -> str:
    heading = _spellings(language, "scenario")[-1]  # Gherkin lists a synonym first
    steps = ", ".join(_spellings(language, kind)[0].strip() for kind in STEPS)
    return (
        f"A step must start with {steps}. A heading looks like '{heading}:', with no space before"
        " the colon. For another language, start the file with a line like '# language: fr'."
    )


def mistakes_in(feature: Section, text: str) -> list[Failure]:
    lines = [line.strip() for line in text.split("\n")]
    language = _language(text)
    found = list(_repeated_names(feature))
    for section in feature.walk():
        # A line taken for prose is the cause of whatever else seems to be missing there.
        found += list(_lost_steps(section, lines, language)) or _incomplete(section)
        found += _unknown_placeholders(section, language)
        found += _skipping_tags(section)
    return [Failure(remedy, f"{feature.path}:{line}") for line, remedy in sorted(set(found))]


def _skipping_tags(section: Section) -> Mistakes:
    for tag in section.tags:
        if tag.name in SKIPPING_TAGS:
            yield tag.line, f"@{tag.name} hides examples. To leave them for later, write @todo."


def _repeated_names(feature: Section) -> Mistakes:
    first_lines: dict[str, int] = {}
    for scenario in feature.walk():
        if scenario.kind == "scenario":
            first = first_lines.setdefault(scenario.name, scenario.line)
            if first != scenario.line:
                yield scenario.line, f"The scenario on line {first} has this name too. Rename one."


def _lost_steps(section: Section, lines: list[str], language: str) -> Mistakes:
    """Under a heading, Gherkin takes any line that it does not know for prose, and steps too."""
    remedy = (
        "Gherkin reads these steps as a description, so they would not run."
        f" {_how_to_spell(language)} If they are a description, start each line with a dash."
    )
    prose = [line.strip() for line in section.prose.split("\n")]
    for above, line in pairwise(["", *prose]):
        if _is_step(line, above, language):
            yield lines.index(above or line, section.line) + 1, remedy
            return


def _is_step(line: str, above: str, language: str) -> bool:
    """Return whether it says a given phrase, or starts like a step below a misspelt heading."""
    for keyword in _keywords(language, *STEPS):
        text = _plain(line).removeprefix(keyword).strip()
        if text != _plain(line) and any(re.fullmatch(f"(?i){p.pattern}", text) for p in KNOWN):
            return True
    headings = _keywords(language, "background", "scenario", "scenarioOutline")
    is_below_a_heading = get_close_matches(_plain(above.partition(":")[0]), headings, cutoff=0.8)
    return bool(is_below_a_heading) and line.startswith(_spellings(language, *STEPS))


def _incomplete(section: Section) -> Mistakes:
    line, steps = section.line, section.steps
    if section.kind in {"feature", "rule"}:
        if not any(part.kind == "scenario" for part in section.walk()):
            yield line, f"This {section.kind} has no scenario. Add one, or remove it."
    elif section.kind == "examples":
        if not section.examples:
            yield line, "This table has no rows. Add one under the names of its columns."
        elif len(set(section.header)) < len(section.header):
            yield line, "Two columns of this table have the same name. Rename one."
    elif not steps:
        yield line, f"This {section.kind} has no steps. Add Given, When and Then."
    elif not steps[0].kind:
        yield steps[0].line, "A first step must start with Given, When or Then."
    elif section.kind == "scenario" and steps[-1].kind != "then":
        yield line, "This scenario does not end with a Then, so nothing checks it. Add one."


def _unknown_placeholders(section: Section, language: str) -> Mistakes:
    if section.kind != "scenario":
        return
    headers = [table.header for table in section.children if table.header]
    if not headers and _plain(section.keyword) in _keywords(language, "scenarioOutline"):
        headers = [[]]
    for header in headers:
        columns = f"Use one of: {', '.join(header)}." if header else "Add an Examples table."
        for step in section.background + section.steps:
            text = " ".join([step.text, *chain(*step.table), step.doc_string])
            for name in re.findall(r"<[^<>\s][^<>]*>|<\w+|\w+>", text):
                if name not in [f"<{column}>" for column in header]:
                    yield step.line, f"The table has no column for {name}. {columns}"


def _language(text: str) -> str:
    named = re.search(r"(?m)^\s*#\s*language\s*:\s*(\S+)", text)
    return named[1] if named and named[1] in DIALECTS else "en"


def _spellings(language: str, *kinds: str) -> tuple[str, ...]:
    dialect: Any = DIALECTS[language]
    return tuple(word for kind in kinds for word in dialect[kind] if word != "* ")


@cache
def _keywords(language: str, *kinds: str) -> frozenset[str]:
    return frozenset(map(_plain, _spellings(language, *kinds)))


def _plain(text: str) -> str:
    return normalize("NFKC", text).strip().casefold()
