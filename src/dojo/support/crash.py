"""An exception, cut down to what its author needs: the type, the message and their own line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from traceback import FrameSummary, extract_tb
from typing import Self

from dojo.support.kit import PACKAGE
from dojo.support.terminal import one_line, printable


@dataclass(frozen=True)
class Crash:
    summary: str
    place: str = ""
    code: str = ""

    @classmethod
    def of(cls, error: BaseException) -> Self:
        frames = list(extract_tb(error.__traceback__))
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            frames.append(FrameSummary(error.filename, error.lineno, "", line=error.text))
            message = error.msg
        return cls.at(one_line(f"{type(error).__name__}: {message}").removesuffix(":"), frames)

    @classmethod
    def at(cls, summary: str, frames: Sequence[FrameSummary], root: Path = Path()) -> Self:
        """Placed at the innermost line of the answer, or else of the team's tests."""
        for folder in PACKAGE, "tests":
            for frame in reversed(frames):
                path = Path(frame.filename).resolve()
                if path.is_relative_to(root.resolve() / folder):
                    place = f"{path.relative_to(root.resolve()).as_posix()}:{frame.lineno}"
                    return cls(summary, place, printable(frame.line or ""))
        return cls(summary)

    def __str__(self) -> str:
        return f"{self.summary}\n  at {self.place}  {self.code}" if self.place else self.summary
