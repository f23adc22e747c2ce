"""Steps for pick_word. Every pick has a seed, so an example has the same verdict on every run."""

import random
from collections import Counter
from random import Random

import pytest
from pytest_bdd import given, parsers, then, when

import wordle_kata
from tests.steps.invisible import as_typed
from tests.steps.refusals import result_or_refusal

PICKS_PER_WORD = 25  # a fair picker then misses a word about once in 10**11 runs


def word_list(text):
    return [as_typed(word.strip()) for word in text.split(",")] if text else []


def one_pick(words, **options):
    """A picker may change the list that it gets, so each call gets a new copy."""
    return wordle_kata.pick_word(list(words), **options)


def repeated_picks(count, words, **options):
    rng = Random(1)
    return [one_pick(words, **options, rng=rng) for _ in range(count)]


@pytest.fixture(autouse=True)
def seeded_random(monkeypatch):
    """A picker that ignores rng must not pass by luck on one run, and fail on the next."""

    def always_with_a_seed(new_rng, x=None):
        new_rng.seed(random.random() if x is None else x)

    random.seed(0)
    monkeypatch.setattr(Random, "__init__", always_with_a_seed)  # for a picker's own Random()


@pytest.fixture
def options():
    """What the When step asked of pick_word, so that a Then step can pick again."""
    return {}


@given(parsers.re('the words "(?P<text>[^"]*)"'), target_fixture="words")
def the_words(text):
    return word_list(text)


@when(
    parsers.re(
        r"I pick a word( of (?P<length>\d+) letters?)?"
        r"(, with repeats (?P<repeats>allowed|forbidden))?"
    ),
    target_fixture="result",
)
def pick(words, options, length, repeats):
    if length:
        options["length"] = int(length)
    if repeats:
        options["allow_repeats"] = repeats == "allowed"
    return result_or_refusal(one_pick, words, **options)


@when(parsers.parse("I pick a word {count:d} times"), target_fixture="picks")
def pick_often(words, count):
    return repeated_picks(count, words)


@when(parsers.parse("I pick a word {count:d} times with one seed"), target_fixture="picks")
def pick_with_one_seed(words, count):
    return [one_pick(words, rng=Random(1)) for _ in range(count)]


@then(parsers.re('the word is (any of )?"(?P<text>[^"]*)"'))
def word_is_any_of(words, options, result, text):
    """One pick cannot show that every word can come up, so this step picks many more."""
    expected = word_list(text)
    assert result in expected
    picks = repeated_picks(PICKS_PER_WORD * len(expected), words, **options)
    assert set(picks) == set(expected), "Each of these words must come up, and no other."


@then(parsers.re('"(?P<text>[^"]*)" come up about equally often'))
def come_up_equally(picks, text):
    expected = word_list(text)
    counts = Counter(picks)
    fair_count = len(picks) // len(expected)
    for word in expected:
        assert counts[word] == pytest.approx(fair_count, rel=0.2), f"The picks were {counts}."


@then("it is the same word every time")
def same_word_every_time(picks):
    assert set(picks) == {picks[0]}
