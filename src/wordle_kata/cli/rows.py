"""Find the entries of a plain list or a table, without its header."""

from wordle_kata.cli.cells import SEPARATORS, Row, cells_of, entries_of, has_a_number, split_rows
from wordle_kata.cli.remarks import Remark, passed_over
from wordle_kata.words import is_word, tidy

NAMES_OF_THE_WORDS = {"word", "words"}


def entries_of_rows(text: str, remark: Remark) -> list[str]:
    lines = [line for line in text.split("\n") if line.strip()]
    rows = [cells_of(line) for line in lines]
    header_rows = _header_above_numbers(rows)

    places = _places_at_the_top_of_a_table(lines, rows)
    if header_rows:
        places.append(len(header_rows) - 1)
    for place in places:
        if column := _named_column(lines[place], lines[place + 1 :]):
            _report_the_header(rows[:place], remark)
            name, *cells = column
            remark(f"Only the column {name!r} was read.")
            return entries_of([cells])

    if rows and _is_a_heading(rows[0]) and not header_rows:
        header_rows = rows[:1]
    _report_the_header(header_rows, remark)
    body = rows[len(header_rows) :]
    if any(map(has_a_number, body)) and any(map(_has_several_words, body)):
        remark("Several columns of the table hold words, and all were read.")
    return entries_of(body)


def _places_at_the_top_of_a_table(lines: list[str], rows: list[Row]) -> list[int]:
    """Return where a header that names the words may stand: in the first row of several cells."""
    with_several_cells = [place for place, row in enumerate(rows) if len(row) > 1]
    # A spreadsheet adds empty cells to a title, as in "My list,,". The header is then further down.
    with_more_text = [place for place in with_several_cells if any(rows[place][1:])]
    places = with_several_cells[:1] + with_more_text[:1]
    # A list that is wrapped over several lines may have the word "words". Its lines end in a comma.
    return [place for place in places if not lines[place].rstrip().endswith(",")]


def _named_column(header_line: str, lines_below: list[str]) -> list[str]:
    """Return the column that a header such as "word,used" names. Its first cell is that name."""
    if not lines_below:
        return []
    for separator in SEPARATORS:
        names = next(split_rows([header_line], separator))
        for column, name in enumerate(names):
            if name.lower() in NAMES_OF_THE_WORDS:
                rows = split_rows(lines_below, separator)
                return [name] + [row[column] for row in rows if column < len(row)]
    return []


def _header_above_numbers(rows: list[Row]) -> list[Row]:
    """Return a header such as "lemma,count" above "crane,120", with any title above it."""
    first_number = next((place for place, row in enumerate(rows) if has_a_number(row)), None)
    if first_number is None or len(rows[first_number]) == 1:
        return []
    header = rows[:first_number]
    while header and not any(header[-1][1:]):  # such a row is a word whose number is missing
        header.pop()
    return header


def _is_a_heading(row: Row) -> bool:
    """Return whether the row has only a heading such as "Words"."""
    return len(row) == 1 and row[0].lower() in NAMES_OF_THE_WORDS


def _report_the_header(rows: list[Row], remark: Remark) -> None:
    if entries := entries_of(reversed(rows)):  # the names of the columns come before any title
        remark(passed_over(entries, "it seems to be part of the header"))


def _has_several_words(row: Row) -> bool:
    words = [entry for entry in entries_of([row]) if is_word(tidy(entry))]
    return len(words) > 1
