"""What a word is: 1 to 100 letters. Their case, and any space around them, do not matter."""

from wordle_kata.alphabets import (
    MOST_CHARACTERS_IN_A_LETTER,
    is_letter,
    uppercase,
    with_accents_joined,
)
from wordle_kata.errors import InvalidWordError

MAX_LETTERS = 100
# Longer text cannot be a word, so no more than this is read.
MAX_READ = MOST_CHARACTERS_IN_A_LETTER * (MAX_LETTERS + 1)


def uppercase_word(text: str, role: str, length: int | None = None) -> str:
    """Return the word in uppercase, or raise an error that names its role, such as "guess"."""
    if not isinstance(text, str):
        raise TypeError(f"The {role} is of type {type(text).__name__}; expected text.")
    if len(text) == length and text.isascii() and text.isalpha():
        return text.upper()  # the usual case, which needs none of the rules below
    word = tidy(text)
    if not is_word(word) or length not in (None, len(word)):
        raise InvalidWordError(f"The {role} {fault_of(word, length)}.")
    return uppercase(word)


def tidy(text: str) -> str:
    return with_accents_joined(text.strip()[:MAX_READ])


def is_word(text: str) -> bool:
    if len(text) > MAX_LETTERS:
        return False
    return text.isalpha() if text.isascii() else all(map(is_letter, text))


def fault_of(text: str, length: int | None = None) -> str:
    """Return what is wrong and what was expected, without the text, which may be huge."""
    for character in text:
        if not is_letter(character):
            return f"contains {character!r}; expected letters with one small and one capital form"
    found = len(text) if len(text) <= MAX_LETTERS else f"over {MAX_LETTERS}"
    return f"has length {found}; expected {length or f'1 to {MAX_LETTERS}'}"
