"""Work out the lights of a turn, and what was edited before each, from the lines of the log."""

from dataclasses import replace
from pathlib import Path

from dojo.loop.file_ids import FileIds, edit_between
from dojo.loop.log import RunLine, TurnLine, read_log
from dojo.run.pytest_run import SAMPLE_FILE
from dojo.support.git import files_in, git
from dojo.support.terminal import Colour
from dojo.team.rotation import Rotation
from dojo.team.stored_lights import Edit, Light

MOST_LIGHTS = 300  # of one turn; the latest are kept
AUTOSAVE_SECONDS = 5


def runs_of_this_turn(rotation: Rotation, root: Path = Path()) -> list[RunLine]:
    """Leave out a run on another crew's branch, and one that a turn on any laptop has followed."""
    log = sorted(read_log(root), key=lambda line: line.time)
    ends = [line.run_began for line in log if isinstance(line, TurnLine)]
    ends += [turn.time.timestamp() for turn in rotation.turns]
    # A run outside the crews' branches is also ended by a turn of the whole team.
    of_the_team = [one.time.timestamp() for one in rotation.commits if one.is_turn and not one.crew]
    began_by_crew = {"": max(ends + of_the_team, default=0), rotation.crew: max(ends, default=0)}
    runs = [line for line in log if isinstance(line, RunLine) and line.crew in began_by_crew]
    return [line for line in runs if line.time > began_by_crew[line.crew]]


def lights_of_a_turn(runs: list[RunLine], rotation: Rotation, colour: Colour) -> list[Light]:
    """The colour is that of the turn's own run, so it is the last."""
    lights = lights_of(runs, rotation)
    if not lights or lights[-1].colour is not colour:
        lights.append(Light(colour, Edit.NEITHER))
    return lights[-MOST_LIGHTS:]


def lights_of(runs: list[RunLine], rotation: Rotation, root: Path = Path()) -> list[Light]:
    """Return a light for each run that followed an edit."""
    if not runs:
        return []
    files = [_before_the_first_run(runs[0].files, rotation, root), *(line.files for line in runs)]
    kept: list[tuple[RunLine, Edit]] = []
    for line, edit in zip(runs, map(edit_between, files, files[1:])):
        if edit is Edit.NEITHER:
            continue
        if kept and _is_a_quick_save(*kept[-1], line, edit):
            kept.pop()
        kept.append((line, edit))
    return [Light(line.light, edit) for line, edit in kept]


def _is_a_quick_save(last: RunLine, last_edit: Edit, line: RunLine, edit: Edit) -> bool:
    """Some editors save while you type, so the last run may have seen half-typed code."""
    return line.by_watch and edit is last_edit and line.time - last.ended <= AUTOSAVE_SECONDS


def _before_the_first_run(files: FileIds, rotation: Rotation, root: Path) -> FileIds:
    """With FEATURES=none, the one example of an untouched starter counts as the first edit."""
    earlier = dict(files.in_head)
    if not any(commit.is_turn for commit in rotation.commits):
        first_commit = git("rev-list", "--max-parents=0", "HEAD", root=root, may_fail=True)
        if files.in_folder.items() <= files_in(first_commit, root).items():
            earlier.pop(SAMPLE_FILE, None)
    return replace(files, in_folder=earlier)
