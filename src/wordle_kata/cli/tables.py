"""Rule 1: a header such as "word,notes" names the column of the words. The rows are CSV."""

import csv
import re

from wordle_kata.cli import syntax

# A line of its own, or the text after a closing quote. Elsewhere, a # may be data, as in #2,plant.
ROW_COMMENT = re.compile(r'^\s*+(# |//).*|(?<=[^,;\s]")\s*+(#|//)[^"]*+$')
OPENS_A_BLOCK = re.compile(r'^\s*+/\*|/\*++[^"*]*+$')  # a /* that starts a line, or goes on below


def column_of_the_words(text: str, bare: str) -> list[str] | None:
    """Return None if there is no header. `bare` has the same lines, without their comments."""
    header = syntax.SEVERAL_CELLS.search(bare)
    if not header or syntax.OPENING.search(bare[: header.end()]):
        return None
    below = text.split("\n")[len(bare[: header.end()].split("\n")) :]
    lines = [ROW_COMMENT.sub("", line).rstrip() + "\n" for line in below]
    for separator in filter(header[0].count, syntax.SEPARATORS):
        cells = next(csv.reader([header[0]], delimiter=separator, skipinitialspace=True))
        titles = [cell.strip().lower() for cell in cells]
        if (named := _word_columns(titles)) and (titles[0] == "word" or any(map(str.strip, lines))):
            if any(map(OPENS_A_BLOCK.search, lines)):
                raise ValueError("A table has a /* comment. Start its lines with // instead.")
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
            return [_entry_in(row, named[0], len(titles)) for row in rows]
    return None


def _word_columns(titles: list[str]) -> list[int]:
    """A list of five-letter words may contain "words". If it is wrapped, its last cell is empty."""
    may_be_a_list = not titles[-1] or (len(titles) > 2 and set(map(len, titles)) == {5})
    names = ["word"] if may_be_a_list else ["word", "words"]
    return [column for column, title in enumerate(titles) if title in names]


def _entry_in(row: list[str], column: int, width: int) -> str:
    """A separator inside a text on its left would move the word out of its column."""
    has_a_comment = any(re.search(syntax.LINE_COMMENT, cell) for cell in row[column:width])
    if any(row[width:]) and any(map(syntax.entry_in, row[:column])) and not has_a_comment:
        raise ValueError(f"The row {row} has too many cells. Put quotes around each cell of text.")
    return syntax.entry_in(syntax.without_comments(row[column])) if column < len(row) else ""
