"""Take the answer out of a source file."""

import ast
import re

CUT_LINE = "# Everything below stays out of a team's starter.\n"


def above_the_cut(text: str) -> str:
    return text[: text.index(CUT_LINE)].rstrip() + "\n"


def blanked(source: str) -> str:
    """Only the public signatures and docstrings, and the imports that those need."""
    lines = source.splitlines()
    docstring, *statements = ast.parse(source).body
    outlines = "\n\n\n".join(
        _outline(node, lines)
        for node in statements
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_")
    )
    imports = [
        ast.unparse(node)
        for node in statements
        if isinstance(node, ast.Import | ast.ImportFrom) and _narrow(node, outlines)
    ]
    own = [line for line in imports if "wordle_kata" in line]
    groups = [lines[: docstring.end_lineno], [line for line in imports if line not in own], own]
    return "\n\n".join("\n".join(group) for group in groups if group) + f"\n\n\n{outlines}\n"


def _outline(node: ast.ClassDef | ast.FunctionDef, lines: list[str]) -> str:
    heading = "\n".join(lines[node.lineno - 1 : node.body[0].end_lineno])
    if isinstance(node, ast.ClassDef):
        methods = [_outline(part, lines) for part in node.body if isinstance(part, ast.FunctionDef)]
        return "\n\n".join([heading, *methods])
    if node.name == "__init__":
        return heading
    return f"{heading}\n{' ' * node.col_offset}    raise NotImplementedError"


def _narrow(node: ast.Import | ast.ImportFrom, outlines: str) -> bool:
    """Drop the names that the outlines do not use, and say whether any is left."""
    code = re.sub(r'(?s)""".*?"""', "", outlines)
    node.names = [alias for alias in node.names if re.search(rf"\b{alias.name}\b", code)]
    return bool(node.names)
