"""Pick a hidden word from a list."""

import random
from collections.abc import Iterable

from wordle_kata.errors import NoMatchingWordError
from wordle_kata.spellings import first_spellings


def pick_word(
    words: Iterable[str],
    length: int = 5,
    *,
    allow_repeats: bool = True,
    rng: random.Random | None = None,
) -> str:
    """Return a random word of that length, as the list spells it, or raise a ValueError."""
    spelling_by_word = first_spellings(words, length)
    if not spelling_by_word:
        raise NoMatchingWordError(f"The list has no word of length {length}.")

    candidates = [word for word in spelling_by_word if allow_repeats or len(set(word)) == length]
    if not candidates:
        raise NoMatchingWordError(f"Every word of length {length} in the list repeats a letter.")

    # Sorted, so that a seed gives the same word in whatever order the words came.
    return spelling_by_word[(rng or random).choice(sorted(candidates))]
