"""Compare a run with the last one in the log, and log it. That changes words, and never a light."""

import time
import zlib
from dataclasses import dataclass, field

from dojo.loop import log
from dojo.loop.file_ids import FileIds, changed_by_git
from dojo.run.light import colour_of
from dojo.run.run import Run
from dojo.spec.model import Example


@dataclass(frozen=True)
class Hindsight:
    """What has changed since the last run."""

    broken: list[Example] = field(default_factory=list)  # started, and failing since an edit
    lost: list[Example] = field(default_factory=list)  # with @todo, and failing since an edit
    last_red_file: str = ""


def log_the_run(run: Run, began: float, files: FileIds, *, by_watch: bool = False) -> Hindsight:
    hindsight = _compared_with_the_last_run(run, files)
    passed = [example for example in run.ran if run.passes(example)]
    memory = log.Memory(
        passed=list(map(_key, passed + hindsight.broken)),
        lost=list(map(_key, hindsight.lost)),
        last_red_file=run.failed[0].path if run.failed else hindsight.last_red_file,
    )
    line = log.RunLine(
        time=began,
        ended=time.time(),
        by_watch=by_watch,
        light=colour_of(run),
        files=files,
        memory=memory if run.every_example_ran else None,
    )
    log.append(line)
    return hindsight


def _compared_with_the_last_run(run: Run, files: FileIds) -> Hindsight:
    runs = (line for line in log.read_log() if isinstance(line, log.RunLine))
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
