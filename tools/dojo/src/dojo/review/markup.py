"""Turn Markdown, prose and code into HTML in which nothing can run, or fetch anything."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def highlighted_lines(code: str, language: str) -> list[tuple[int, Markup]]:
    """Return each line as HTML, with the width of its indentation."""
    lexer = get_lexer_by_name(language, stripnl=False, tabsize=4)
    lines = highlight(code, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n").split("\n")
    texts = (re.sub("<[^>]*>", "", line) for line in lines)
    return [(len(text) - len(text.lstrip()), Markup(line)) for text, line in zip(texts, lines)]


def from_markdown(text: str, document: str = "") -> Markup:
    """If the text is a part of a document, it can use the links that the document defines."""
    definitions: dict[str, object] = {}
    MARKDOWN.parse(document, definitions)
    blocks = MARKDOWN.parse(text, definitions)
    for block in blocks:
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(int(block.tag[1]) + 2, 6)}"  # below the page's own
        for token in block.children or []:
            if token.type == "image":
                token.type, token.content = "text", f"[image: {token.content}]"
            elif not str(token.attrGet("href")).startswith(("http:", "https:", "mailto:")):
                token.attrs.clear()  # a link to another file leads nowhere once the page is mailed
    return Markup(MARKDOWN.renderer.render(blocks, MARKDOWN.options, {}))


def plain_text(text: str, document: str = "") -> str:
    return from_markdown(text, document).striptags()


def sections_of(document: str) -> tuple[str, list[tuple[str, str]]]:
    """Return the text below the title, and each ## heading with the text below it."""
    lines = document.split("\n")
    tokens = MARKDOWN.parse(document)
    headings = [
        (title.content, token.map[0], token.map[1])
        for token, title in pairwise(tokens)
        if token.markup == "##" and token.level == 0 and token.map
    ]
    starts = [start for _, start, _ in headings] + [len(lines)]
    opening = re.sub(r"\A\s*# .*", "", "\n".join(lines[: starts[0]])).strip()
    return opening, [
        (title, "\n".join(lines[below:end])) for (title, _, below), end in zip(headings, starts[1:])
    ]
