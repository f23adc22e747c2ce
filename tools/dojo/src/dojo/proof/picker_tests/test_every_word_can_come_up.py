from itertools import permutations
from random import Random

from wordle_kata import pick_word


def test_every_word_can_come_up() -> None:
    for letters, repeats in ("crane", True), ("bird", False):
        words = ["".join(order) for order in permutations(letters)]
        never_picked = set(words)
        for seed in range(4000):
            if never_picked:
                word = pick_word(list(words), len(letters), allow_repeats=repeats, rng=Random(seed))
                never_picked.discard(word)
        assert never_picked == set()
