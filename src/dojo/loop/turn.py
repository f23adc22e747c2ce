"""make turn: commit the files as they are when it starts, with their result and their people."""

import os
import signal
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.judge.evidence import Evidence
from dojo.judge.judge import judge
from dojo.judge.light import colour_of
from dojo.loop.display import light_line
from dojo.loop.edits import Versions, read_versions
from dojo.loop.memory import LoggedRun, Memory, recall
from dojo.loop.step import WHOLE_RUN
from dojo.support.colour import Colour
from dojo.support.failure import DojoError
from dojo.support.terminal import capped, listed, paint, printable
from dojo.team import history
from dojo.team.git import commit_tree, git, head, require_a_branch_to_commit_on, snapshot
from dojo.team.people import Person
from dojo.team.roster import ROSTER
from dojo.team.rotation import Rotation, read_rotation
from dojo.team.runs import Edit

Trailers = list[tuple[str, str]]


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
        raise DojoError(f"There is no roster. Write one name a line in {ROSTER}.")
    try:
        if redo:
            _redo_turn(rotation, driver, note)
        else:
            _end_turn(rotation, driver, note)
    except KeyboardInterrupt:  # once it begins to record, it ignores Ctrl-C
        raise DojoError("The turn is not recorded. Your files are as they were.") from None
    return True


def _end_turn(rotation: Rotation, typed_driver: str, note: str) -> None:
    driver = rotation.roster.find(typed_driver, rotation.crew) if typed_driver else rotation.driver
    date = os.environ.get("GIT_AUTHOR_DATE", datetime.now().astimezone().isoformat("T", "seconds"))
    parent = head()
    memory = recall()
    versions = read_versions()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        tree = snapshot(Path(folder, "files"))
        if others := rotation.after(driver):
            handed_over = f"{rotation.name(others[0])} drives next."
            print(
                paint(handed_over, "bold"), "You can start while this turn is checked.", flush=True
            )
        found = judge(Path(folder, "files"), WHOLE_RUN)
    broken = memory.broken(found, versions)
    runs = _runs_of_the_turn(memory, colour_of(found), versions)
    results = [
        (history.RUNS, "".join(run.colour.letter for run in runs)),
        (history.EDITS, "".join(run.edit for run in runs)),
    ]
    subject = note if note.strip() else _plain_count(found)
    message = _message(subject, _people(rotation, driver) + results + _counts(found))

    _ignore_ctrl_c()
    commit_tree(tree, message, driver, parent, date=date)
    _forget(runs, versions)
    remarks = [light_line(found, broken), _new_files()]
    if not typed_driver:
        remarks.append(rotation.unknown_driver)
    _announce(rotation, driver, subject, remarks)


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


def _redo_turn(now: Rotation, typed_driver: str, note: str) -> None:
    """Name the people of the last turn again. Its files, its result and its time stay."""
    last = now.commits[-1] if now.commits else None
    if not last or last.made_by != "make turn" or last.sha != head():
        raise DojoError("The last commit is not a turn, so there is none to redo.")
    if git("branch", "--remotes", "--contains", last.sha):
        raise DojoError("The last turn is pushed already, so others may have built on it.")
    rotation = replace(now, commits=now.commits[:-1], named_crew=now.named_crew or last.crew)
    driver = last.author if last.author in rotation.people else rotation.driver
    if typed_driver:
        driver = rotation.roster.find(typed_driver, rotation.crew)
    results = [(key, last.states(key)) for key in history.RESULTS]
    subject = note if note.strip() else last.subject
    message = _message(subject, _people(rotation, driver) + results)
    _ignore_ctrl_c()
    commit_tree("HEAD^{tree}", message, driver, last.sha, date=last.time.isoformat(), amend=True)
    _announce(rotation, driver, subject, [])


def _ignore_ctrl_c() -> None:
    """git inherits this, so from here on the turn is recorded whole, and the command says so."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _people(rotation: Rotation, driver: Person) -> Trailers:
    trailers = [(history.CO_AUTHOR, person.contact) for person in rotation.after(driver)]
    trailers.append((history.CREW, rotation.crew))
    if rotation.is_no_crews_branch:
        trailers.append((history.BRANCH, rotation.branch))
    if rotation.uses_mob_sh:
        trailers.append((history.TYPIST, git("config", "user.email", may_fail=True)))
    return trailers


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


def _announce(before: Rotation, driver: Person, subject: str, remarks: list[str]) -> None:
    title = f"Turn {len(before.turns) + 1}"
    if before.crew:
        title += f" of {before.crew}"
    lines = [
        f"{title} is recorded, driven by {before.name(driver)}: {printable(subject)}",
        *remarks,
    ]
    if before.is_no_crews_branch:
        names = listed([before.name(person) for person in before.people])
        crews = ", ".join(before.roster.crews)
        lines += [
            paint(f"This branch is no crew's, so the turn names everyone: {names}.", Colour.AMBER),
            f"If one crew was here, redo this turn with its name ({crews}):"
            " make turn REDO=yes CREW=name",
        ]
    if before.uses_mob_sh:
        lines.append("Run mob next now, or the next mob start throws this turn away.")
    lines.append(replace(read_rotation(), named_crew=before.named_crew).status())
    print(*filter(None, lines), sep="\n", flush=True)


def _new_files() -> str:
    options = ["-r", "--root", "--no-commit-id", "--name-only", "--diff-filter=A"]
    names = git("diff-tree", *options, "HEAD").splitlines()
    return printable(f"New files: {', '.join(capped(names, 10))}") if names else ""
