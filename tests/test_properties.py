"""What the proof rests on, and what it leaves out."""

from random import Random
from unicodedata import category

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_kata import InvalidWordError, NoMatchingWordError, Wordle, pick_word, score

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)

UPPERCASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÉÑẞΔΛΣΩБЖЯ"


LETTERS_AND_ACCENTS = [code for code in range(0x3100) if category(chr(code))[0] in "LM"]


def texts(code_points, shortest, longest):
    """Not st.text, whose first use spends seconds on tables of all Unicode."""
    return st.lists(code_points.map(chr), min_size=shortest, max_size=longest).map("".join)


@st.composite
def pairs(draw, shortest=5, longest=5):
    """Two words of one length, from so few letters that repeats are the rule."""
    letters = draw(st.lists(st.sampled_from(UPPERCASE), min_size=2, max_size=4, unique=True))
    length, rng = draw(st.integers(shortest, longest)), Random(draw(st.integers()))
    return ["".join(rng.choices(letters, k=length)) for _ in ("guess", "hidden")]


@seeded
@given(pairs(), st.integers())
def test_renaming_the_letters_renames_the_result(pair, seed):
    renamed = "".join(Random(seed).sample(UPPERCASE, len(UPPERCASE)))
    rename = str.maketrans(
        UPPERCASE + UPPERCASE.lower(), renamed + "".join(map(str.lower, renamed))
    )
    guess, hidden = pair
    result = Wordle(hidden).check(guess)
    assert Wordle(hidden.translate(rename)).check(guess.translate(rename)) == result.translate(
        rename
    )


@seeded
@given(pairs(), st.integers())
def test_case_never_matters(pair, seed):
    rng = Random(seed)
    guess, hidden = ("".join(rng.choice([c, c.lower()]) for c in word) for word in pair)
    assert Wordle(hidden).check(guess) == Wordle(pair[1]).check(pair[0])
    assert score(guess=guess, hidden=hidden) == score(guess=pair[0], hidden=pair[1])


def result_by_counting(place, guess, hidden):
    """Return the result at one place by counting letters, which is not how the scorer works."""
    letter = guess[place]
    if letter == hidden[place]:
        return "correct"
    differing = [other for other in range(len(guess)) if guess[other] != hidden[other]]
    guessed_so_far = sum(guess[other] == letter for other in differing if other <= place)
    available = sum(hidden[other] == letter for other in differing)
    return "misplaced" if guessed_so_far <= available else "incorrect"


@seeded
@given(pairs(1, 100))
def test_the_rule_holds_at_other_lengths_and_in_other_alphabets(pair):
    guess, hidden = pair
    results = [result_by_counting(place, guess, hidden) for place in range(len(guess))]
    assert score(guess=guess, hidden=hidden) == list(zip(guess, results))


@seeded
@given(texts(st.integers(0, 0x10FFFF), 0, 12) | texts(st.sampled_from(LETTERS_AND_ACCENTS), 5, 5))
def test_any_text_gives_a_result_or_a_clear_refusal(text):
    try:
        said = Wordle("ALTEN").check(text)
    except InvalidWordError as refusal:
        said = str(refusal)
    is_refusal = said.startswith("The guess ") and "; expected " in said and len(said) < 100
    assert is_refusal or len(said) == 5


def test_every_letter_that_is_accepted_can_show_all_three_results():
    cased = [c for c in map(chr, range(0x1F000)) if c.swapcase() != c and c not in "Qq"]
    accepted = 0
    for letter in cased:
        try:
            wordle = Wordle(f"{letter}Q{letter}QQ")
        except InvalidWordError:
            continue
        upper, lower, *rest = wordle.check(f"{letter}{letter}Q{letter}Q")
        assert rest == ["q", ".", "Q"]
        assert upper.lower() == lower != upper
        assert wordle.check(f"{lower}Q{upper}QQ") == f"{upper}Q{upper}QQ"
        accepted += 1
    assert accepted > 2500


@seeded
@given(
    st.lists(texts(st.sampled_from(b"abAB' "), 0, 4), max_size=12), st.integers(1, 3), st.booleans()
)
def test_the_picker_returns_a_first_spelling_that_fits_or_there_is_none(words, length, repeats):
    first = {word.strip().upper(): word.strip() for word in reversed(words)}
    fitting = [
        spelling
        for word, spelling in first.items()
        if word.isalpha() and len(word) == length and (repeats or len(set(word)) == length)
    ]
    handed_over = list(words)
    if fitting:
        assert pick_word(handed_over, length, allow_repeats=repeats, rng=Random(1)) in fitting
    else:
        with pytest.raises(NoMatchingWordError, match=f"length {length}"):
            pick_word(handed_over, length, allow_repeats=repeats)
    assert handed_over == words


@seeded
@given(st.permutations(["crane", "level", "speed", "abide"]), st.integers())
def test_the_seed_and_the_words_alone_decide_the_pick(words, seed):
    assert pick_word(words, rng=Random(seed)) == pick_word(set(words), rng=Random(seed))
