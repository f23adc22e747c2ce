"""The one history of this clone's runs. A run is compared with the last one, and then logged.

Lines are only appended, so two terminals cannot spoil the log. It never changes a light.
"""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from dojo.loop.file_ids import FileIds, changed_by_git
from dojo.run.pass_or_fail import colour_of
from dojo.run.pytest_run import PytestRun
from dojo.spec.model import Example
from dojo.support.terminal import Colour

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
    rules: dict[str, bool] = field(default_factory=dict)  # whether each started rule passes
    unsolved: list[str] = field(default_factory=list)  # the rules that are red, and not by a slip
    crew: str = ""  # whose branch it was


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


@dataclass(frozen=True)
class Hindsight:
    """What has changed since the last run."""

    broken: list[Example] = field(default_factory=list)  # started, and failing since an edit
    lost: list[Example] = field(default_factory=list)  # with @todo, and failing since an edit
    last_red_file: str = ""


def log_the_run(
    run: PytestRun, began: float, files: FileIds, crew: str, *, by_watch: bool = False
) -> Hindsight:
    hindsight = _compared_with_the_last_run(run, files)
    passed = [example for example in run.ran if run.passes(example)]
    memory = Memory(
        passed=list(map(_key, passed + hindsight.broken)),
        lost=list(map(_key, hindsight.lost)),
        last_red_file=run.failed[0].path if run.failed else hindsight.last_red_file,
    )
    slips = hindsight.broken + [match.changed for match in run.matches]
    line = RunLine(
        time=began,
        ended=time.time(),
        by_watch=by_watch,
        light=colour_of(run),
        files=files,
        memory=memory if run.every_example_ran else None,
        rules=run.started_rules,
        unsolved=[example.rule for example in run.failed if example not in slips],
        crew=crew,
    )
    append(line)
    return hindsight


def _compared_with_the_last_run(run: PytestRun, files: FileIds) -> Hindsight:
    runs = (line for line in read_log() if isinstance(line, RunLine))
    last = next((line for line in runs if line.memory), None)
    if not (last and last.memory):
        return Hindsight()
    memory = last.memory
    broken = [example for example in run.failed if _key(example) in memory.passed]
    lost = [example for example in run.to_do if _key(example) in memory.passed + memory.lost]
    if changed_by_git(last.files, files):
        broken = []  # it may be a pull, and not an edit, that has broken them
    if last.files.branch != files.branch:
        lost = []
    return Hindsight(broken, lost, memory.last_red_file)


def _key(example: Example) -> int:
    """An example keeps its steps when a tag is removed, but not its line."""
    return zlib.crc32("\n".join(example.lines).encode())
