"""Read the feature files into a Spec."""

import re
from dataclasses import replace
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser

from dojo.spec.mistakes import mistakes_in, unbound_files
from dojo.spec.model import BRIEF, Example, Problem, Section, Spec, Step
from dojo.support.files import UnreadableError, read_text

STEP_KINDS = {"Context": "given", "Action": "when", "Outcome": "then"}


def feature_files(root: Path) -> list[Path]:
    """In the order to solve them: the brief first, and 2 before 10."""

    def order(path: Path) -> tuple[bool, str]:
        padded = re.sub(r"\d+", lambda number: number[0].zfill(9), path.as_posix())
        return not path.is_relative_to(root / BRIEF), padded

    return sorted((root / "features").rglob("[!.]*.feature"), key=order)


def read_spec(root: Path) -> Spec:
    spec = Spec([], unbound_files(root))
    for file in feature_files(root):
        _read_feature(file, file.relative_to(root).as_posix(), spec)
    if not spec.features and not spec.problems:
        spec.problems.append(Problem("features/", "There is no feature file. Add one here."))
    return spec


def _read_feature(file: Path, path: str, spec: Spec) -> None:
    try:
        text = read_text(file)
        node = Parser().parse(text).get("feature")
    except UnreadableError as error:
        spec.problems.append(Problem(f"{path}:{error.line}", error.cause))
    except CompositeParserException as errors:
        line = errors.errors[0].location["line"]
        spec.problems.append(Problem(f"{path}:{line}", _syntax_remedy(str(errors.errors[0]))))
    else:
        if node:
            spec.features.append(_section("feature", node, path, background=[]))
            spec.problems += mistakes_in(spec.features[-1], text)
        else:
            remedy = "This file is empty. Start it with 'Feature:', or delete it."
            spec.problems.append(Problem(f"{path}:1", remedy))


def _syntax_remedy(complaint: str) -> str:
    if "inconsistent cell count" in complaint:
        return "This row has more or fewer cells than the first. Put a | round every cell."
    cause = re.sub(r"^\S+ (expected: .*?, got )?", "", complaint)
    return (
        f"Gherkin cannot read this: {cause}. Start the line with a keyword as Gherkin spells it"
        " (Feature:, Rule:, Scenario:, Examples:, Given, When, Then, And), or with # or |."
    )


def _section(kind: str, node: Any, path: str, background: list[Step], rule: str = "") -> Section:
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
            background = background + section.children[-1].steps
    if kind == "scenario":
        _add_examples(section, node["examples"], background + section.steps, rule or section.name)
    return section


def _add_examples(scenario: Section, tables: list[Any], steps: list[Step], title: str) -> None:
    path = scenario.path
    if not tables:
        scenario.own_examples.append(Example(path, scenario.line, title, steps, {}))
    for node in tables:
        table = _section("examples", node, path, background=[])
        scenario.children.append(table)
        for row in node["tableBody"]:
            cells = dict(zip(table.header, _cells(row)))
            filled = [_filled(step, cells) for step in steps]
            table.own_examples.append(Example(path, row["location"]["line"], title, filled, cells))


def _steps(nodes: list[Any]) -> list[Step]:
    steps = []
    kind = ""
    for node in nodes:
        kind = STEP_KINDS.get(node["keywordType"], kind)
        table = [_cells(row) for row in node.get("dataTable", {}).get("rows", [])]
        doc_string = node.get("docString", {}).get("content", "")
        line = node["location"]["line"]
        steps.append(Step(line, node["keyword"].strip(), kind, node["text"], table, doc_string))
    return steps


def _cells(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]


def _filled(step: Step, cells: dict[str, str]) -> Step:
    def fill(text: str) -> str:
        return re.sub("<(.+?)>", lambda name: cells.get(name[1], name[0]), text)

    table = [list(map(fill, row)) for row in step.table]
    return replace(step, text=fill(step.text), table=table, doc_string=fill(step.doc_string))
