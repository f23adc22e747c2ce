"""What counts as a word, in any alphabet that has lowercase and uppercase letters."""

from collections.abc import Iterable
from unicodedata import normalize

from wordle_kata.errors import InvalidWordError

MAX_LETTERS = 100
# A letter with its accents is at most four characters, so text that is cut here is still too long.
MAX_READ = 4 * (MAX_LETTERS + 1)
# Changing their case twice does not bring them back: ß gives SS, and the final sigma ς gives Σ.
IRREGULAR_LETTERS = "ßẞς"
BYTE_ORDER_MARK = "\ufeff"


def uppercase_word(text: str, role: str, length: int | None = None) -> str:
    """Return the word in uppercase, or raise an error that names its role, such as "guess"."""
    if not isinstance(text, str):
        raise TypeError(f"The {role} is of type {type(text).__name__}; expected text.")
    if len(text) == length and text.isascii() and text.isalpha():
        return text.upper()  # the usual case, which needs none of the rules below
    word = tidy(text)
    if not is_word(word) or length not in (None, len(word)):
        raise InvalidWordError(f"The {role} {fault_of(word, length)}.")
    return _uppercase(word)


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
            spelling_by_word.setdefault(_uppercase(word), spelling)
    return spelling_by_word


def tidy(text: str) -> str:
    """Return the text without space around it, and with each accent joined to its letter."""
    return normalize("NFC", text.strip()[:MAX_READ])


def is_word(text: str) -> bool:
    """Return whether tidy text is 1 to 100 letters."""
    if len(text) > MAX_LETTERS:
        return False
    return text.isalpha() if text.isascii() else all(map(_is_letter, text))


def _is_letter(character: str) -> bool:
    """Return whether it is a letter with exactly one lowercase and one uppercase form."""
    other_case = character.swapcase()
    is_regular = other_case != character and other_case.swapcase() == character
    return character.isalpha() and (is_regular or character in IRREGULAR_LETTERS)


def _uppercase(word: str) -> str:
    return word.replace("ß", "ẞ").upper()


def fault_of(text: str, length: int | None = None) -> str:
    """Return what is wrong and what was expected, without the text, which may be huge."""
    for character in text:
        if not _is_letter(character):
            return f"contains {character!r}; expected letters with one small and one capital form"
    found = len(text) if len(text) <= MAX_LETTERS else f"over {MAX_LETTERS}"
    return f"has length {found}; expected {length or f'1 to {MAX_LETTERS}'}"


in_capitals = valid_capitals = uppercase_word  # its names in versions 1.0 and 1.1
