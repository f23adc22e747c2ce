"""make check, make spec, make test and make next. Each returns whether to exit with 0."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from dojo.judge.judge import Check, Options, judge
from dojo.judge.light import colour_of
from dojo.loop import display, step
from dojo.loop.checklist import whole_checklist
from dojo.loop.edits import read_versions
from dojo.loop.tags import next_to_start, passing_sections, remove_tags, sections_that_hide
from dojo.spec.reader import selected_examples
from dojo.support.colour import Colour
from dojo.support.failure import DojoError
from dojo.support.limits import watchdog
from dojo.support.supervisor import Child, Terminal
from dojo.support.supervisor_child import import_answer
from dojo.support.terminal import one_line, show
from dojo.team.rotation import read_rotation


def check(hidden: str, guess: str) -> bool:
    if not hidden and not guess:
        raise DojoError("Give two words, as in: make check HIDDEN=ALTEN GUESS=alert")
    try:
        with Child(partial(_checked, hidden, guess), terminal=Terminal.KEYBOARD) as child:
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
    found = judge(Path(), Check.EXAMPLES, replace(options, terminal=Terminal.KEYBOARD))
    count = ""
    if not found.stopped:
        no_examples = "There are no examples. make test runs the other tests."
        count = display.progress(found) if found.run.total else no_examples
    show(
        display.printed_output(found),
        whole_checklist(found.run),
        count,
        display.what_next(found),
        read_rotation().advice(),
    )
    return colour_of(found) is Colour.GREEN


def test(options: Options) -> bool:
    versions = read_versions()
    found = step.run_checks(step.WHOLE_RUN, replace(options, terminal=Terminal.KEYBOARD))
    step.finish(found, versions)
    show(read_rotation().advice())
    return colour_of(found) is Colour.GREEN


def start_next(only: str) -> bool:
    versions = read_versions()
    found = judge(Path(), step.WHOLE_RUN, Options(terminal=Terminal.KEYBOARD))
    run = found.run
    colour = colour_of(found)
    if colour is Colour.AMBER or (colour is Colour.RED and not found.nothing_is_started):
        show(f"No rule was started, because the light is {colour}. Make it green first.")
        step.show_checklist(found)
        step.finish(found, versions)
        return False

    part = next_to_start(run, selected_examples(run.spec, only))
    to_start = sections_that_hide(run.spec, part) if part else []
    removed = remove_tags(run.spec, to_start + passing_sections(run))
    started = [section for section in removed if section in to_start]
    protected = [section for section in removed if section not in to_start]
    step.remember(found, versions, [] if started else protected)
    if to_start and not started:
        raise DojoError(f"{to_start[0].path} was edited during the run. Run make next again.")
    if started:
        message = f"Started: {one_line(started[-1].name or started[-1].keyword, 71)}"
    else:
        message = (
            f"Nothing is left to start with ONLY={only}." if only else "Nothing is left to start."
        )
    show("\n".join(filter(None, [display.early_passes(protected), message])))
    if removed:
        test(Options())
    else:
        step.show_light(found)
    return True
