"""Draw the facts as one HTML file."""

import re
from pathlib import Path

from click import ClickException
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from dojo.review import markup, tiles
from dojo.review.facts import Facts, gather
from dojo.support.isolation import NoResult
from dojo.support.terminal import plural
from dojo.team.record import people_in

REVIEW = Path("build/review.html")


def write_review() -> Facts:
    _save("make review has not finished.")  # an interrupted run must not leave an earlier result
    facts = gather()
    _save(_draw(facts))
    return facts


def _save(page: str) -> None:
    try:
        REVIEW.parent.mkdir(exist_ok=True)
        REVIEW.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise ClickException(f"Cannot write {REVIEW}: {error}") from None


def _draw(facts: Facts) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"markup": markup, "tiles": tiles, "people_in": people_in}
    templates.filters |= {"plural": plural, "paragraphs": _paragraphs, "lines": _lines}
    templates.tests["missing"] = lambda fact: isinstance(fact, NoResult)
    templates.tests["drawable"] = lambda example: bool(tiles.expected_tiles(example))
    return templates.get_template("page.html").render(vars(facts))


def _paragraphs(prose: str) -> list[tuple[str, bool]]:
    """Each with whether it may be wrapped anew. Short or indented lines are laid out on purpose."""
    paragraphs = [text for text in re.split(r"\n\s*\n", prose) if text.strip()]
    return [(text, not re.search(r"(?m)^(\s|.{0,60}\n)", text)) for text in paragraphs]


def _lines(source: str) -> int:
    return len(source.splitlines())
