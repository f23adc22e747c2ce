"""Draw facts as one HTML file."""

import platform
import re
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.evidence.mutation import diff_of
from dojo.review import findings, markup, tiles
from dojo.spec.checklist import how_to_restore
from dojo.support.errors import DojoError, NoResult
from dojo.support.terminal import one_line, plural
from dojo.team.record import result_of

POINTS = {
    "works": "It works",
    "tested": "It is tested",
    "readable": "It is readable",
    "team": "The team was organised",
}


def start_page(path: Path) -> None:
    """An interrupted run must not leave an earlier result."""
    _write(path, f"make {path.stem} has not finished.")


def save_page(path: Path, **facts: object) -> None:
    """The template has the page's own name."""
    templates = Environment(
        loader=PackageLoader("dojo.review"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"findings": findings, "markup": markup, "tiles": tiles, "points": POINTS}
    templates.globals |= {
        "how_to_restore": how_to_restore,
        "result_of": result_of,
        "diff_of": diff_of,
    }
    templates.filters |= {"plural": plural, "one_line": one_line, "paragraphs": _paragraphs}
    templates.tests["missing"] = lambda fact: isinstance(fact, NoResult)
    templates.tests["drawable"] = lambda example: bool(tiles.expected_tiles(example))
    origin = {"time": datetime.now().astimezone(), "python": platform.python_version()}
    _write(path, templates.get_template(path.name).render(facts | origin))
    print(f"\nOpen {path.as_posix()} in a browser.")


def _write(path: Path, page: str) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise DojoError(f"Cannot write {path}: {error}") from None


def _paragraphs(prose: str) -> list[tuple[str, bool]]:
    """Each with whether it may be wrapped anew. Short or indented lines are laid out on purpose."""
    paragraphs = [text for text in re.split(r"\n\s*\n", prose) if text.strip()]
    return [(text, not re.search(r"(?m)^(\s|.{0,60}\n)", text)) for text in paragraphs]
