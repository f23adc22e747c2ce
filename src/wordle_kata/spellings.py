"""Find the words in a list, which may be untidy and may repeat a word."""

from collections.abc import Iterable

from wordle_kata.alphabets import uppercase
from wordle_kata.words import is_word, tidy

BYTE_ORDER_MARK = "\ufeff"  # the first line of an open file may start with it


def words_of_length(entries: Iterable[str], length: int) -> list[str]:
    """Return each word of that length once, as the list first spells it."""
    if isinstance(entries, str):
        raise TypeError("The words are one text; expected a list of words.")
    if not isinstance(length, int):
        raise TypeError(f"The length is of type {type(length).__name__}; expected a whole number.")

    first_spellings: dict[str, str] = {}
    for entry in entries:
        if not isinstance(entry, str):
            kind = type(entry).__name__
            raise TypeError(f"An entry of the list is of type {kind}; expected text.")
        spelling = entry.removeprefix(BYTE_ORDER_MARK)
        word = tidy(spelling)
        if len(word) == length and is_word(word):
            first_spellings.setdefault(uppercase(word), spelling.strip())

    # Sorted, so that a seed picks the same word in whatever order the entries came.
    return [first_spellings[key] for key in sorted(first_spellings)]
