"""The functions of a source file, as its syntax tree shows them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Function:
    name: str  # as in Wordle.check
    first_line: int
    last_line: int

    @property
    def length(self) -> int:
        return self.last_line - self.first_line + 1


def functions_in(node: ast.AST, owner: str = "") -> Iterator[Function]:
    """A function inside another is part of that one."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield Function(owner + child.name, child.lineno, child.end_lineno or child.lineno)
        else:
            is_class = isinstance(child, ast.ClassDef)
            yield from functions_in(child, f"{owner}{vars(child)['name']}." if is_class else owner)
