"""make turn: run the tests, commit the work with its result and its people, and hand over."""

import time
from dataclasses import replace

from dojo.loop import log, trailers
from dojo.loop.file_ids import read_file_ids
from dojo.loop.log import log_the_run
from dojo.loop.screen import about_lost_examples, light_line
from dojo.loop.turn_lights import lights_of_a_turn, runs_of_this_turn
from dojo.loop.turn_rule import rule_of_a_turn
from dojo.loop.whole_run import whole_run
from dojo.run.pass_or_fail import colour_of
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.git import git, head
from dojo.support.team_files import untracked
from dojo.support.terminal import Colour, capped, listed, paint, printable, wrapped
from dojo.team import history
from dojo.team.commit import (
    commit,
    commit_the_work,
    require_a_branch_to_commit_on,
)
from dojo.team.names import ADDRESS_FIRST, require_only_names
from dojo.team.people import Person
from dojo.team.roster import ROSTER, lines_in
from dojo.team.rotation import Rotation, read_rotation

MOST_FILES_NAMED = 10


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
    _require_that_the_roster_has_nothing_private()

    note = note if note.strip() else ""
    before = head()
    try:
        lines = _redo_turn(rotation, driver, note) if redo else _end_turn(rotation, driver, note)
    except (DojoError, OSError, KeyboardInterrupt) as error:
        outcome = "The last turn is not changed." if redo else "The turn is not recorded."
        if head() != before:
            outcome = "git has a new commit. Run git log to see whether it is this turn."
        raise DojoError(f"{error} {outcome}".strip()) from None
    print(*filter(None, lines), sep="\n", flush=True)
    return True


def _require_that_the_roster_has_nothing_private() -> None:
    """A line that is committed already is stored data, and is read as it is."""
    committed = {line.strip() for line in lines_in("HEAD")}
    lines = ["" if line.strip() in committed else line for line in read_text(ROSTER).split("\n")]
    require_only_names([ADDRESS_FIRST.sub("", line) for line in lines], ROSTER)


def _end_turn(rotation: Rotation, typed_driver: str, note: str) -> list[str]:
    """Return the lines to show."""
    driver = rotation.typist or rotation.driver
    if typed_driver:
        driver = rotation.roster.find(typed_driver, rotation.crew)
    elif not rotation.typist:
        rotation.require_a_certain_driver()
    parent = head()
    began = time.time()
    files = read_file_ids()
    run = whole_run()
    hindsight = log_the_run(run, began, files, rotation.crew)
    if files != read_file_ids() or head() != parent:
        raise DojoError("The tests or the code changed during the run. Run make turn again.")

    runs = [line for line in runs_of_this_turn(rotation) if line.time <= began]
    lights = lights_of_a_turn(runs, rotation, colour_of(run))
    note = note or rule_of_a_turn(runs, rotation)
    message = trailers.message(
        note or trailers.subject_without_a_note(run),
        trailers.of_the_people(rotation, driver) + trailers.of_the_result(run, lights),
    )
    try:
        new_files = commit_the_work(message, driver)
    finally:
        if head() != parent:  # even after Ctrl-C in a hook that runs after the commit
            log.append(log.TurnLine(time.time(), began))

    return [
        _recorded(rotation, driver, note),
        light_line(run, hindsight.broken),
        _warning(printable(about_lost_examples(hindsight.lost))) if hindsight.lost else "",
        "" if typed_driver or rotation.typist else wrapped(rotation.unknown_driver),
        wrapped(f"New files: {_named(new_files)}") if new_files else "",
        *_what_comes_next(rotation),
    ]


def _redo_turn(now: Rotation, typed_driver: str, note: str) -> list[str]:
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
    people = trailers.of_the_people(rotation, driver)
    commit(trailers.message(note or last.subject, people + results), driver, "--amend", "--only")
    return [_recorded(rotation, driver, note or last.note), *_what_comes_next(rotation)]


def _recorded(before: Rotation, driver: Person, note: str) -> str:
    crew = f" of {before.crew}" if before.crew else ""
    text = f"Turn {len(before.turns) + 1}{crew} is recorded, driven by {before.name(driver)}"
    return wrapped(printable(f"{text}: {note}" if note else f"{text}."))


def _what_comes_next(before: Rotation) -> list[str]:
    lines = [*_about_files_left_out(before), *map(wrapped, before.roster.remarks)]
    if before.is_no_crews_branch:
        names = listed([before.name(person) for person in before.people])
        lines.append(
            _warning(f"This branch is not named after a crew, so the turn credits {names}.")
        )
        lines.append(f"If only one crew was here ({', '.join(before.roster.crews)}), run:")
        lines.append("  make turn REDO=yes CREW=name")
    if before.uses_mob_sh:
        lines.append("Run mob next, or the next mob start throws this turn away.")
    lines.append(replace(read_rotation(), named_crew=before.named_crew).status())
    return lines


def _about_files_left_out(rotation: Rotation) -> list[str]:
    left_out = untracked("--directory", "--no-empty-directory")
    if not left_out:
        return []
    advice = "If your teammates need a file, run git add. If it is private, name it in .gitignore."
    if rotation.uses_mob_sh:
        advice = (
            "mob next would add and push these files. If one is private, first move it away, or"
            " name it in .gitignore."
        )
    return [_warning(f"Not committed: {_named(left_out)}"), wrapped(advice, hanging=0)]


def _named(files: list[str]) -> str:
    return printable(", ".join(capped(files, MOST_FILES_NAMED)))


def _warning(text: str) -> str:
    return paint(wrapped(text), Colour.AMBER)
