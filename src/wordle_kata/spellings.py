"""Find the words in a list, which may be untidy and may repeat a word."""

from collections.abc import Iterable

from wordle_kata.alphabets import uppercase
from wordle_kata.words import is_word, tidy

BYTE_ORDER_MARK = "\ufeff"  # the first line of an open file may start with it


def first_spellings(entries: Iterable[str], length: int) -> dict[str, str]:
    """Return a mapping from each uppercase word of that length to its first spelling."""
    if isinstance(entries, str):
        raise TypeError("The words are one text; expected a list of words.")
    if not isinstance(length, int):
        raise TypeError(f"The length is of type {type(length).__name__}; expected a whole number.")
    spelling_by_word: dict[str, str] = {}
    for entry in entries:
        if not isinstance(entry, str):
            kind = type(entry).__name__
            raise TypeError(f"An entry of the list is of type {kind}; expected text.")
        word = spelling = entry.strip()
        if not word.isascii():  # most entries are ASCII, and need no more tidying
            spelling = spelling.removeprefix(BYTE_ORDER_MARK).strip()
            word = tidy(spelling)
        if len(word) == length and is_word(word):
            spelling_by_word.setdefault(uppercase(word), spelling)
    return spelling_by_word
