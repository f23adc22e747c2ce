"""Which rule a turn has worked on. That is its subject, unless the team gives a note."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from dojo.loop.log import RunLine, read_log
from dojo.run.start import run_teams_files
from dojo.support.git import git_bytes
from dojo.support.terminal import Colour
from dojo.team.rotation import Rotation


def rule_of_a_turn(runs: list[RunLine], rotation: Rotation) -> str:
    """Return the rule that the turn last made green, or else the one that is red at its end.

    To repair what an edit of this turn has broken does not count as making a rule green.
    """
    at_the_start = _rules_in_the_log(runs) or _rules_of_a_red_turn(rotation)
    at_the_end = [at_the_start, *(line.rules for line in runs if line.memory)][-1]
    worked_on = _red(at_the_start) + [rule for line in runs for rule in line.unsolved]
    if made_green := [rule for rule in worked_on if at_the_end.get(rule)]:
        return made_green[-1]
    still_red = [rule for rule in worked_on if rule in at_the_end]
    return next(iter(still_red + _red(at_the_end)), "")


def _red(rules: dict[str, bool]) -> list[str]:
    return [rule for rule, passes in rules.items() if not passes]


def _rules_in_the_log(runs: list[RunLine]) -> dict[str, bool]:
    """Return the last rules before these runs, unless other work has come in since then."""
    if not runs:
        return {}
    later = runs[0]
    for line in read_log():
        if not isinstance(line, RunLine) or line.time >= runs[0].time:
            continue
        if later.files.in_head not in (line.files.in_head, line.files.in_folder):
            break
        if line.memory:
            return line.rules
        later = line
    return {}


def _rules_of_a_red_turn(rotation: Rotation) -> dict[str, bool]:
    """Run the files of the last turn again, because its log is on another laptop."""
    last = next((one for one in reversed(rotation.commits) if one.is_turn or one.is_merge), None)
    if not (last and last.lights and last.lights[-1].colour is Colour.RED):
        return {}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        ZipFile(BytesIO(git_bytes("archive", "--format=zip", last.end))).extractall(folder)
        return run_teams_files(Path(folder)).started_rules
