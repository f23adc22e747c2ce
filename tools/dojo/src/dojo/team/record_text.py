"""The record as text for a terminal, and as Markdown for the team's document."""

import re
from collections.abc import Sequence
from textwrap import fill

from dojo.support.terminal import paint, printable
from dojo.team import history
from dojo.team.people_table import people_table
from dojo.team.record import Record
from dojo.team.runs import Light
from dojo.team.sentences import about_red_lights, headline, title_of
from dojo.team.story import Entry

WIDTH = 79
RUNS_ON_A_LINE = 35
ABOUT_THE_ROWS = (
    "Each column is one test run: ✓ is green, ✗ is red and ! is amber. The rows show what the team"
    " edited before that run."
)
ABOUT_THE_LETTERS = (
    "Runs has a letter for each test run: R for red, G for green and A for amber. Edits says what"
    " the team edited before each run: T for tests, C for code, B for both and - for neither."
)


def as_text(record: Record) -> str:
    paragraphs = [_filled(_opening(record)), _filled(about_red_lights(record))]
    header, *people = people_table(record)
    paragraphs.append("\n".join(_person_line(header, row) for row in people))
    for lane in record.lanes:
        paragraphs.append(paint(_filled(title_of(record, lane)), "bold") if record.crews else "")
        paragraphs += ["\n".join(_entry_lines(record, entry)) for entry in lane.entries]
    if any(turn.runs for turn in record.turns):
        paragraphs.append(_filled(ABOUT_THE_ROWS))
    return "\n\n".join(filter(None, paragraphs))


def _person_line(header: list[str], row: list[str]) -> str:
    name, *values = row
    facts = [f"{title.lower()} {value}" for title, value in zip(header[1:], values) if value]
    return _filled(f"{name}: {', '.join(facts)}", hanging="  ")


def _entry_lines(record: Record, entry: Entry) -> list[str]:
    commit = entry.commit
    title = f"{entry.label}: {commit.note}" if commit.note else entry.label
    lines = [_filled(title, hanging="  ")]
    for text in (
        f"{commit.clock}, {record.name(commit.author)}{record.company(commit)}",
        entry.result,
    ):
        if text:
            lines.append(_filled(text, first="  ", hanging="    "))
    for start in range(0, len(commit.runs), RUNS_ON_A_LINE):
        lines += _light_rows(commit.runs[start : start + RUNS_ON_A_LINE])
    return lines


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
    blocks = [_escaped(_opening(record)), _escaped(about_red_lights(record))]
    if record.commits:
        blocks.append(_table(people_table(record)))
    for lane in record.lanes:
        rows = [["What", "When", "By", "With", "Result", "Runs", "Edits", "Subject"]]
        rows += [_row(record, entry) for entry in lane.entries]
        blocks.append(_escaped(title_of(record, lane)) if record.crews else "")
        blocks.append(_table(rows))
    if any(turn.runs for turn in record.turns):
        blocks.append(ABOUT_THE_LETTERS)
    return "\n\n".join(filter(None, blocks))


def _row(record: Record, entry: Entry) -> list[str]:
    commit = entry.commit
    return [
        entry.label,
        commit.clock,
        record.name(commit.author),
        record.others(commit),
        entry.result,
        commit.states(history.RUNS),
        commit.states(history.EDITS),
        commit.note,
    ]


def _table(rows: list[list[str]]) -> str:
    header, *body = ([_escaped(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *body])


def _escaped(text: str) -> str:
    return re.sub(r"[][\\`*_<>|&~$#]", r"\\\g<0>", printable(text))


def _opening(record: Record) -> str:
    return " ".join([f"{headline(record)}.", *record.remarks])
