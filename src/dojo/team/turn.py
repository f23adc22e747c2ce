"""make turn: commit the work as it is, under the names of those who did it."""

from pathlib import Path

from click import ClickException

from dojo.spec.runner import run_spec
from dojo.support.isolation import NoResult, isolated
from dojo.support.terminal import paint, plural, printable
from dojo.team.git import commit_all, git, has_changes, is_repository
from dojo.team.history import EXAMPLES_TRAILER, Progress
from dojo.team.people import shown_name
from dojo.team.roster import ROSTER
from dojo.team.rotation import read_rotation

SECONDS_FOR_THE_SPEC = 10
UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "rebase-merge": "a rebase",
    "rebase-apply": "a rebase",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
}


def end_turn(typed_driver: str) -> None:
    _require_calm_repository()
    rotation = read_rotation()
    if not rotation:
        raise ClickException(f"There is no roster. Write one name a line in {ROSTER}.")
    driver = rotation.roster.find(typed_driver) if typed_driver else rotation.driver

    progress, remark = _measure()
    known = [turn.progress for turn in rotation.turns if turn.progress]
    subject = _subject(progress, known[-1] if known else None)
    trailers = [f"Co-authored-by: {person.contact}" for person in rotation.after(driver)]
    trailers.append(f"{EXAMPLES_TRAILER}: {progress or 'unknown'}")
    commit_all("\n".join([subject, "", *trailers, ""]), driver.name, driver.address)

    name = printable(shown_name(driver, rotation.roster.people))
    print(f"Turn {len(rotation.turns) + 1}, driven by {name}: {subject}.{remark}")
    print(paint((read_rotation() or rotation).status("drives next"), bold=True))


def _require_calm_repository() -> None:
    if not is_repository():
        raise ClickException("This folder is no git repository. Start one with git init.")
    git_folder = Path(git("rev-parse", "--git-dir"))
    for marker, operation in UNFINISHED.items():
        if (git_folder / marker).exists():
            raise ClickException(f"git is in the middle of {operation}. Finish or abort it first.")
    if git("ls-files", "--unmerged"):
        raise ClickException("Some files have merge conflicts. Resolve and git add them first.")
    if not git("branch", "--show-current"):
        raise ClickException("git is on no branch, so the turn could get lost. See git switch.")


def _measure() -> tuple[Progress | None, str]:
    """The progress, or why it is unknown."""
    run = isolated(run_spec, SECONDS_FOR_THE_SPEC)
    if isinstance(run, NoResult):
        return None, f" {run.reason}"
    if run.spec.problems:
        return None, " make spec says why."
    return Progress(run.passed(run.spec.examples), len(run.spec.examples)), ""


def _subject(now: Progress | None, before: Progress | None) -> str:
    if not now:
        return "Hand over while the spec cannot run"
    standing = f"{now.passed} of {now.total} pass"
    before = before or Progress(0, now.total)
    if now.green and not before.green:
        return f"Finish the spec: {standing}"
    if now.total != before.total:
        verb = "Add" if now.total > before.total else "Remove"
        return f"{verb} {plural(abs(now.total - before.total), 'example')}: {standing}"
    if now.passed != before.passed:
        verb = "Solve" if now.passed > before.passed else "Break"
        return f"{verb} {plural(abs(now.passed - before.passed), 'example')}: {standing}"
    if not has_changes():
        return f"Hand over with no change: {standing}"
    return f"{'Tidy up' if now.green else 'Work on the next example'}: {standing}"
