"""Pick a hidden word from a list."""

import random
from collections.abc import Iterable

from wordle_kata.alphabets import uppercase
from wordle_kata.errors import NoMatchingWordError
from wordle_kata.spellings import words_of_length
from wordle_kata.words import tidy


def pick_word(
    words: Iterable[str],
    length: int = 5,
    *,
    allow_repeats: bool = True,
    rng: random.Random | None = None,
) -> str:
    """Return a random word of that length, as the list spells it."""
    candidates = words_of_length(words, length)
    if not candidates:
        raise NoMatchingWordError(f"The list has no word of length {length}.")

    if not allow_repeats:
        candidates = [word for word in candidates if not repeats_a_letter(word)]
    if not candidates:
        raise NoMatchingWordError(f"Every word of length {length} in the list repeats a letter.")

    if rng is None:
        return random.choice(candidates)
    return rng.choice(candidates)


def repeats_a_letter(word: str) -> bool:
    letters = uppercase(tidy(word))  # A and a are one letter, and so are the two ways to type é
    return len(set(letters)) < len(letters)
