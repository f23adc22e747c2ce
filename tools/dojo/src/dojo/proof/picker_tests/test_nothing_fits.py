from contextlib import suppress

from wordle_kata import pick_word


def test_nothing_fits() -> None:
    picks = []
    for words in [], ["bird"], ["planet"]:
        with suppress(ValueError):
            picks.append(pick_word(words, 5))
    for word in "eel", "bee", "eye", "that", "rather", "seventy":
        with suppress(ValueError):
            picks.append(pick_word([word], len(word), allow_repeats=False))
    assert picks == []
