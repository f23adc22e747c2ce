from random import Random

from wordle_kata import pick_word


def test_the_same_rng_gives_the_same_word() -> None:
    words = ["crane", "plant", "house", "brick", "mouse"]
    for repeats in True, False:
        picks = set()
        for _ in range(30):
            picks.add(pick_word(list(words), 5, allow_repeats=repeats, rng=Random(1)))
        assert len(picks) == 1
