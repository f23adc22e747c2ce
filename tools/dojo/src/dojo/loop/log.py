"""The log of this clone's runs. Lines are only appended, so two terminals cannot spoil it."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dojo.loop.file_ids import FileIds
from dojo.support.colour import Colour

LOG = Path("build/runs.jsonl")


@dataclass(frozen=True)
class RunLine:
    time: float  # when the run began
    ended: float
    by_watch: bool
    light: Colour
    example_fails: bool
    files: FileIds  # when the run began


@dataclass(frozen=True)
class TagsLine:
    """make next has removed only the tags of scenarios that pass, which is not an edit."""

    time: float
    files: dict[str, str]  # the new ids of those feature files


@dataclass(frozen=True)
class TurnLine:
    time: float  # of the commit
    run_began: float  # of the turn's own run


Line = RunLine | TagsLine | TurnLine


def append(line: Line) -> None:
    text = json.dumps({"kind": type(line).__name__} | asdict(line))
    with suppress(OSError):  # a log that cannot be written must not stop the tests
        LOG.parent.mkdir(exist_ok=True)
        with LOG.open("ab", buffering=0) as log:
            log.write(f"{text}\n".encode())


def read_log(root: Path = Path()) -> list[Line]:
    lines = []
    with suppress(OSError), (root / LOG).open("rb") as log:
        for text in log:
            with suppress(ValueError, TypeError, KeyError):  # as after a full disk
                lines.append(_line(json.loads(text)))
    return lines


def _line(stored: Any) -> Line:
    time = float(stored["time"])
    if stored["kind"] == TurnLine.__name__:
        return TurnLine(time, float(stored["run_began"]))
    if stored["kind"] == TagsLine.__name__:
        return TagsLine(time, dict(stored["files"]))
    return RunLine(
        time=time,
        ended=float(stored["ended"]),
        by_watch=bool(stored["by_watch"]),
        light=Colour(stored["light"]),
        example_fails=bool(stored["example_fails"]),
        files=FileIds(**stored["files"]),
    )
