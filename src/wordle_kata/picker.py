"""Pick a hidden word from a list."""

import random
from collections.abc import Iterable

from wordle_kata.errors import NoMatchingWordError


def pick_word(
    words: Iterable[str],
    length: int = 5,
    *,
    allow_repeats: bool = True,
    rng: random.Random | None = None,
) -> str:
    """A random word of that length, as the list spells it. If none fits, it is a ValueError."""
    fitting = [w for w in words if len(w) == length and (allow_repeats or len(set(w)) == length)]
    if not fitting:
        raise NoMatchingWordError
    return (rng or random).choice(fitting)
