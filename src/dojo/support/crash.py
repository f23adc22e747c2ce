"""An exception, cut down to what its author needs: the type, the message and their own line."""

from dataclasses import dataclass
from pathlib import Path
from traceback import FrameSummary, extract_tb
from typing import Self

from dojo.support.terminal import printable

OWN_CODE = ("src/wordle_kata", "tests")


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
        summary = printable(f"{type(error).__name__}: {message[:500]}".removesuffix(": "))
        for folder in OWN_CODE:
            for frame in reversed(frames):
                path = Path(frame.filename).resolve()
                if path.is_relative_to(Path(folder).resolve()):
                    place = f"{path.relative_to(Path.cwd()).as_posix()}:{frame.lineno}"
                    return cls(summary, place, frame.line or "")
        return cls(summary)

    def __str__(self) -> str:
        return f"{self.summary}\n  at {self.place}  {self.code}" if self.place else self.summary
