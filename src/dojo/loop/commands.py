"""make check, make spec, make test and make watch."""

import os
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from dojo.judge.findings import Findings
from dojo.judge.judge import Check, Options, judge
from dojo.judge.light import light_of
from dojo.loop import display
from dojo.loop.memory import fingerprint, recall
from dojo.support.failure import DojoError
from dojo.support.limits import watchdog
from dojo.support.supervisor import Child
from dojo.support.supervisor_child import import_answer
from dojo.support.terminal import one_line
from dojo.team.rotation import Rotation, read_rotation

WHOLE_RUN = Check.EXAMPLES | Check.PROOF | Check.TESTS | Check.COVERAGE
WATCHED = ["src", "features", "tests", "pyproject.toml"]


def check(hidden: str, guess: str) -> bool:
    if not hidden and not guess:
        raise DojoError("Give two words, as in: make check HIDDEN=ALTEN GUESS=alert")
    try:
        with Child(partial(_checked, hidden, guess), keyboard=True) as child:
            print(child.result())
    except DojoError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    return True


def _checked(hidden: str, guess: str) -> str:
    kata = import_answer()
    watchdog.doing(one_line(f"check with hidden {hidden}, guess {guess}"))
    try:
        return str(kata.Wordle(hidden).check(guess))
    except ValueError as error:
        if type(error).__name__ == "InvalidWordError" and str(error):
            raise DojoError(str(error)) from None
        raise


def spec(options: Options) -> bool:
    found = judge(Path(), Check.EXAMPLES, replace(options, keyboard=True))
    rotation = _remember_and_show(found)
    if not (found.run.total or found.given.cannot_run):
        print("There are no examples. make test runs the other tests.")
    _show("", display.what_next(found), rotation.advice())
    return found.nothing_fails and (found.something_passes or not found.is_partial)


def test(options: Options) -> bool:
    found = _run_and_show(WHOLE_RUN, replace(options, keyboard=True))
    _show("", read_rotation().advice())
    return found.nothing_fails and found.something_passes


def _run_and_show(checks: Check, options: Options) -> Findings:
    """Show the examples as soon as they have run, then the rest, and log the light."""
    files = fingerprint()
    found = judge(Path(), checks, options, _remember_and_show)
    verdict = ""
    if not found.is_partial:
        memory = recall(read_rotation())  # a turn may have ended meanwhile
        light = light_of(found, memory.passed)
        memory.log(found, light, files)
        memory.save()
        verdict = "\n".join([display.light_line(light), *_invitation(found, light.colour, options)])
    _show(display.evidence(found), verdict, display.what_next(found))
    return found


def _remember_and_show(found: Findings) -> Rotation:
    """What the examples have solved counts even if the rest of the run is cut short."""
    rotation = read_rotation()
    memory = recall(rotation)
    memory.solved = found.run.add_solved(memory.solved)
    memory.save()
    _show(display.checklist(found))
    return rotation


def _invitation(found: Findings, colour: str, options: Options) -> list[str]:
    if colour == "Red" and not (found.run.total or found.tests.details):
        return ["Write a first test."]
    if colour != "Green":
        return []
    if not found.run.given:
        return ["Refactor now, or write the next failing test."]
    if not found.run.to_do:
        return ["Refactor now, or see how good the tests are with make bugs and make mutate."]
    exit_status = " (make ends with an error until all pass.)" if options.keyboard else ""
    return [f"Refactor now, or take the next example.{exit_status}"]


def watch(options: Options) -> bool:
    """Each run is a child process, so that a new save can end it at once."""
    from watchfiles import watch as saves

    run = partial(_run_and_show, WHOLE_RUN & ~Check.COVERAGE, replace(options, screen=True))
    has_terminal = sys.stdout.isatty()
    wakes = saves(*filter(os.path.exists, WATCHED), yield_on_timeout=True, rust_timeout=100)
    next(wakes)  # from here on, no save is missed
    while True:
        if has_terminal:
            print("\x1b[2J\x1b[HRunning ...", flush=True)
        with Child(run, screen=True) as child:
            shown, looked = "", 0.0
            while all(Path(path).is_dir() for _, path in next(wakes)):  # until a file is saved
                if has_terminal and not sys.stdout.isatty():  # closed, and make passes no signal on
                    return True
                if child.has_ended and time.monotonic() > looked + 1:  # turns change the driver
                    child.result()
                    footer = f"{read_rotation().advice()}\nWatching for a save. Ctrl-C stops."
                    if footer != shown:
                        _show("", footer.strip())
                    shown, looked = footer, time.monotonic()


def _show(first: str, *others: str) -> None:
    """Print each text that is not empty, with a blank line above all but the first."""
    text = "\n\n".join([first, *filter(None, others)])
    if text:
        print(text.removeprefix("\n"), flush=True)
