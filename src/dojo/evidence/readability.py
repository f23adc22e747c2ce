"""What can be counted about how the answer reads. Whether it reads well is for a person to say."""

import ast
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from dojo.evidence.functions import Function, functions_in
from dojo.support.errors import NoResult
from dojo.support.files import read_text
from dojo.support.kit import KIT, PACKAGE

FIRST = ["scorer.py", "picker.py"]
COMMAND_LINE = {"cli.py", "word_file.py", "word_list.py"}


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    functions: list[Function] | None  # None if it does not parse

    @property
    def length(self) -> int:
        return len(self.text.splitlines())


def sources_of(root: Path) -> list[Source]:
    """Helper modules too, or moving code into one would make the answer look smaller."""
    sources = []
    for path in sorted((root / PACKAGE).rglob("[!.]*.py")):
        name, text = path.relative_to(root / PACKAGE).as_posix(), read_text(path)
        try:
            functions = list(functions_in(ast.parse(text)))
        except (SyntaxError, ValueError):
            functions = None
        if name in FIRST or (functions != [] and name not in COMMAND_LINE):
            sources.append(Source(name, text, functions))
    return sorted(sources, key=lambda source: [*FIRST, source.name].index(source.name))


def longest_function(sources: list[Source]) -> Function | None:
    functions = [function for source in sources for function in source.functions or []]
    return max(functions, key=lambda function: function.length, default=None)


def ruff_findings(root: Path, sources: list[Source]) -> list[str] | NoResult:
    """By the judge's settings, so that every team is held to the same."""
    if not sources:
        return NoResult("There is no code.")
    options = ["--no-cache", "--output-format=json", "--config=pyproject.toml"]
    files = [str(root.resolve() / PACKAGE / source.name) for source in sources]
    command = [sys.executable, "-I", "-m", "ruff", "check", *options, *files]
    ruff = subprocess.run(command, cwd=KIT, capture_output=True)  # ruff expands a $ in its path
    if not ruff.stdout:
        return NoResult(f"ruff could not run: {ruff.stderr.decode(errors='replace')}")
    return [
        f"{Path(found['filename']).name}:{found['location']['row']}  {found['message']}"
        for found in json.loads(ruff.stdout)
    ]
