from wordle_kata import pick_word


def test_without_rng_the_words_vary() -> None:
    words = ["crane", "plant", "house", "brick", "mouse"]
    for repeats in True, False:
        picks = {pick_word(list(words), 5, allow_repeats=repeats) for _ in range(30)}
        assert len(picks) > 1
