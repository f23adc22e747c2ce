"""What this clone remembers between runs. It never changes a light or an exit status."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from dojo.judge.evidence import Evidence
from dojo.loop.edits import Versions, changed_by_git, edit_between
from dojo.spec.model import Example
from dojo.support.colour import Colour
from dojo.support.failure import DojoError
from dojo.support.files import write_whole
from dojo.team.runs import Edit

MEMORY = Path("build/loop.json")
MOST_RUNS = 300  # of one turn; the latest are kept
AUTOSAVE_SECONDS = 5


@dataclass(frozen=True)
class LoggedRun:
    colour: Colour
    edit: Edit
    ended: float


@dataclass
class Memory:
    runs: list[LoggedRun] = field(default_factory=list)  # since the last turn, oldest first
    versions: Versions | None = None  # of the files at the previous run
    passing: list[str] = field(default_factory=list)  # examples that a failure would break
    feature: str = ""  # the file of the last example that was red

    def log(self, colour: Colour, versions: Versions, *, under_watch: bool = False) -> None:
        """Add a run to the list, if something was edited before it."""
        if self.versions and versions.time < self.versions.time < time.time():
            return  # a run that began later has logged these edits
        edit = edit_between(self.versions, versions)
        self.versions = versions
        if edit is Edit.NEITHER:
            return
        if under_watch and self._repeats_the_last_run(edit, versions):
            self.runs.pop()  # an editor may have saved half-typed code
        self.runs.append(LoggedRun(colour, edit, time.time()))
        del self.runs[:-MOST_RUNS]

    def _repeats_the_last_run(self, edit: Edit, versions: Versions) -> bool:
        if not self.runs:
            return False
        last = self.runs[-1]
        return last.edit is edit and versions.time - last.ended <= AUTOSAVE_SECONDS

    def broken(self, found: Evidence, versions: Versions) -> list[Example]:
        """Return the started examples that an edit has made fail."""
        if self.versions and changed_by_git(self.versions, versions):
            return []
        failing = found.run.failing(found.run.started)
        return [example for example in failing if _key(example) in self.passing]

    def note_examples(self, found: Evidence, broken: list[Example]) -> None:
        run = found.run
        if found.stopped:
            return
        self.passing = [_key(example) for example in run.ran if run.passes(example)]
        self.passing += map(_key, broken)
        if failing := run.failing(run.started):
            self.feature = failing[0].path

    def save(self) -> None:
        """A memory that cannot be written must not stop a run."""
        try:
            write_whole(MEMORY, json.dumps(asdict(self)).encode())
        except DojoError:
            with suppress(OSError):
                MEMORY.unlink()  # or the next turn would record the runs of this one again


def recall(root: Path = Path()) -> Memory:
    try:
        stored = json.loads((root / MEMORY).read_bytes())
        versions = stored["versions"]
        return Memory(
            runs=[
                LoggedRun(Colour(run["colour"]), Edit(run["edit"]), float(run["ended"]))
                for run in stored["runs"]
            ],
            versions=Versions(
                float(versions["time"]), _texts(versions["working"]), _texts(versions["committed"])
            ),
            passing=list(stored["passing"]),
            feature=str(stored["feature"]),
        )
    except (OSError, ValueError, TypeError, KeyError):
        return Memory()  # there is none, or it is damaged


def _texts(stored: dict[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in dict(stored).items()}


def _key(example: Example) -> str:
    """An example keeps its steps when a tag is removed, but not its line."""
    return "\n".join(example.lines)
