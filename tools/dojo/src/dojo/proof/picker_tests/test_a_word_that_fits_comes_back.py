from contextlib import suppress

from wordle_kata import pick_word


def test_a_word_that_fits_comes_back() -> None:
    words = ["a", "at", "cat", "bird", "crane", "planet", "plastic"]
    repeating = ["eel", "eye", "bee", "that", "level", "banana", "seventy"]
    for word in words * 20:
        assert pick_word(list(words), len(word)) == word
        both = repeating + words
        assert pick_word(both, len(word), allow_repeats=False) == word
    for word in repeating:
        assert pick_word([word], len(word), allow_repeats=True) == word
    for word in "Paris", "CRANE":
        with suppress(ValueError):  # a picker may decide that such a word does not fit
            assert pick_word([word], 5) == word
