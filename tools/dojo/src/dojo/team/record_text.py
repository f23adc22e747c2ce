"""The record as a drawing in text, for a terminal and for the team's document."""

from collections.abc import Sequence
from textwrap import fill

from dojo.support.terminal import paint, printable
from dojo.team.record import Entry, Record
from dojo.team.stored_lights import Light

WIDTH = 79
RUNS_ON_A_LINE = 35
ABOUT_THE_LIGHTS = (
    "Each column of lights is one test run: ✓ is green (all that is started passes), ✗ is red (a"
    " test fails) and ! is amber (the tests cannot run). A run without an edit is left out, unless"
    " it shows how a turn ended. In each turn, the driver is named first."
)
ABOUT_THE_ROWS = (
    "A light is in the row of what the team edited before that run. A team that writes tests first"
    ' makes a zigzag: ✗ in the row "tests", and then ✓ in the row "code".'
)


def as_text(record: Record) -> str:
    people = [_person_line(record.people[0], row) for row in record.people[1:]]
    opening = " ".join([f"{record.headline}.", *record.remarks])
    paragraphs = [_filled(opening), "\n".join(people)]
    if record.lights:
        paragraphs.append(_filled(ABOUT_THE_LIGHTS))
    if any(light.edit for light in record.lights):
        paragraphs.append(_filled(ABOUT_THE_ROWS))
    for lane in record.lanes:
        paragraphs.append(paint(_filled(lane.title), "bold") if lane.title else "")
        paragraphs += map(_entry_text, lane.entries)
    return "\n\n".join(filter(None, paragraphs))


def _person_line(header: list[str], row: list[str]) -> str:
    name, *values = row
    facts = [f"{title.lower()} {value}" for title, value in zip(header[1:], values) if value]
    return _filled(f"{name}: {', '.join(facts)}", hanging="  ")


def _entry_text(entry: Entry) -> str:
    lines = [_filled(entry.title, hanging="  ")]
    for text in filter(None, [f"{entry.clock}, {entry.author}{entry.company}", entry.result]):
        lines.append(_filled(text, first="  ", hanging="    "))
    for start in range(0, len(entry.lights), RUNS_ON_A_LINE):
        lines += _light_rows(entry.lights[start : start + RUNS_ON_A_LINE])
    return "\n".join(lines)


def _light_rows(runs: Sequence[Light]) -> list[str]:
    rows = {
        "tests": [run.edited_tests for run in runs],
        "code": [run.edited_code for run in runs],
    }
    in_neither_row = [not (run.edited_tests or run.edited_code) for run in runs]
    if runs[0].edit is None:
        rows = {"runs": in_neither_row}
    elif any(in_neither_row):
        rows["none"] = in_neither_row
    lines = []
    for label, is_shown in rows.items():
        signs = [
            paint(r.colour.sign, r.colour) if shown else " " for r, shown in zip(runs, is_shown)
        ]
        lines.append(f"  {label:<7}{' '.join(signs)}".rstrip())
    return lines


def _filled(text: str, first: str = "", hanging: str = "") -> str:
    return fill(printable(text), WIDTH, initial_indent=first, subsequent_indent=hanging)
