"""Parse Gherkin. If the parser refuses a line, say what it expects at that place."""

import re
from typing import Any

from gherkin.ast_builder import AstBuilder
from gherkin.dialect import DIALECTS
from gherkin.errors import CompositeParserException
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


def parse(text: str, path: str) -> tuple[Any, Keywords]:
    """Return the feature's node and its keywords, or raise a DojoError with the first mistake."""
    builder = _Builder()
    matcher = TokenMatcher()
    feature = None
    errors = []
    try:
        feature = Parser(builder).parse(text, matcher).get("feature")
    except CompositeParserException as composite:
        errors = composite.errors
    keywords = Keywords(DIALECTS[matcher.dialect_name])
    if builder.open_rows:
        raise DojoError(f"{path}:{builder.open_rows[0]}  End this row with |")
    if errors:
        number = min(errors[0].location["line"], len(text.rstrip().split("\n")))
        raise DojoError(f"{path}:{number}  {_in_plain_words(str(errors[0]), keywords)}")
    if not feature:
        raise DojoError(f"{path}:1  This file is empty. Start it with 'Feature:', or delete it.")
    return feature, keywords


def _in_plain_words(error: str, keywords: Keywords) -> str:
    """The parser says: (3:1): expected: #EOF, #TableRow, got 'then it works'."""
    said = error.partition(": ")[2]
    expectation, _, line = said.partition(", got ")
    heading = keywords.heading
    meanings = {
        "#FeatureLine": f"{heading('feature')} and a name",
        "#Language": "a line such as '# language: fr', if the file is not in English",
        "#StepLine": f"a step, which starts with {keywords.steps} and a space",
        "#TableRow": "a row of a table, which starts with |",
        "#ExamplesLine": f"{heading('examples')}, with no space before the colon",
        "#ScenarioLine": f"{heading('scenario')} and a name, with no space before the colon",
        "#RuleLine": f"{heading('rule')} and a name",
        "#DocStringSeparator": 'the line """, which starts or ends a text block',
        "#Comment": "a comment, which starts with #",
    }
    options = [f"\n  - {meanings[token]}" for token in meanings if token in expectation]
    if not options:
        return f"Gherkin says: {said}."
    found = f"Gherkin cannot read {line} here." if line else "The file ends too early."
    if not re.search("#EOF|#FeatureLine|#Other", expectation):  # that is so only after a tag
        return f"{found} A tag such as @todo must stand directly above a heading."
    return f"{found} It expects one of these:{''.join(options)}"
