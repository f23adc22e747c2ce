"""Rules 2 and 3: the words stand in an array, and the text around that array is code."""

import re
from collections.abc import Iterator

from wordle_kata.cli.syntax import OPENING, STRING, outside_strings, without_quotes
from wordle_kata.spellings import words_of_length

BETWEEN = r"[\s\d.,]*+"  # the ", 0.5, " of ["crane", 0.5, "plant"]
ARRAY = rf"(?P<array>{OPENING}(?:{BETWEEN}{STRING})++{BETWEEN}[\]}})])"  # ["crane", "plant"]
ROW_OF_A_TABLE = r"(?m:^)(?:\w++[,;\t])++\[.*"  # crane,['heron'] has a cell, and no array
LIKE_AN_ARRAY = r"(?m)^[ \t]*+[\[{]|=\s*+[\[{(]"  # a bracket that opens a line, or follows =

BRACKET = r"(?P<opens>(?P<opens_records>\[(?=\s*+\{))|[\[{])|(?P<closes>[\]}])"
WORD_OF_A_RECORD = rf"""(?:"word"|'word'|\bword)\s*+:\s*+(?P<word>{STRING})"""  # "word": "crane"
# In JSON Lines, the records stand in no array, and an array inside a record holds something else.
RECORD_ON_EACH_LINE = r"(?m)^\{[^:\n]*+:.*+\n\{"


def has_records_first(text: str) -> bool:
    """Return whether the first array that is not empty starts with a record."""
    first = next(outside_strings(r"\[\s*+(?P<start>[^\]])", text), None)
    return first is not None and first["start"] == "{"


def words_of_the_records(text: str, length: int) -> list[str]:
    arrays = _arrays_of_records(text)
    if not all(arrays[0]):
        raise ValueError('A record has no string under the key "word". Write {"word": "crane"}.')
    return _the_one_with_words(arrays, length)


def strings_of_the_array(text: str, length: int) -> list[str]:
    if (arrays := _arrays_of_strings(text)) and not re.search(RECORD_ON_EACH_LINE, text):
        # Records further down count too, or an array of tags above them would pass for the words.
        return _the_one_with_words(arrays + _arrays_of_records(text), length)
    if re.search(LIKE_AN_ARRAY, text):
        raise ValueError('The file has brackets, but no array of words. Write ["crane", "plant"].')
    return []


def _arrays_of_strings(text: str) -> list[list[str]]:
    arrays = outside_strings(f"{ROW_OF_A_TABLE}|{ARRAY}", text)
    return [re.findall(STRING, found["array"]) for found in arrays]


def _arrays_of_records(text: str) -> list[list[str]]:
    tokens = outside_strings(f"{BRACKET}|{WORD_OF_A_RECORD}", text)
    return [_rest_of_the_records(tokens) for token in tokens if token["opens_records"]]


def _rest_of_the_records(tokens: Iterator[re.Match[str]]) -> list[str]:
    """Return the word of each record, in its quotes, or "" if the record has none."""
    words = []
    depth = 0  # it is 1 in a record, and more in a value that has brackets of its own
    for token in tokens:
        depth += bool(token["opens"]) - bool(token["closes"])
        if depth < 0:
            break
        if depth == 1 and token["opens"]:
            words.append("")
        if depth == 1 and token["word"]:
            words[-1] = token["word"]
    return words


def _the_one_with_words(arrays: list[list[str]], length: int) -> list[str]:
    """Return the entries of the array that has a word of that length, or else of the first."""
    lists = [list(map(without_quotes, strings)) for strings in arrays]
    fitting = [entries for entries in lists if words_of_length(entries, length)]
    if len(fitting) > 1:
        one, other = (words_of_length(entries, length)[0] for entries in fitting[:2])
        raise ValueError(
            f"Several arrays have a word of length {length}, such as {one!r} and {other!r}."
            " Put the words to pick from into one array, in a file of their own."
        )
    return (fitting or lists)[0]
