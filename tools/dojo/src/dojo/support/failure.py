"""Something that a team must fix, and how to show it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from traceback import FrameSummary, StackSummary, walk_tb
from typing import Self

from dojo.support.errors import DojoError
from dojo.support.kit import DOJO
from dojo.support.limits import Stopped
from dojo.support.terminal import columns, one_line, printable, with_short_paths

Row = list[str] | str  # cells that line up, or a sentence
SIDES = ["expected", "got", "left", "right"]  # the labels of what is compared
ROWS_ON_A_PAGE = ["hidden", "guess", "words", "expected", "got", "because"]
CALLS_EXIT = "The code called exit(), which would end the run. Return or raise instead."
MOST_CALLERS = 3
MOST_CELLS = 30
IS_A_RELAY = re.compile(r"^tests/steps/|__init__\.py:")  # such a file only passes a call on


@dataclass(frozen=True)
class Failure:
    message: str = ""
    place: str = ""
    trace: str = ""  # the team's lines that led to that place, with their code
    rows: dict[str, Row] = field(default_factory=dict)  # by label, such as expected and got
    printed: str = ""
    steps: str = ""  # of the example, if the rows do not tell them
    advice: str = ""
    paste: str = ""  # a scenario or some code, for the team to paste exactly as it is
    # A page shows this in the place of the message, which may quote any file or variable.
    summary: str = "Run make test to see the cause."

    @classmethod
    def stated(cls, message: str, place: str = "") -> Self:
        """Return a failure whose message is dojo's own, so that a page may show it."""
        return cls(message, place, summary=message)

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """Return the exception's type and message, with the team's own line."""
        if isinstance(error, DojoError):  # a child process may have put its failure inside
            return error.args[0] if isinstance(error.args[0], cls) else cls.stated(str(error))
        frames = StackSummary.extract(walk_tb(error.__traceback__), lookup_lines=False)
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            frames.append(FrameSummary(error.filename, error.lineno, "", line=error.text))
            message = error.msg
        if isinstance(error, SystemExit):
            failure = cls.at(CALLS_EXIT, frames)
        elif isinstance(error, Stopped):
            failure = cls.at(message, frames)
        else:
            kind = type(error).__name__
            summary = f"{kind}: {error.name}" if isinstance(error, ModuleNotFoundError) else kind
            message = one_line(f"{kind}: {message}").removesuffix(":")
            failure = replace(cls.at(message, frames), summary=summary)
        causes = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__]
        if causes[0]:
            return replace(failure, trace=f"{failure.trace}\nIt was caused by {cls.of(causes[0])}")
        return failure

    @classmethod
    def at(cls, message: str, frames: Sequence[FrameSummary], root: Path = Path()) -> Self:
        """Return a message of dojo's own, placed at the innermost line that the team wrote."""
        top = root.resolve()
        lines = []
        for frame in frames:
            if path := own_file(frame.filename, top):
                lines.append((f"{path}:{frame.lineno}", printable(frame.line or "")))
        if not lines:
            return cls.stated(message)
        place, code = lines[-1]
        others = [line for line in dict.fromkeys(lines) if line[0] != place]
        callers = [line for line in others if not IS_A_RELAY.search(line[0])]
        shown = [*callers[-MOST_CALLERS:], (place, code)]
        trace = "\n".join(f"  at {at}  {line}" for at, line in shown)
        return cls(message, place, trace, summary=message)

    @property
    def is_in_the_code(self) -> bool:
        return self.place.startswith("src/")

    @property
    def on_a_page(self) -> str:
        rows = {label: row for label, row in self.rows.items() if label in ROWS_ON_A_PAGE}
        return str(Failure(self.summary, self.place, rows=rows, steps=self.steps))

    def __str__(self) -> str:
        message = self.message if self.trace else f"{self.place}  {self.message}".strip()
        parts = [self.steps, *self._table(), message, self.trace.strip("\n"), self.advice]
        return "\n".join(filter(None, parts))

    def _table(self) -> list[str]:
        """Return the rows lined up, with a ^ under each cell that differs."""
        lists = {label: row for label, row in self.rows.items() if isinstance(row, list)}
        sides = [lists[label] for label in SIDES if label in lists]
        if len(sides) == 2:
            lists[""] = ["" if one == other else "^" for one, other in zip_longest(*sides)]
        visible = [[printable(cell).replace(" ", "␣") for cell in row] for row in lists.values()]
        rows = self.rows | dict(zip(lists, columns(visible, gap=" ")))
        if "because" in rows:
            rows["because"] = rows.pop("because")  # below the line of ^
        return [f"{label:<10}{printable(str(row))}" for label, row in rows.items()]


@cache
def own_file(name: str, root: Path) -> str:
    """Return the file's path in the solution, or "" if it belongs to a library or the judge."""
    file = (root / name).resolve()
    if file.suffix != ".py" or not file.is_relative_to(root):
        return ""
    path = file.relative_to(root)
    if "site-packages" in path.parts or file.is_relative_to(DOJO):
        return ""
    return path.as_posix()


def cells(value: object) -> Row:
    """Return a word letter by letter, and a description of anything else."""
    if isinstance(value, str) and 0 < len(value) < MOST_CELLS:
        return list(with_short_paths(value))
    return described(value)


def described(value: object) -> str:
    if isinstance(value, list) and value and is_scored(value):
        return ", ".join(f"{entry.letter} {entry.result}" for entry in value[:MOST_CELLS])
    return one_line(repr(value), 100)


def is_scored(value: object) -> bool:
    """Return whether the value has the shape of what `score` returns."""
    return isinstance(value, list) and all(
        hasattr(entry, "letter") and hasattr(entry, "result") for entry in value
    )
