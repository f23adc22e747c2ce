"""Read the feature files into a Spec."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin.pickles.compiler import Compiler

from dojo.spec.mistakes import mistakes_in, unbound_files
from dojo.spec.model import Example, Section, Spec, Step, Tag
from dojo.spec.syntax import parse
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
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
            feature, mistakes = _read_feature(read_text(Path(path), root), path)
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
    if only and not matching and not spec.problems:
        raise DojoError("\n".join([f"ONLY={only} matches none of these feature files:", *paths]))
    return [example for example in spec.examples if example.path in matching]


@cache  # a given file is often the same as the judge's copy of it
def _read_feature(text: str, path: str) -> tuple[Section, list[Failure]]:
    """Return the feature and its mistakes. Raise a DojoError if the text is not Gherkin."""
    node, keywords = parse(text, path)
    feature = _FeatureReader(path).read(node)
    return feature, mistakes_in(feature, text, keywords)


class _FeatureReader:
    """gherkin's Compiler makes the examples. Each names the nodes that it came from, by id."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.sections: dict[str, Section] = {}  # also for each row: the table that it is in
        self.rules: dict[str, str] = {}  # the name of each scenario's rule
        self.steps: dict[str, Step] = {}
        self.tags: dict[str, Tag] = {}
        self.rows: dict[str, dict[str, str]] = {}

    def read(self, node: Any) -> Section:
        feature = self._section("feature", node, rule="")
        document: Any = {"uri": self.path, "feature": node}
        for pickle in Compiler().compile(document):
            self.sections[pickle["astNodeIds"][-1]].own_examples.append(self._example(pickle))
        return feature

    def _section(self, kind: str, node: Any, rule: str) -> Section:
        tags = {
            tag["id"]: Tag(tag["name"][1:], tag["location"]["line"]) for tag in node.get("tags", [])
        }
        steps = {step["id"]: _step(step) for step in node.get("steps", [])}
        section = Section(
            kind=kind,
            path=self.path,
            line=node["location"]["line"],
            keyword=node["keyword"],
            name=node["name"],
            prose=dedent(node["description"]),
            tags=list(tags.values()),
            steps=list(steps.values()),
        )
        self.tags |= tags
        self.steps |= steps
        self.sections[node.get("id", "")] = section
        self.rules[node.get("id", "")] = rule
        if kind == "rule":
            rule = section.name
        for child in node.get("children", []):
            [(child_kind, child_node)] = child.items()
            section.children.append(self._section(child_kind, child_node, rule))
        for table in node.get("examples", []):
            section.children.append(self._section("examples", table, rule))
        if "tableHeader" in node:
            self._read_table(section, node)
        return section

    def _read_table(self, table: Section, node: Any) -> None:
        table.header = _cells(node["tableHeader"])
        for row in node["tableBody"]:
            self.sections[row["id"]] = table
            self.rows[row["id"]] = dict(zip(table.header, _cells(row)))
        for cell in node["tableHeader"]["cells"]:
            cell["value"] = re.escape(cell["value"])  # the Compiler takes it for a pattern

    def _example(self, pickle: Any) -> Example:
        scenario_id = pickle["astNodeIds"][0]
        cells = self.rows.get(pickle["astNodeIds"][-1], {})
        steps: list[Step] = []
        for compiled in pickle["steps"]:
            written = self.steps[compiled["astNodeIds"][0]]
            step = _filled(written, compiled)
            for name, value in cells.items():  # pytest-bdd also fills in a background
                step = replace(step, text=step.text.replace(f"<{name}>", value))
            steps.append(step if step.kind or not steps else replace(step, kind=steps[-1].kind))
        return Example(
            path=self.path,
            line=pickle["location"]["line"],
            title=self.sections[scenario_id].name,
            rule=self.rules[scenario_id],
            steps=tuple(steps),
            cells=cells,
            tags=tuple(self.tags[tag["astNodeId"]] for tag in pickle["tags"]),
        )


def _step(node: Any) -> Step:
    """Return the step as it is written. An And or a But has no kind of its own."""
    kind = STEP_KINDS.get(node["keywordType"], "")
    line = node["location"]["line"]
    return Step(line, node["keyword"].strip(), kind, node["text"], _table(node), _doc_string(node))


def _filled(written: Step, compiled: Any) -> Step:
    argument = compiled.get("argument", {})
    return replace(
        written, text=compiled["text"], table=_table(argument), doc_string=_doc_string(argument)
    )


def _table(node: Any) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(_cells(row)) for row in node.get("dataTable", {}).get("rows", []))


def _doc_string(node: Any) -> str:
    return str(node.get("docString", {}).get("content", ""))


def _cells(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]
