"""One step of the loop: run the checks, show the light, and remember the run."""

from collections.abc import Sequence
from pathlib import Path

from dojo.judge.evidence import Evidence
from dojo.judge.judge import Check, Options, judge
from dojo.judge.light import colour_of
from dojo.loop import display
from dojo.loop.checklist import short_checklist
from dojo.loop.edits import Versions, with_what_the_run_wrote
from dojo.loop.memory import recall
from dojo.loop.tags import passing_sections, remove_tags
from dojo.spec.model import Example, Section
from dojo.support.colour import Colour
from dojo.support.terminal import show

WHOLE_RUN = Check.EXAMPLES | Check.PROOF | Check.TESTS | Check.COVERAGE


def run_checks(checks: Check, options: Options) -> Evidence:
    """Show the checklist as soon as the examples have run, because the proof takes longer."""
    return judge(Path(), checks, options, after_tests=show_checklist)


def show_checklist(found: Evidence) -> None:
    show(display.printed_output(found), short_checklist(found.run, recall().feature))


def finish(found: Evidence, versions: Versions, *, under_watch: bool = False) -> list[Section]:
    """Show the rest of a run. Return the rules that have lost their tag, because they pass."""
    run = found.run
    if run.is_partial:
        count = "" if found.stopped else display.progress(found)
        show(display.other_results(found), count, display.what_next(found))
        return []

    protected = []
    has_started_a_rule = any(not example.is_todo for example in run.given)
    if colour_of(found) is Colour.GREEN and has_started_a_rule:
        protected = remove_tags(run.spec, passing_sections(run))
    broken = remember(found, versions, protected, under_watch=under_watch)
    show_light(found, broken, protected)
    return protected


def remember(
    found: Evidence, versions: Versions, protected: Sequence[Section], *, under_watch: bool = False
) -> list[Example]:
    """Log the run, and return the examples that the team's edits have broken."""
    memory = recall()
    broken = memory.broken(found, versions)
    memory.note_examples(found, broken)
    memory.log(colour_of(found), versions, under_watch=under_watch)
    if memory.versions is versions:
        memory.versions = with_what_the_run_wrote(versions, {part.path for part in protected})
    memory.save()
    return broken


def show_light(
    found: Evidence, broken: Sequence[Example] = (), protected: Sequence[Section] = ()
) -> None:
    light = display.light_line(found, broken)
    if colour_of(found) is Colour.GREEN:
        light += f"\n{display.invitation(found)}"
    results = [display.early_passes(protected), display.other_results(found)]
    show("\n".join(filter(None, results)), light, display.what_next(found))
