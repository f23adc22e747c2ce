"""The log of this clone's runs. Lines are only appended, so two terminals cannot spoil it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dojo.loop.file_ids import FileIds
from dojo.support.colour import Colour

LOG = Path("build/runs.jsonl")


@dataclass(frozen=True)
class Memory:
    """What the next run compares itself with. Each example is a checksum of its steps."""

    passed: list[int]  # examples that a failure would break
    lost: list[int]  # examples with @todo that fail, and that passed earlier
    last_red_file: str  # the file of the last example that was red


@dataclass(frozen=True)
class RunLine:
    time: float  # when the run began
    ended: float
    by_watch: bool
    light: Colour
    files: FileIds  # when the run began
    memory: Memory | None = None  # only if every example ran


@dataclass(frozen=True)
class TurnLine:
    time: float  # of the commit
    run_began: float  # of the turn's own run


Line = RunLine | TurnLine


def append(line: Line) -> None:
    text = json.dumps({"kind": type(line).__name__} | asdict(line))
    with suppress(OSError):  # a log that cannot be written must not stop the tests
        LOG.parent.mkdir(exist_ok=True)
        with LOG.open("ab", buffering=0) as log:
            log.write(f"{text}\n".encode())


def read_log(root: Path = Path()) -> Iterator[Line]:
    """Yield the newest line first. A damaged line, as after a full disk, is skipped."""
    with suppress(OSError):
        for text in reversed((root / LOG).read_bytes().splitlines()):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                yield _line(json.loads(text))


def _line(stored: Any) -> Line:
    if stored.pop("kind") == TurnLine.__name__:
        return TurnLine(**stored)
    stored["light"] = Colour(stored["light"])
    stored["files"] = FileIds(**stored["files"])
    stored["memory"] = stored["memory"] and Memory(**stored["memory"])
    return RunLine(**stored)
