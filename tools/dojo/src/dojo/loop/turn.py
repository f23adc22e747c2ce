"""make turn: commit the files as they are when it starts, with their result and their people."""

import os
import signal
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.judge.evidence import Evidence
from dojo.judge.judge import judge
from dojo.judge.light import colour_of, faults_of
from dojo.loop.display import light_line
from dojo.loop.edits import Versions, read_versions
from dojo.loop.memory import LoggedRun, Memory, recall
from dojo.loop.step import WHOLE_RUN
from dojo.support.colour import Colour
from dojo.support.failure import DojoError
from dojo.support.terminal import capped, listed, paint, printable, wrapped
from dojo.team import history
from dojo.team.commit import (
    commit_snapshot,
    move_branch,
    new_commit,
    require_a_branch_to_commit_on,
    snapshot,
)
from dojo.team.git import git, head
from dojo.team.people import Person
from dojo.team.roster import ROSTER
from dojo.team.rotation import Rotation, read_rotation
from dojo.team.runs import Edit

Trailers = list[tuple[str, str]]


@dataclass(frozen=True)
class Recorded:
    before: Rotation  # as it was without this turn
    driver: Person
    subject: str
    remarks: list[str]


def turn(driver: str = "", note: str = "", redo: str = "", crew: str = "") -> bool:
    if redo not in ("", "yes"):
        raise DojoError("To correct the last turn, write REDO=yes.")
    if "\n" in note or "\r" in note:
        raise DojoError("NOTE is the subject of a commit, so it must be one line.")
    require_a_branch_to_commit_on()
    rotation = replace(read_rotation(), named_crew=crew)
    if rotation.problem:
        raise DojoError(rotation.problem)
    if crew and not rotation.crew:
        raise DojoError(f"There is no crew [{printable(crew)}] in {ROSTER}.")
    if not rotation.people:
        raise DojoError(f"{ROSTER} names nobody. Write each name on its own line there.")
    try:
        outcome = _redo_turn(rotation, driver, note) if redo else _end_turn(rotation, driver, note)
    except (DojoError, OSError, KeyboardInterrupt) as error:
        failed = "The last turn is not changed." if redo else "The turn is not recorded."
        raise DojoError(f"{error} {failed} Your files are as they were.".strip()) from None
    _announce(outcome, with_new_files=not redo)
    return True


def _end_turn(rotation: Rotation, typed_driver: str, note: str) -> Recorded:
    driver = rotation.git_user or rotation.driver
    if typed_driver:
        driver = rotation.roster.find(typed_driver, rotation.crew)
    date = os.environ.get("GIT_AUTHOR_DATE", datetime.now().astimezone().isoformat("T", "seconds"))
    parent = head()
    memory = recall()
    versions = read_versions()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        files = snapshot(Path(folder, "files"))
        if others := rotation.after(driver):
            handed_over = paint(f"{rotation.name(others[0])} drives next.", "bold")
            print(handed_over, "You can start while this turn is checked.", flush=True)
        found = judge(Path(folder, "files"), WHOLE_RUN)
        broken = memory.broken(found, versions)
        runs = _runs_of_the_turn(memory, colour_of(found), versions)
        trailers = [
            *_people(rotation, driver),
            (history.RUNS, "".join(run.colour.letter for run in runs)),
            (history.EDITS, "".join(run.edit for run in runs)),
            (history.REASON, _other_reason_for_red(found)),
            *_counts(found),
        ]
        subject = note if note.strip() else _plain_count(found)
        _ignore_interruptions()
        commit_snapshot(files, _message(subject, trailers), driver, parent, date)
    _forget(runs, versions)
    remarks = [light_line(found, broken)]
    if not (typed_driver or rotation.git_user):
        remarks.append(rotation.unknown_driver)
    return Recorded(rotation, driver, subject, remarks)


def _runs_of_the_turn(memory: Memory, colour: Colour, versions: Versions) -> list[LoggedRun]:
    """Return the logged runs. The turn's own run is added, unless it would repeat the last one."""
    memory.log(colour, versions)
    if memory.runs and memory.runs[-1].colour is colour:
        return memory.runs
    return [*memory.runs, LoggedRun(colour, Edit.NEITHER, versions.time)]


def _forget(recorded: list[LoggedRun], versions: Versions) -> None:
    """Keep only the runs that the next driver has made while the turn was being measured."""
    memory = recall()
    memory.runs = [run for run in memory.runs if run not in recorded]
    if not memory.versions or memory.versions.time < versions.time:
        memory.versions = versions
    memory.save()


def _redo_turn(now: Rotation, typed_driver: str, note: str) -> Recorded:
    """Name the people of the last turn again. Its files, its result and its time stay."""
    last = now.commits[-1] if now.commits else None
    if not last or last.made_by != "make turn" or last.sha != head():
        raise DojoError("The last commit is not a turn, so there is no turn to redo.")
    if git("branch", "--remotes", "--contains", last.sha):
        raise DojoError("The last turn is pushed already, so others may have built on it.")
    rotation = replace(now, commits=now.commits[:-1], named_crew=now.named_crew or last.crew)
    driver = last.author if last.author in rotation.people else rotation.driver
    if typed_driver:
        driver = rotation.roster.find(typed_driver, rotation.crew)
    results = [(key, last.states(key)) for key in history.RESULTS]
    subject = note if note.strip() else last.subject
    message = _message(subject, _people(rotation, driver) + results)
    commit = new_commit(
        last.tree, message, driver, git("rev-parse", "HEAD^@").split(), last.time.isoformat()
    )
    _ignore_interruptions()
    move_branch(commit, last.sha)
    return Recorded(rotation, driver, subject, [])


def _ignore_interruptions() -> None:
    """git inherits this, so from here on the turn is recorded whole, and the command says so."""
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], signal.SIG_IGN)


def _people(rotation: Rotation, driver: Person) -> Trailers:
    trailers = [(history.CO_AUTHOR, person.contact) for person in rotation.after(driver)]
    trailers.append((history.CREW, rotation.crew))
    if rotation.is_no_crews_branch:
        trailers.append((history.BRANCH, rotation.branch))
    if rotation.uses_mob_sh:
        trailers.append((history.TYPIST, git("config", "user.email", may_fail=True)))
    return trailers


def _other_reason_for_red(found: Evidence) -> str:
    """Without this, the record would take any red after an edit to the tests for a failing test."""
    something_fails = (
        found.run.failing(found.run.started) or found.tests.failed or found.proof.failed
    )
    if colour_of(found) is not Colour.RED or something_fails:
        return ""
    return "; ".join(faults_of(found))


def _counts(found: Evidence) -> Trailers:
    trailers = []
    if found.tests.cannot_run:
        trailers.append((history.TESTS, "unknown"))
    elif found.tests.details:
        trailers.append((history.TESTS, f"{found.tests_passed}/{len(found.tests.details)}"))
    if found.proof.failed:
        trailers.append((history.PROOF, "failed"))
    examples = f"{found.run.passed}/{found.run.total}" if _examples_ran(found) else "unknown"
    return [*trailers, (history.EXAMPLES, examples)]


def _examples_ran(found: Evidence) -> bool:
    return not (found.given_examples.cannot_run or found.added_examples.cannot_run)


def _plain_count(found: Evidence) -> str:
    if not _examples_ran(found):
        return "The examples cannot run"
    if not found.run.total:
        counts = f"{found.tests_passed} of {len(found.tests.details)} tests pass"
        return "The tests cannot run" if found.tests.cannot_run else counts
    return f"{found.run.passed} of {found.run.total} examples pass"


def _message(subject: str, trailers: Trailers) -> str:
    return f"{subject}\n\n" + "".join(f"{key}: {value}\n" for key, value in trailers if value)


def _announce(turn: Recorded, *, with_new_files: bool) -> None:
    before = turn.before
    title = f"Turn {len(before.turns) + 1}"
    if before.crew:
        title += f" of {before.crew}"
    recorded = f"{title} is recorded, driven by {before.name(turn.driver)}: {turn.subject}"
    lines = [wrapped(printable(recorded)), *turn.remarks]
    if with_new_files:
        lines.append(wrapped(_new_files()))
    lines += map(wrapped, before.roster.remarks)
    if before.is_no_crews_branch:
        names = listed([before.name(person) for person in before.people])
        warning = f"This branch is not named after a crew, so the turn credits {names}."
        lines.append(paint(wrapped(warning), Colour.AMBER))
        lines.append(f"If only one crew was here ({', '.join(before.roster.crews)}), run:")
        lines.append("  make turn REDO=yes CREW=name")
    if before.uses_mob_sh:
        lines.append("Run mob next now, or the next mob start throws this turn away.")
    lines.append(replace(read_rotation(), named_crew=before.named_crew).status())
    print(*filter(None, lines), sep="\n", flush=True)


def _new_files() -> str:
    options = ["-r", "--root", "--no-commit-id", "--name-only", "--diff-filter=A"]
    names = git("diff-tree", *options, "HEAD").splitlines()
    return printable(f"New files: {', '.join(capped(names, 10))}") if names else ""
