"""The record as text for a terminal, and as Markdown for the team's document."""

import re
from collections.abc import Sequence
from textwrap import fill

from dojo.support.terminal import paint, printable
from dojo.team.record import Entry, Record
from dojo.team.stored_lights import Light

WIDTH = 79
RUNS_ON_A_LINE = 35
COLUMNS = ["What", "When", "By", "With", "Result", "Runs", "Edits", "Subject"]
ABOUT_THE_ROWS = (
    "Each column is one test run: ✓ is green, ✗ is red and ! is amber. The rows show what the team"
    " edited before that run."
)
ABOUT_THE_LETTERS = (
    "Runs has a letter for each test run: R for red, G for green and A for amber. Edits says what"
    " the team edited before each run: T for tests, C for code, B for both and - for neither."
)


def as_text(record: Record) -> str:
    people = [_person_line(record.people[0], row) for row in record.people[1:]]
    paragraphs = [_filled(_opening(record)), "\n".join(people)]
    for lane in record.lanes:
        paragraphs.append(paint(_filled(lane.title), "bold") if lane.title else "")
        paragraphs += map(_entry_text, lane.entries)
    if record.lights:
        paragraphs.append(_filled(ABOUT_THE_ROWS))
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


def as_markdown(record: Record) -> str:
    blocks = [escaped(_opening(record)), _table(record.people) if record.people else ""]
    for lane in record.lanes:
        blocks += [escaped(lane.title), _table([COLUMNS, *map(_row, lane.entries)])]
    if record.lights:
        blocks.append(ABOUT_THE_LETTERS)
    return "\n\n".join(filter(None, blocks))


def _row(entry: Entry) -> list[str]:
    return [
        entry.label,
        entry.clock,
        entry.author,
        entry.others,
        entry.result,
        "".join(light.colour.letter for light in entry.lights),
        "".join(light.edit or "" for light in entry.lights),
        entry.subject,
    ]


def _table(rows: list[list[str]]) -> str:
    header, *body = ([escaped(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *body])


def escaped(text: str) -> str:
    return re.sub(r"[][\\`*_<>|&~$#]", r"\\\g<0>", printable(text))


def _opening(record: Record) -> str:
    return " ".join([f"{record.headline}.", *record.remarks])
