"""make check, make spec, make test and make next. Each returns whether to exit with 0."""

import sys
import time
from collections.abc import Sequence

from dojo.loop import screen
from dojo.loop.file_ids import read_file_ids
from dojo.loop.log import log_the_run
from dojo.loop.make_test import passes
from dojo.loop.tags import next_to_start, passing_sections, remove_tags, sections_that_hide
from dojo.loop.whole_run import whole_run
from dojo.run.pass_or_fail import colour_of
from dojo.spec.model import Section
from dojo.spec.reader import selected_examples
from dojo.support.answer import import_answer
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.limits import watchdog
from dojo.support.terminal import Colour, one_line, plural
from dojo.team.rotation import read_rotation


def check(hidden: str, guess: str) -> bool:
    if not (hidden and guess):
        raise DojoError("Give two words, as in: make check HIDDEN=ALTEN GUESS=alert")
    try:
        result = import_answer().Wordle(hidden).check(guess)
    except BaseException as error:
        is_a_refusal = type(error).__name__ == "InvalidWordError" and str(error)
        print(error if is_a_refusal else Failure.of(error), file=sys.stderr)
        sys.exit(2)
    finally:
        watchdog.allow(0)
    print(result)
    return True


def spec(only: str, arguments: Sequence[str]) -> bool:
    return passes("--examples-only", only=only, arguments=arguments)


def test(only: str, arguments: Sequence[str]) -> bool:
    return passes("--cov", only=only, arguments=arguments)


def start_next(only: str) -> bool:
    began = time.time()
    files = read_file_ids()
    run = whole_run()
    hindsight = log_the_run(run, began, files, read_rotation().crew)
    colour = colour_of(run)
    if colour is Colour.AMBER or (colour is Colour.RED and not run.nothing_is_started):
        print(f"No rule was started, because the light is {colour}. Make it green first.\n")
        screen.show_run(run, hindsight)
        return False

    part = next_to_start(run, selected_examples(run.spec, only.strip()))
    to_start = sections_that_hide(run.spec, part) if part else []
    passing = passing_sections(run)
    removed = remove_tags(run.spec, passing + to_start)
    if part and not any(section in removed for section in to_start):
        raise DojoError(f"{part.path} was edited during the run. Run make next again.")

    print(_what_changed([one for one in passing if one in removed], part, only), flush=True)
    if removed:
        passes("--cov")
    else:
        print()
        screen.show_run(run, hindsight)
    return True


def _what_changed(passing: list[Section], started: Section | None, only: str) -> str:
    lines = []
    if examples := {example.place for section in passing for example in section.examples}:
        count = plural(len(examples), "example that passes", "examples that pass")
        lines.append(f"Removed @todo from {count} already.")
    if started:
        lines.append(f"Started: {one_line(started.name or started.keyword, 71)}")
    elif only:
        lines.append(f"Nothing is left to start with ONLY={only}.")
    else:
        lines.append("Nothing is left to start.")
    return "\n".join(lines)
