"""Read the feature files into a Spec."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser

from dojo.spec.mistakes import mistakes_in, syntax_remedy, unbound_files
from dojo.spec.model import Example, Section, Spec, Step
from dojo.support.failure import DojoError, Failure
from dojo.support.files import read_text

STEP_KINDS = {"Context": "given", "Action": "when", "Outcome": "then"}


def feature_files(root: Path) -> list[Path]:
    """Return the files in the order to solve them: the brief first, and 2 before 10."""

    def order(path: Path) -> tuple[bool, str]:
        padded = re.sub(r"\d+", lambda number: number[0].zfill(9), path.as_posix())
        return not path.is_relative_to(root / "features/brief"), padded

    return sorted((root / "features").rglob("[!.]*.feature"), key=order)


def read_spec(root: Path, files: list[Path] | None = None) -> Spec:
    spec = Spec([], unbound_files(root) if files is None else [], root.resolve())
    for file in feature_files(root) if files is None else files:
        path = file.relative_to(root).as_posix()
        try:
            one = _parsed(read_text(file), path)
        except DojoError as error:
            one = Spec([], [Failure(str(error))])
        spec.features += one.features
        spec.problems += one.problems
    return spec


@cache  # a given file is mostly the same as the judge's copy of it
def _parsed(text: str, path: str) -> Spec:
    try:
        node = Parser().parse(text).get("feature")
    except CompositeParserException as errors:
        first = errors.errors[0]
        return Spec([], [Failure(syntax_remedy(first, text), f"{path}:{first.location['line']}")])
    if not node:
        remedy = "This file is empty. Start it with 'Feature:', or delete it."
        return Spec([], [Failure(remedy, f"{path}:1")])
    feature = _section("feature", node, path, background=[])
    return Spec([feature], mistakes_in(feature, text))


def _section(kind: str, node: Any, path: str, background: list[Any], rule: str = "") -> Section:
    section = Section(
        kind=kind,
        path=path,
        line=node["location"]["line"],
        keyword=node["keyword"],
        name=node["name"],
        prose=dedent(node["description"]),
        tags={tag["name"][1:]: tag["location"]["line"] for tag in node.get("tags", [])},
        steps=_steps(node.get("steps", [])),
        header=_cells(node["tableHeader"]) if "tableHeader" in node else [],
    )
    for child in node.get("children", []):
        [(child_kind, child_node)] = child.items()
        title = section.name if kind == "rule" else ""
        section.children.append(_section(child_kind, child_node, path, background, title))
        if child_kind == "background":
            background = background + child_node["steps"]
    if kind == "scenario":
        section.background = _steps(background)
        steps = tuple(_steps(background + node["steps"]))
        _add_examples(section, node, steps, rule)
    return section


def _add_examples(scenario: Section, node: Any, steps: tuple[Step, ...], rule: str) -> None:
    path, title = scenario.path, scenario.name
    if not node["examples"]:
        scenario.own_examples.append(Example(path, scenario.line, title, rule, steps, {}))
    for table_node in node["examples"]:
        table = _section("examples", table_node, path, background=[])
        scenario.children.append(table)
        for row in table_node["tableBody"]:
            cells = dict(zip(table.header, _cells(row)))
            filled = tuple(_filled(step, cells) for step in steps)
            line = row["location"]["line"]
            table.own_examples.append(Example(path, line, title, rule, filled, cells))


def _filled(step: Step, cells: dict[str, str]) -> Step:
    """Return the step with a row's values in its placeholders."""

    def fill(text: str) -> str:
        return re.sub("<([^<>]*)>", lambda found: cells.get(found[1], found[0]), text)

    table = tuple(tuple(map(fill, row)) for row in step.table)
    return replace(step, text=fill(step.text), table=table, doc_string=fill(step.doc_string))


def _steps(nodes: list[Any]) -> list[Step]:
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
