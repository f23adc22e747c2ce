"""What a word is: 1 to 100 letters. Their case, and any space around them, do not matter."""

from unicodedata import normalize

from wordle_kata.alphabets import LETTERS, uppercase
from wordle_kata.errors import InvalidWordError

MAX_LETTERS = 100
MAX_CHARACTERS_IN_A_LETTER = 4  # its accents may be typed separately
# This much is enough to see that a huge text is too long, so such a text is refused at once.
PART_TO_READ = slice(MAX_CHARACTERS_IN_A_LETTER * (MAX_LETTERS + 1))


def uppercase_word(text: str, role: str, length: int | None = None) -> str:
    """Return the word in uppercase, or raise an error that names its role, such as "guess"."""
    if not isinstance(text, str):
        raise TypeError(f"The {role} is of type {type(text).__name__}; expected text.")
    word = tidy(text)
    if not is_word(word) or (length and len(word) != length):
        raise InvalidWordError(f"The {role} {fault_of(word, length)}.")
    return uppercase(word)


def tidy(text: str) -> str:
    """Remove the space around the text, cut a huge text, and join each accent to its letter."""
    return normalize("NFC", text.strip()[PART_TO_READ])


def is_word(text: str) -> bool:
    return 1 <= len(text) <= MAX_LETTERS and LETTERS.issuperset(text)


def fault_of(text: str, length: int | None = None) -> str:
    """Return what is wrong and what was expected, without the text, which may be huge."""
    for character in text:
        if character not in LETTERS:
            return f"contains {character!r}; expected letters with one small and one capital form"
    found = len(text) if len(text) <= MAX_LETTERS else f"over {MAX_LETTERS}"
    expected = length or f"1 to {MAX_LETTERS}"
    return f"has length {found}; expected {expected}"
