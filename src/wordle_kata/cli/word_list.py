"""The four rules that find the words in the text of a file. docs/library.md has the same four."""

from wordle_kata.cli import arrays, json_lists, plain_list, syntax, tables
from wordle_kata.spellings import words_of_length


def entries_in(text: str, length: int, remarks: list[str]) -> list[str]:
    """Return what the text lists as words, or raise a ValueError if that is unclear."""
    bare = syntax.without_comments(text)

    # 1. A table with a header.
    if (column := tables.column_of_the_words(text, bare)) is not None:
        return column

    # 2. JSON, or else 3. arrays in a program.
    if syntax.OPENING.search(bare) and (lists := json_lists.find(bare) or arrays.find(bare)):
        return _the_one_with_words(lists, length)

    # 4. A plain list.
    return plain_list.entries_of(bare, remarks)


def _the_one_with_words(lists: list[list[str]], length: int) -> list[str]:
    fitting = [entries for entries in lists if words_of_length(entries, length)]
    if len(fitting) > 1:
        two = " and ".join(f"{entries[:5]} (of {len(entries):,})" for entries in fitting[:2])
        raise ValueError(f"Several lists have words that fit, such as {two}. Keep only one list.")
    return (fitting or lists)[0]
