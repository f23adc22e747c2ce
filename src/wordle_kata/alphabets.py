"""The details of letters beyond A to Z: accents, and letters with an unusual uppercase."""

from unicodedata import normalize

# Changing their case twice does not bring them back: ß gives SS, and the final sigma ς gives Σ.
IRREGULAR_LETTERS = "ßẞς"
MOST_CHARACTERS_IN_A_LETTER = 4  # a letter, and accents that are typed separately


def with_accents_joined(text: str) -> str:
    """Return the text with each accent joined to its letter, so that é is one character."""
    return normalize("NFC", text)


def is_letter(character: str) -> bool:
    """Return whether it is a letter with exactly one lowercase and one uppercase form."""
    other_case = character.swapcase()
    is_regular = other_case != character and other_case.swapcase() == character
    return character.isalpha() and (is_regular or character in IRREGULAR_LETTERS)


def uppercase(word: str) -> str:
    """Return the word in uppercase, with the same number of letters."""
    return word.replace("ß", "ẞ").upper()
