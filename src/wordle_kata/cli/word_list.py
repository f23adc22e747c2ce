"""The four rules that find the words in the text of a file. docs/library.md has the same four."""

from wordle_kata.cli import arrays, syntax, tables


def entries_in(text: str, length: int, remarks: list[str]) -> list[str]:
    """Return what the text lists as words, or raise a ValueError if that is unclear."""
    text = syntax.without_comments(text)

    # 1. A header names the words.
    if column := tables.column_that_a_header_names(text):
        return column

    # 2. An array of records.
    if arrays.has_records_first(text):
        return arrays.words_of_the_records(text, length)

    # 3. An array of strings.
    if strings := arrays.strings_of_the_array(text, length):
        return strings

    # 4. A plain list or a table.
    return tables.plain_list_or_table(text, remarks)
