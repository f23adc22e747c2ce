"""Parse Gherkin. If the parser refuses a line, say what it expects at that place."""

import re
from typing import Any

from gherkin.ast_builder import AstBuilder
from gherkin.errors import CompositeParserException, NoSuchLanguageException, ParserException
from gherkin.parser import Parser
from gherkin.token_matcher import TokenMatcher

from dojo.spec.keywords import Keywords
from dojo.support.errors import DojoError

CLOSED_ROW = re.compile(r".*\|\s*(#[^|]*)?")


class _Builder(AstBuilder):
    """It notes the rows that lack their last |, because Gherkin drops that cell in silence."""

    def __init__(self) -> None:
        super().__init__()
        self.open_rows: list[int] = []

    def build(self, token: Any) -> None:
        is_a_row = token.matched_type == "TableRow"
        if is_a_row and not CLOSED_ROW.fullmatch(token.line.get_line_text().strip()):
            self.open_rows.append(token.location["line"])
        super().build(token)


def parse(text: str, path: str) -> Any:
    """Return the feature's node of the syntax tree, or raise a DojoError with the first mistake."""
    builder = _Builder()
    matcher = TokenMatcher()
    feature = None
    errors = []
    try:
        feature = Parser(builder).parse(text, matcher).get("feature")
    except CompositeParserException as composite:
        errors = composite.errors
    if builder.open_rows:
        raise DojoError(f"{path}:{builder.open_rows[0]}  End this row with |")
    if errors:
        lines = text.rstrip().split("\n")
        number = min(errors[0].location["line"], len(lines))
        remedy = _remedy(errors[0], lines[number - 1].strip(), Keywords(matcher.dialect_name))
        raise DojoError(f"{path}:{number}  {remedy}")
    if not feature:
        raise DojoError(f"{path}:1  This file is empty. Start it with 'Feature:', or delete it.")
    return feature


def _remedy(error: ParserException, line: str, keywords: Keywords) -> str:
    said = str(error).partition(": ")[2]
    expected = re.findall(r"#(\w+)", said.partition(", got '")[0])
    if isinstance(error, NoSuchLanguageException):
        return "Gherkin does not know this language. Write a code such as '# language: fr'."
    if "inconsistent cell count" in said:
        return "This row must have as many cells as the first row. Put a | between the cells."
    if not expected:
        return f"{said}."
    if "Other" in expected and "DocStringSeparator" in expected:
        return 'The file ends inside a text block. Close the block with a line that has only """.'
    if "FeatureLine" in expected:
        return (
            f"A feature file must start with {keywords.heading('feature')} and a name. For another"
            " language, write a first line such as '# language: fr'."
        )
    if "EOF" not in expected:  # a file may end anywhere else, except after a tag
        return (
            f"A tag such as @todo must stand directly above a heading such as"
            f" {keywords.heading('scenario')}. Move or remove the tag."
        )
    if "TableRow" in expected and "|" in line and not keywords.kind_of(line):
        return "Start this row with |"
    return _misplaced(line, keywords) or _unknown(line, expected, keywords)


def _misplaced(line: str, keywords: Keywords) -> str:
    """Return the remedy for a line that is spelt correctly, but stands in the wrong place."""
    scenario = keywords.heading("scenario")
    examples = keywords.heading("examples")
    remedies = {
        "Step": (
            f"Gherkin expects another row or a heading here, and not a step. Move the step above"
            f" {examples}, or start a new scenario with {scenario} and a name."
        ),
        "Feature": "A file can have only one feature. Remove this line, or move it to a new file.",
        "Background": (
            "A feature or a rule can have one background, above its first scenario. Move these"
            " steps there."
        ),
        "Examples": f"{examples} must stand below the steps of a scenario. Move the table there.",
    }
    if line.startswith("|"):
        return f"This table needs a heading. Write {examples} on the line above it."
    return remedies.get(keywords.kind_of(line), "")


def _unknown(line: str, expected: list[str], keywords: Keywords) -> str:
    options = []
    if "StepLine" in expected:
        options.append(f"a step, which starts with {keywords.steps} and a space")
    if "TableRow" in expected:
        options.append("a row of a table, which starts with |")
    kinds = [kind for kind in ("scenario", "examples") if f"{kind.title()}Line" in expected]
    headings = " or ".join(map(keywords.heading, kinds))
    options.append(f"a heading such as {headings}, with no space before the colon")
    options.append("a comment, which starts with #")
    listing = "".join(f"\n  - {option}" for option in options)
    return f"Gherkin cannot read '{line}'. At this place, it expects one of these:{listing}"
