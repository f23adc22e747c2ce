from functools import partial
from itertools import permutations
from random import Random

from wordle_kata import pick_word


def test_rng_or_chance_decides() -> None:
    words = ["crane", "plant", "house", "brick", "mouse"]
    for repeats in True, False:
        pick = partial(pick_word, length=5, allow_repeats=repeats)
        with_one_seed = {pick(list(words), rng=Random(1)) for _ in range(30)}
        assert len(with_one_seed) == 1, "The same seed must give the same word."
        without_rng = {pick(list(words)) for _ in range(30)}
        assert len(without_rng) > 1, "Without rng, the word must vary."

        # Lists that differ only in their endings stand in for several runs of the program.
        endings = map("".join, permutations("aeiou", 4))
        lists = [[first + ending for first in "bcd"] for ending in endings]
        first_letters = {pick(similar, rng=Random(1))[0] for similar in lists}
        assert len(first_letters) == 1, "The order of a set changes on each run. Sort the words."
