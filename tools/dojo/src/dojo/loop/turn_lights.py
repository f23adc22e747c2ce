"""Work out the lights of a turn, and what was edited before each, from the lines of the log."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dojo.loop.file_ids import FileIds, edit_between
from dojo.loop.log import Line, RunLine, TurnLine, read_log
from dojo.run.pytest_run import SAMPLE_FILE
from dojo.support.git import files_in, git
from dojo.support.terminal import Colour
from dojo.team.stored_lights import Edit, Light

MOST_LIGHTS = 300  # of one turn; the latest are kept
AUTOSAVE_SECONDS = 5


def lights_of_a_turn(began: float, colour: Colour) -> list[Light]:
    """Return the lights up to the turn's own run, which began then. Its colour is the last."""
    log = [line for line in read_log() if line.time <= began]
    lights = lights_since_the_last_turn(log)
    if not lights or lights[-1].colour is not colour:
        lights.append(Light(colour, Edit.NEITHER))
    return lights[-MOST_LIGHTS:]


def lights_since_the_last_turn(log: list[Line], root: Path = Path()) -> list[Light]:
    last_turn = max((line.run_began for line in log if isinstance(line, TurnLine)), default=0)
    runs = [(line, edit) for line, edit in _runs_with_edits(log, root) if line.time > last_turn]
    kept: list[tuple[RunLine, Edit]] = []
    for line, edit in runs:
        if edit is Edit.NEITHER:
            continue
        if kept and _is_a_quick_save(*kept[-1], line, edit):
            kept.pop()
        kept.append((line, edit))
    return [Light(line.light, edit) for line, edit in kept]


def _is_a_quick_save(last: RunLine, last_edit: Edit, line: RunLine, edit: Edit) -> bool:
    """Some editors save while you type, so the last run may have seen half-typed code."""
    return line.by_watch and edit is last_edit and line.time - last.ended <= AUTOSAVE_SECONDS


def _runs_with_edits(log: list[Line], root: Path) -> Iterator[tuple[RunLine, Edit]]:
    before: FileIds | None = None
    for line in sorted(log, key=lambda line: line.time):
        if isinstance(line, RunLine):
            before = before or _before_the_first_run(line.files, root)
            yield line, edit_between(before, line.files)
            before = line.files
        elif before:  # the turn has committed the files of the folder
            before = replace(before, in_head=before.in_folder)


def _before_the_first_run(files: FileIds, root: Path) -> FileIds:
    """With FEATURES=none, the one example of an untouched starter counts as the first edit."""
    earlier = dict(files.in_head)
    first_commit = git("rev-list", "--max-parents=0", "HEAD", root=root, may_fail=True)
    if files.in_folder.items() <= files_in(first_commit, root).items():
        earlier.pop(SAMPLE_FILE, None)
    return replace(files, in_folder=earlier)
