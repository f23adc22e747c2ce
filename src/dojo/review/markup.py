"""Turn Markdown and code into HTML in which nothing can run, or fetch anything."""

from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name


def highlighted(code: str, language: str) -> Markup:
    return Markup(highlight(code, get_lexer_by_name(language), HtmlFormatter()))


def from_markdown(text: str, whole: str = "") -> Markup:
    """A part of a document, whose links may be defined elsewhere in the whole."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    references: dict[str, Any] = {}
    markdown.parse(whole, references)
    blocks = markdown.parse(text, references)
    for block in blocks:
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(int(block.tag[1]) + 2, 6)}"  # below the page's own
        for token in block.children or []:
            if token.type == "image":
                token.type, token.content = "text", f"[image: {token.content}]"
            elif not str(token.attrGet("href")).startswith(("http:", "https:", "mailto:")):
                token.attrs.clear()  # a link to another file leads nowhere once the page is mailed
    return Markup(markdown.renderer.render(blocks, markdown.options, references))


def first_paragraph(text: str) -> str:
    """As plain text."""
    return from_markdown(text.strip().partition("\n\n")[0]).striptags()
