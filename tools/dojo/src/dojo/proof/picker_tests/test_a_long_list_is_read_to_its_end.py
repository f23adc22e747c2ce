from itertools import permutations
from random import Random

from wordle_kata import pick_word


def test_a_long_list_is_read_to_its_end() -> None:
    words = ["".join(letters) for letters in permutations("abcdefgh", 5)]
    first_letters_never_picked = set("abcdefgh")
    for seed in range(200):
        if first_letters_never_picked:
            word = pick_word(list(words), 5, rng=Random(seed))
            first_letters_never_picked.discard(word[0])
    assert first_letters_never_picked == set()
    assert pick_word([*words, "planet"], 6, rng=Random(1)) == "planet"
