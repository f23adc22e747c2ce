"""Steps for pick_word. Picks are seeded, so a scenario gives the same verdict on every run."""

from collections import Counter
from random import Random

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from dojo.spec.phrases import VALUE, value, word_list

PICKS_PER_WORD = 25  # a fair picker then misses a given word about once in 10**11 runs


class Picker:
    def __init__(self):
        self.words = []
        self.wanted = {}
        self.handed_over = lambda words: words

    def pick(self, **rng):
        return wordle_kata.pick_word(self.handed_over(self.words), **self.wanted, **rng)

    def picks(self, count):
        rng = Random(1)
        return [self.pick(rng=rng) for _ in range(count)]


@pytest.fixture
def picker():
    return Picker()


@given(parsers.re(r'the words "(?P<words>.*)"'), converters={"words": word_list})
def the_words(picker, words):
    picker.words = words


@given(parsers.re(rf"the list also holds (?P<entry>{VALUE})"), converters={"entry": value})
def also_holds(picker, entry):
    picker.words.append(entry)


@given(parsers.re(rf"(?P<thing>{VALUE}) in place of a list"), converters={"thing": value})
def in_place_of_a_list(picker, thing):
    picker.words = thing


@given("the list can be read only once, like an open file")
def read_only_once(picker):
    picker.handed_over = iter


@given("the list is turned back to front between picks")
def turned_round(picker):
    picker.handed_over = lambda words: words.reverse() or words


@when(
    parsers.re(
        r'I pick a word(?: of (?P<length>\d+|".*") letters?)?'
        r"(?:, with repeats (?P<repeats>allowed|forbidden))?"
    )
)
def pick(picker, attempt, length, repeats):
    if length:
        picker.wanted["length"] = int(length) if length.isdigit() else value(length)
    if repeats:
        picker.wanted["allow_repeats"] = repeats == "allowed"
    attempt.inputs = {"words": repr(picker.words)}
    attempt.make(lambda: picker.pick(rng=Random(1)))


@then(parsers.re(r'the word is (?:any of )?"(?P<words>.*)"'), converters={"words": word_list})
def word_is_any_of(picker, attempt, words):
    picks = [attempt.answer(), *picker.picks(PICKS_PER_WORD * len(words))]
    expect_exactly(words, picks, attempt)


@then(
    parsers.re(r'with no seed, the word is any of "(?P<words>.*)"'), converters={"words": word_list}
)
def unseeded_word_is_any_of(picker, attempt, words):
    attempt.answer()
    expect_exactly(words, [picker.pick() for _ in range(PICKS_PER_WORD * len(words))], attempt)


@then(parsers.re(r'"(?P<words>.*)" come up about equally often'), converters={"words": word_list})
def come_up_equally(picker, attempt, words):
    counts = Counter([attempt.answer(), *picker.picks(400 * len(words))])
    if not all(320 <= counts[word] <= 480 for word in words):
        raise attempt.mismatch("each about 400 times", str(dict(counts)))


@then("the same seed gives the same word every time")
def same_seed_same_word(picker, attempt):
    expect_exactly([attempt.answer()], [picker.pick(rng=Random(1)) for _ in range(40)], attempt)


@then(parsers.re(r'the list is still "(?P<words>.*)"'), converters={"words": word_list})
def list_is_still(picker, attempt, words):
    attempt.answer()
    if picker.words != words:
        raise attempt.mismatch(repr(words), repr(picker.words))


def expect_exactly(words, picks, attempt):
    expected, got = (", ".join(sorted(set(map(repr, some)))) for some in (words, picks))
    if got != expected:
        raise attempt.mismatch(expected, f"{got} in {len(picks)} picks")
