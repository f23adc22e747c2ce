"""Turn Markdown and code into HTML in which nothing can run, or fetch anything."""

from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

CODE_STYLE = Markup(HtmlFormatter().get_style_defs(".highlight"))  # type: ignore[no-untyped-call]


def highlighted(code: str, language: str) -> Markup:
    return Markup(highlight(code, get_lexer_by_name(language), HtmlFormatter()))


def from_markdown(*parts: str) -> list[Markup]:
    """The parts of one document, with its headings below the page's own."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    references: dict[str, Any] = {}
    markdown.parse("\n\n".join(parts), references)
    documents = [markdown.parse(part, references) for part in parts]
    for block in (block for document in documents for block in document):
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(int(block.tag[1]) + 2, 6)}"
        for token in block.children or []:
            if token.type == "image":
                token.type, token.content = "text", f"[image: {token.content}]"
            elif not str(token.attrGet("href")).startswith(("http:", "https:", "mailto:")):
                token.attrs.clear()  # a link to another file leads nowhere once the page is mailed
    return [Markup(markdown.renderer.render(d, markdown.options, references)) for d in documents]
