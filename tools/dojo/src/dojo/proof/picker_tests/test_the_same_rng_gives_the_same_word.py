from functools import partial
from random import Random

from wordle_kata import pick_word


def test_the_same_rng_gives_the_same_word() -> None:
    words = ["crane", "plant", "house", "brick", "mouse"]
    for repeats in True, False:
        pick = partial(pick_word, length=5, allow_repeats=repeats)
        picks = {pick(list(words), rng=Random(1)) for _ in range(30)}
        assert len(picks) == 1
