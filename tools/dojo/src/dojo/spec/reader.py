"""Read the feature files into a Spec."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser

from dojo.spec.mistakes import mistakes_in, syntax_remedy, unbound_files
from dojo.spec.model import Example, Section, Spec, Step, Tag
from dojo.support.failure import DojoError, Failure
from dojo.support.files import read_text
from dojo.support.terminal import natural_order

STEP_KINDS = {"Context": "given", "Action": "when", "Outcome": "then"}


def feature_files(root: Path) -> list[Path]:
    """Return the files in the order to solve them: the brief first, and 2 before 10."""

    def order(path: Path) -> tuple[bool, str]:
        return not path.is_relative_to(root / "features/brief"), natural_order(path.as_posix())

    return sorted((root / "features").rglob("[!.]*.feature"), key=order)


def read_spec(root: Path, files: list[Path] | None = None) -> Spec:
    """Return the Spec of these files, or else of the folder's features/."""
    features = []
    problems = []
    if files is None:
        files = feature_files(root)
        problems = unbound_files(root)
    for file in files:
        path = file.relative_to(root).as_posix()
        try:
            feature, mistakes = _parsed(read_text(file), path)
        except DojoError as error:
            problems.append(Failure(str(error)))
        else:
            features.append(feature)
            problems += mistakes
    return Spec(root.resolve(), [] if problems else features, problems)


def selected_examples(spec: Spec, only: str) -> list[Example]:
    """Return the examples of the files with that number or that text in their name, or all."""
    paths = [feature.path for feature in spec.features]
    sought = rf"(?<!\d)0*{only}(?!\d)" if only.isdigit() else re.escape(only)
    matching = [path for path in paths if re.search(sought, Path(path).name, re.IGNORECASE)]
    if only and not matching:
        raise DojoError("\n".join([f"ONLY={only} matches none of these feature files:", *paths]))
    return [example for example in spec.examples if example.path in matching]


@cache  # a given file is often the same as the judge's copy of it
def _parsed(text: str, path: str) -> tuple[Section, list[Failure]]:
    """Return the feature and its mistakes. Raise a DojoError if the text is not Gherkin."""
    try:
        node = Parser().parse(text).get("feature")
    except CompositeParserException as errors:
        first = errors.errors[0]
        raise DojoError(f"{path}:{first.location['line']}  {syntax_remedy(first, text)}") from None
    if not node:
        raise DojoError(f"{path}:1  This file is empty. Start it with 'Feature:', or delete it.")
    feature = _section("feature", node, _Around(path))
    return feature, mistakes_in(feature, text)


@dataclass(frozen=True)
class _Around:
    """What a section inherits from the sections around it."""

    path: str
    rule: str = ""
    background: tuple[Any, ...] = ()
    tags: tuple[Tag, ...] = ()


def _section(kind: str, node: Any, around: _Around) -> Section:
    section = Section(
        kind=kind,
        path=around.path,
        line=node["location"]["line"],
        keyword=node["keyword"],
        name=node["name"],
        prose=dedent(node["description"]),
        tags=[Tag(tag["name"][1:], tag["location"]["line"]) for tag in node.get("tags", [])],
        steps=_steps(node.get("steps", [])),
        header=_cells(node["tableHeader"]) if "tableHeader" in node else [],
    )
    around = replace(around, tags=(*around.tags, *section.tags))
    if kind == "rule":
        around = replace(around, rule=section.name)
    for child in node.get("children", []):
        [(child_kind, child_node)] = child.items()
        section.children.append(_section(child_kind, child_node, around))
        if child_kind == "background":
            around = replace(around, background=(*around.background, *child_node["steps"]))
    if kind == "scenario":
        section.background = _steps(around.background)
        _add_examples(section, node, around)
    return section


def _add_examples(scenario: Section, node: Any, around: _Around) -> None:
    example = Example(
        path=scenario.path,
        line=scenario.line,
        title=scenario.name,
        rule=around.rule,
        steps=tuple(_steps([*around.background, *node["steps"]])),
        cells={},
        tags=around.tags,
    )
    if not node["examples"]:
        scenario.own_examples.append(example)
    for table_node in node["examples"]:
        table = _section("examples", table_node, around)
        scenario.children.append(table)
        for row in table_node["tableBody"]:
            cells = dict(zip(table.header, _cells(row)))
            of_this_row = replace(
                example,
                line=row["location"]["line"],
                steps=tuple(_filled(step, cells) for step in example.steps),
                cells=cells,
                tags=(*example.tags, *table.tags),
            )
            table.own_examples.append(of_this_row)


def _filled(step: Step, cells: dict[str, str]) -> Step:
    """Return the step with a row's values in its placeholders."""

    def fill(text: str) -> str:
        return re.sub("<([^<>]*)>", lambda found: cells.get(found[1], found[0]), text)

    table = tuple(tuple(map(fill, row)) for row in step.table)
    return replace(step, text=fill(step.text), table=table, doc_string=fill(step.doc_string))


def _steps(nodes: Sequence[Any]) -> list[Step]:
    steps = []
    kind = ""
    for node in nodes:
        kind = STEP_KINDS.get(node["keywordType"], kind)
        table = tuple(tuple(_cells(row)) for row in node.get("dataTable", {}).get("rows", []))
        doc_string = node.get("docString", {}).get("content", "")
        line = node["location"]["line"]
        steps.append(Step(line, node["keyword"].strip(), kind, node["text"], table, doc_string))
    return steps


def _cells(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]
