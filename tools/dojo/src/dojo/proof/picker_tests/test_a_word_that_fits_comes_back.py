from contextlib import suppress
from random import Random

from wordle_kata import pick_word


def test_a_word_that_fits_comes_back() -> None:
    words = ["a", "at", "cat", "bird", "crane", "planet", "plastic"]
    repeating = ["eel", "eye", "bee", "that", "level", "banana", "seventy"]
    rng = Random(1)
    for word in words * 20:
        assert pick_word(list(words), len(word), rng=rng) == word
        assert pick_word(repeating + words, len(word), allow_repeats=False, rng=rng) == word
        assert pick_word(["eel", word], len(word), allow_repeats=False) == word
    for word in repeating:
        assert pick_word([word], len(word), allow_repeats=True) == word
    for word in "Paris", "CRANE":
        with suppress(ValueError):  # a picker may decide that such a word does not fit
            assert pick_word([word], 5) == word
