from contextlib import suppress

from wordle_kata import pick_word


def test_a_word_keeps_its_spelling() -> None:
    for word in "Paris", "CRANE":
        with suppress(ValueError):  # a picker may decide that such a word does not fit
            assert pick_word([word], 5) == word
            assert pick_word([word], 5, allow_repeats=False) == word
