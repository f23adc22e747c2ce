"""What only a programmer would ask of check and score: types, limits and odd characters."""

import pytest

from wordle_kata import InvalidWordError, Result, Wordle, score
from wordle_kata.alphabets import has_its_own_small_letter

NO_LETTER = "expected letters with one small and one capital form"


@pytest.mark.parametrize(
    ("hidden", "guess"),
    [("a", "A"), ("a" * 100, "A" * 100), ("e\N{COMBINING ACUTE ACCENT}" * 100, "é" * 100)],
    ids=["one", "a hundred", "a hundred in two keystrokes each"],
)
def test_a_word_has_1_to_100_letters(hidden, guess):
    results = [letter.result for letter in score(guess=guess, hidden=hidden)]
    assert results == [Result.CORRECT] * len(guess)


REFUSED = {
    "empty": (" ", "", "The hidden word has length 0; expected 1 to 100."),
    "too long": ("a" * 101, "a" * 101, "The hidden word has length over 100; expected 1 to 100."),
    "huge": ("PLANET", "é" * 1_000_000, "The guess has length over 100; expected 6."),
    "at the limit": ("PLANET", "a" * 100, "The guess has length 100; expected 6."),
    "a symbol with case": ("ALTEN", "ⓐlert", f"The guess contains 'ⓐ'; {NO_LETTER}."),
    "a ligature": ("FINAL", "ﬁnal", f"The guess contains 'ﬁ'; {NO_LETTER}."),
}


@pytest.mark.parametrize(("hidden", "guess", "message"), REFUSED.values(), ids=REFUSED.keys())
def test_a_refusal_names_the_fault_and_never_repeats_the_word(hidden, guess, message):
    with pytest.raises(InvalidWordError) as refusal:
        score(guess=guess, hidden=hidden)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("hidden", "guess", "role"), [("ALTEN", 12345, "guess"), (12345, "alert", "hidden word")]
)
def test_a_word_that_is_no_string_is_a_type_error(hidden, guess, role):
    with pytest.raises(TypeError, match=rf"^The {role} is of type int; expected text\.$"):
        Wordle(hidden).check(guess)


def test_the_two_words_of_a_score_cannot_be_swapped_by_accident():
    with pytest.raises(TypeError, match="positional"):
        score("alert", "ALTEN")


def test_a_result_is_a_member_of_the_enum():
    assert score(guess="a", hidden="a")[0].result is Result.CORRECT


def test_a_latin_o_is_not_a_cyrillic_one():
    word = "\u0441\u043b\u043e\u0432\u043e"  # slovo
    with_a_latin_o = word.replace("\N{CYRILLIC SMALL LETTER O}", "o", 1)
    assert Wordle(word).check(with_a_latin_o)[2] == "."


@pytest.mark.parametrize("capital", "AÉЖΣ")
def test_a_capital_with_its_own_small_letter_counts(capital):
    assert has_its_own_small_letter(capital)


@pytest.mark.parametrize(
    "capital",
    ["İ", "\N{KELVIN SIGN}", "\N{DOUBLE-STRUCK CAPITAL C}", "\N{CIRCLED LATIN CAPITAL LETTER A}"],
)
def test_any_other_capital_does_not_count(capital):
    assert not has_its_own_small_letter(capital)
