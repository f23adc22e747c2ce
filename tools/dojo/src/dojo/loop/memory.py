"""What pytest's cache remembers about the last run. It changes words, and never a light."""

from dataclasses import asdict, dataclass, field

import pytest

from dojo.loop.file_ids import FileIds, changed_by_git
from dojo.loop.result import Hindsight
from dojo.run.run import Run
from dojo.spec.model import Example

KEY = "dojo/last-run"


@dataclass
class Memory:
    passed: list[str] = field(default_factory=list)  # examples that a failure would break
    lost: list[str] = field(default_factory=list)  # examples with @todo that passed earlier
    feature: str = ""  # the file of the last example that was red
    files: FileIds | None = None


def compare_with_the_last_run(cache: pytest.Cache, run: Run, files: FileIds | None) -> Hindsight:
    last = _recall(cache)
    broken = [example for example in run.failed if _key(example) in last.passed]
    if last.files and files:
        if changed_by_git(last.files, files):
            broken = []  # it may be a pull, and not an edit, that has broken them
        if last.files.branch != files.branch:
            last = Memory(feature=last.feature)
    lost = [example for example in run.to_do if _key(example) in last.passed + last.lost]
    if run.every_example_ran:
        passed = [example for example in run.ran if run.passes(example)]
        memory = Memory(
            passed=list(map(_key, passed + broken)),
            lost=list(map(_key, lost)),
            feature=run.failed[0].path if run.failed else last.feature,
            files=files,
        )
        cache.set(KEY, asdict(memory))
    return Hindsight(broken, lost, last.feature)


def _recall(cache: pytest.Cache) -> Memory:
    stored = cache.get(KEY, {})
    try:
        files = FileIds(**stored["files"]) if stored["files"] else None
        return Memory(list(stored["passed"]), list(stored["lost"]), str(stored["feature"]), files)
    except (KeyError, TypeError):
        return Memory()


def _key(example: Example) -> str:
    """An example keeps its steps when a tag is removed, but not its line."""
    return "\n".join(example.lines)
