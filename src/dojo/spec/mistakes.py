"""Gherkin that pytest-bdd would accept, and then not run as its author meant."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any
from unicodedata import normalize

from gherkin.dialect import DIALECTS
from gherkin.errors import ParserException

from dojo.spec.model import Problem, Section

Mistakes = Iterator[tuple[int, str]]

SKIPPING_TAGS = {"skip", "skipif", "xfail"}
HEADINGS = ["rule", "background", "scenario", "scenarioOutline", "examples"]
AS_PROSE = "If it is prose, start it with a dash."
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
        and (
            FEATURE_SUFFIX.search(file.name)
            or _language_of_title(file.read_text("utf-8", "replace"))
        )
    ]
    remedy = "Nothing runs this file. Put it in features/, with a name that ends in .feature."
    return [Problem(f"{file.relative_to(root).as_posix()}:1", remedy) for file in sorted(strays)]


def syntax_remedy(error: ParserException, text: str) -> str:
    if "inconsistent cell count" in str(error):
        return "This row has more or fewer cells than the first. Put a | round every cell."
    cause = re.sub(r"^\S+ (expected: .*?, got )?", "", str(error))
    language, written_in = _language(text), _language_of_title(text)
    if written_in not in ("", language):
        return f"Gherkin cannot read this: {cause}. Start the file with '# language: {written_in}'."
    headings = [f"{_keyword(language, kind)}:" for kind in ["feature", *HEADINGS]]
    steps = [_keyword(language, kind) for kind in ("given", "when", "then", "and")]
    return (
        f"Gherkin cannot read this: {cause}. Start the line with a keyword as Gherkin spells it"
        f" ({', '.join(headings + steps)}), with no space before a colon, or with # or |."
    )


def mistakes_in(feature: Section, text: str) -> list[Problem]:
    lines = [line.strip() for line in text.split("\n")]
    language, found = _language(text), list(_repeated_names(feature))
    for section in feature.walk():
        # A line taken for prose is the cause of whatever else seems to be missing there.
        found += list(_taken_for_prose(section, lines, language))[:1] or _incomplete(section)
        found += _unknown_placeholders(section, language)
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


def _taken_for_prose(section: Section, lines: list[str], language: str) -> Mistakes:
    """Under a heading, Gherkin takes any line that it does not know for prose."""
    headings = _keywords(language, *HEADINGS)
    # A scenario in another language than the file's would be lost as well.
    with_a_colon = headings | {word for other in DIALECTS for word in _keywords(other, "scenario")}
    starts = "|".join(
        map(re.escape, sorted(headings | _keywords(language, "given", "when", "then")))
    )
    scenario = f"'{_keyword(language, 'scenario')}:'"
    steps = ", ".join(_keyword(language, kind) for kind in ("given", "when", "then"))
    for paragraph in re.split(r"\n\s*\n", section.prose):
        is_a_sentence = paragraph.rstrip().endswith((".", "!", "?"))
        for line in map(str.strip, paragraph.split("\n")):
            start = re.match(rf"({starts})\b", _plain(line))
            label, colon, _ = _plain(line).partition(":")
            is_labelled = colon and label.strip() in with_a_colon
            if is_labelled or (start and start[1] in headings and not is_a_sentence):
                remedy = f"Write its keyword with a capital and a colon, and no space: {scenario}"
            elif start and not is_a_sentence:
                remedy = f"A step stands under {scenario}, and starts with {steps}"
            else:
                continue
            number = lines.index(line, section.line) + 1
            yield number, f"This line is read as prose. {remedy}. {AS_PROSE}"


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
                    yield step.line, f"No column fills {name}. {columns}"


def _language(text: str) -> str:
    named = re.search(r"(?m)^\s*#\s*language\s*:\s*(\S+)", text)
    return named[1] if named and named[1] in DIALECTS else "en"


def _language_of_title(text: str) -> str:
    """The language whose word for "Feature" comes before the first colon, if there is one."""
    title = re.search(r"(?m)^(?![ \t]*[#@])([^:\n]*):", text.removeprefix("\ufeff"))
    languages = [_language(text), "en", *DIALECTS]
    return next((x for x in languages if title and _plain(title[1]) in _keywords(x, "feature")), "")


def _keyword(language: str, kind: str) -> str:
    """The usual spelling: the lists also hold * and synonyms."""
    dialect: Any = DIALECTS[language]
    words = [word.strip() for word in dialect[kind] if word != "* "]
    return str(words[-1 if kind == "scenario" else 0])


@cache
def _keywords(language: str, *kinds: str) -> frozenset[str]:
    dialect: Any = DIALECTS[language]
    return frozenset(_plain(word) for kind in kinds for word in dialect[kind] if word != "* ")


def _plain(text: str) -> str:
    return normalize("NFKC", text).strip().casefold()
