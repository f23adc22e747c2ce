"""What only a programmer would ask of pick_word: types, iterators, seeds and limits."""

from random import Random

import pytest

from wordle_kata import NoMatchingWordError, pick_word


def test_the_list_is_left_as_it_was():
    words = ["speed", "cat", "crane", "Crane", "abide"]
    pick_word(words, allow_repeats=False)
    assert words == ["speed", "cat", "crane", "Crane", "abide"]


def test_the_words_may_be_an_iterator():
    assert pick_word(iter(["crane", "level"]), allow_repeats=False) == "crane"


def test_an_open_file_may_start_with_a_byte_order_mark():
    assert pick_word(["\N{BYTE ORDER MARK} crane\r\n"]) == "crane"


def test_the_order_of_the_list_does_not_change_a_seeded_pick():
    words = ["crane", "level", "speed", "abide"]
    assert pick_word(words, rng=Random(1)) == "crane"
    assert pick_word(reversed(words), rng=Random(1)) == "crane"


def test_without_a_seed_every_word_can_come_up():
    picks = {pick_word(["crane", "level"]) for _ in range(60)}
    assert picks == {"crane", "level"}


@pytest.mark.parametrize(
    ("words", "length"),
    [([], 5), (["cat", "", "123"], 0), (["a" * 101], 101), (["さくらもち", "BİLGİ", "*****"], 5)],
    ids=["no list", "no letters", "over the limit", "no usable letters"],
)
def test_an_entry_that_is_no_word_never_fits(words, length):
    with pytest.raises(NoMatchingWordError, match=rf"^The list has no word of length {length}\.$"):
        pick_word(words, length)


@pytest.mark.parametrize(
    ("words", "length", "message"),
    [
        (["crane", 12345], 5, "An entry of the list is of type int; expected text."),
        ("crane", 1, "The words are one text; expected a list of words."),
        (["crane"], "5", "The length is of type str; expected a whole number."),
    ],
)
def test_a_wrong_type_is_a_type_error(words, length, message):
    with pytest.raises(TypeError) as refusal:
        pick_word(words, length)
    assert str(refusal.value) == message
