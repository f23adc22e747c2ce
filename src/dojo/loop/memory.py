"""What the loop remembers: what the turns have stored, and what this laptop has seen since."""

import hashlib
import json
import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from dojo.judge.findings import Findings
from dojo.judge.light import Light
from dojo.judge.solution import files_of
from dojo.judge.spec_run import Solved
from dojo.team.rotation import Rotation

MEMORY = Path("build/loop.json")
MOST_LIGHTS = 300  # of one turn; the latest are kept
MOST_BYTES_READ = 1_000_000  # of one file, for the fingerprint


@dataclass
class Memory:
    branch: str
    turn: str  # the branch's last turn; what was filed under another one does not count
    solved: Solved = field(default_factory=dict)
    lights: str = ""  # since that turn, oldest first
    last_run: str = ""  # its light, and the fingerprint of its files
    passed: int | None = None  # how many examples passed in the last run that could count them

    def log(self, found: Findings, light: Light, files: str) -> None:
        """Add the light, unless both it and the files are as they were."""
        if self.last_run != light.colour + files:
            self.lights = (self.lights + light.colour[0])[-MOST_LIGHTS:]
        self.last_run = light.colour + files
        if not found.given.cannot_run:
            self.passed = found.run.passed

    def save(self) -> None:
        """A memory that cannot be written must not stop a run."""
        unfinished = MEMORY.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            MEMORY.parent.mkdir(exist_ok=True)
            unfinished.write_text(json.dumps(_entries() | {self.branch: asdict(self)}), "utf-8")
            unfinished.replace(MEMORY)


def recall(rotation: Rotation) -> Memory:
    turns = [commit for commit in rotation.commits if commit.is_turn]
    memory = Memory(rotation.branch, turns[-1].sha if turns else "")
    with suppress(KeyError, TypeError, AttributeError):  # there is no entry, or it is damaged
        stored = Memory(**_entries()[memory.branch])
        has_counts = all(type(n) is int for n in [*stored.solved.values(), stored.passed or 0])
        if stored.turn == memory.turn and has_counts and re.fullmatch("[RGA]*", stored.lights):
            memory = stored
    for turn in turns:
        memory.solved = dict(Counter(memory.solved) | Counter(turn.solved))
    return memory


def fingerprint() -> str:
    """Return a text that changes when any file of the solution does, other than its prose."""
    digest = hashlib.sha256()
    for file in files_of(Path()):
        if file.suffix != ".md":
            with suppress(OSError), file.open("rb") as stream:
                digest.update(os.fsencode(file) + stream.read(MOST_BYTES_READ))
    return digest.hexdigest()[:16]


def _entries() -> dict[str, Any]:
    try:
        return dict(json.loads(MEMORY.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
