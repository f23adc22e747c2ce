"""Steps for pick_word. Many picks are seeded, so that they give the same verdict on every run."""

from collections import Counter
from random import Random

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from dojo.spec.phrases import word_list

PICKS_PER_WORD = 25  # a fair picker then misses a given word about once in 10**11 runs


class Picker:
    def __init__(self):
        self.words = []
        self.wanted = {}

    def pick(self, **rng):
        return wordle_kata.pick_word(self.words, **self.wanted, **rng)

    def picks(self, count):
        rng = Random(1)
        return [self.pick(rng=rng) for _ in range(count)]


@pytest.fixture
def picker():
    return Picker()


@given(parsers.re(r'the words "(?P<words>.*)"'), converters={"words": word_list})
def the_words(picker, attempt, words):
    picker.words = words
    attempt.inputs = {"words": repr(words)}


@when(
    parsers.re(
        r"I pick a word(?: of (?P<length>\d+) letters?)?"
        r"(?:, with repeats (?P<repeats>allowed|forbidden))?"
    )
)
def pick(picker, attempt, length, repeats):
    if length:
        picker.wanted["length"] = int(length)
    if repeats:
        picker.wanted["allow_repeats"] = repeats == "allowed"
    attempt.make(picker.pick)


@when(parsers.re(r"I pick a word (?P<count>\d+) times"), converters={"count": int})
def pick_often(picker, attempt, count):
    attempt.make(lambda: picker.picks(count))


@when(parsers.re(r"I pick a word (?P<count>\d+) times with one seed"), converters={"count": int})
def pick_with_one_seed(picker, attempt, count):
    attempt.make(lambda: [picker.pick(rng=Random(1)) for _ in range(count)])


@then(parsers.re(r'the word is (?:any of )?"(?P<words>.*)"'), converters={"words": word_list})
def word_is_any_of(picker, attempt, words):
    picks = [attempt.answer(), *picker.picks(PICKS_PER_WORD * len(words))]
    expect_exactly(words, picks, attempt)


@then(parsers.re(r'"(?P<words>.*)" come up about equally often'), converters={"words": word_list})
def come_up_equally(attempt, words):
    counts = Counter(attempt.answer())
    share = counts.total() // len(words)
    if not all(0.8 * share <= counts[word] <= 1.2 * share for word in words):
        raise attempt.mismatch(f"each about {share} times", str(dict(counts)))


@then("it is the same word every time")
def same_word(attempt):
    expect_exactly(attempt.answer()[:1], attempt.answer(), attempt)


def expect_exactly(words, picks, attempt):
    expected, got = (", ".join(sorted(set(map(repr, some)))) for some in (words, picks))
    if got != expected:
        raise attempt.mismatch(expected, f"{got} in {len(picks)} picks")
