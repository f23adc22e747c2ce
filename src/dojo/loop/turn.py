"""make turn: commit the files as they are when it starts, with their result and their people."""

import os
import signal
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo.judge.findings import Findings
from dojo.judge.judge import judge
from dojo.judge.light import light_of
from dojo.loop.commands import WHOLE_RUN
from dojo.loop.display import light_line
from dojo.loop.memory import fingerprint, recall
from dojo.support.failure import DojoError
from dojo.support.terminal import capped, listed, paint, printable
from dojo.team import history
from dojo.team.git import commit_tree, git, head, require_a_branch_to_commit_on, snapshot
from dojo.team.people import Person
from dojo.team.roster import ROSTER
from dojo.team.rotation import Rotation, read_rotation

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
    if redo:
        _redo_turn(rotation, driver, note)
    else:
        _end_turn(rotation, driver, note)
    return True


def _end_turn(rotation: Rotation, typed_driver: str, note: str) -> None:
    driver = rotation.roster.find(typed_driver, rotation.crew) if typed_driver else rotation.driver
    started, parent = datetime.now().astimezone().isoformat(timespec="seconds"), head()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        tree, memory, files = snapshot(Path(folder, "files")), recall(rotation), fingerprint()
        if others := rotation.after(driver):
            handed_over = f"{rotation.name(others[0])} drives next."
            print(paint(handed_over, "bold"), "Edits from now on are the next turn's.", flush=True)
        found = judge(Path(folder, "files"), WHOLE_RUN)
    memory.solved = found.run.add_solved(memory.solved)
    light = light_of(found, memory.passed)
    solved = " ".join(f"{file}={count}" for file, count in sorted(memory.solved.items()))
    results = [(history.RUNS, memory.lights + light.colour[0]), (history.SOLVED, solved)]
    subject = note if note.strip() else _plain_count(found)
    message = _message(subject, _people(rotation, driver) + results + _counts(found))

    _ignore_ctrl_c()
    next_turn = recall(rotation)  # the next driver may have made runs meanwhile
    lights_meanwhile = next_turn.lights.removeprefix(memory.lights)
    if not lights_meanwhile:
        next_turn.log(found, light, files)  # so that a run of the same files is not logged again
    date = os.environ.get("GIT_AUTHOR_DATE", started)
    next_turn.turn = commit_tree(tree, message, driver, parent, date=date)
    next_turn.lights = lights_meanwhile
    next_turn.save()
    remarks = [light_line(light), _new_files()]
    if not typed_driver:
        remarks.append(rotation.unknown_driver)
    _announce(rotation, driver, subject, remarks)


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
    memory, date = recall(now), last.time.isoformat()
    memory.turn = commit_tree("HEAD^{tree}", message, driver, last.sha, date=date, amend=True)
    memory.save()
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


def _counts(found: Findings) -> Trailers:
    trailers = []
    if found.tests.cannot_run:
        trailers.append((history.TESTS, "unknown"))
    elif found.tests.details:
        trailers.append((history.TESTS, f"{found.tests_passed}/{len(found.tests.details)}"))
    if found.proof.failed:
        trailers.append((history.PROOF, "failed"))
    examples = "unknown" if found.given.cannot_run else f"{found.run.passed}/{found.run.total}"
    return [*trailers, (history.EXAMPLES, examples)]


def _plain_count(found: Findings) -> str:
    if found.given.cannot_run:
        return "The examples cannot run"
    if not found.run.total:
        counts = f"{found.tests_passed} of {len(found.tests.details)} tests pass"
        return "The tests cannot run" if found.tests.cannot_run else counts
    return f"{found.run.passed} of {found.run.total} pass"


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
            paint(f"This branch is no crew's, so the turn names everyone: {names}.", "amber"),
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
