"""What the proof of docs/testing.md takes for granted, and what it leaves out."""

from collections import Counter
from itertools import permutations
from random import Random
from unicodedata import category

import pytest

from tests.steps.refusals import result_or_refusal
from wordle_kata import InvalidWordError, NoMatchingWordError, Wordle, pick_word, score
from wordle_kata.alphabets import LETTERS

ROUNDS = 200  # each test has a seed, so it tries the same cases on every run
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÉÑẞΔΛΣΩБЖЯ"


def two_words(rng, length=5):
    """Return two words from so few letters that they nearly always have repeats."""
    letters = rng.sample(CAPITALS, rng.randint(2, 4))
    guess = "".join(rng.choices(letters, k=length))
    hidden = "".join(rng.choices(letters, k=length))
    return guess, hidden


def renaming(rng):
    """Return a table for str.translate, which gives each letter another name in both cases."""
    table = {}
    new_capitals = rng.sample(CAPITALS, len(CAPITALS))
    for old, new in zip(CAPITALS, new_capitals):
        table[old] = new
        table[old.lower()] = new.lower()
    return str.maketrans(table)


def test_renaming_the_letters_renames_the_result():
    rng = Random(1)
    for _ in range(ROUNDS):
        guess, hidden = two_words(rng)
        table = renaming(rng)
        result = Wordle(hidden).check(guess)
        renamed_game = Wordle(hidden.translate(table))
        assert renamed_game.check(guess.translate(table)) == result.translate(table)


def in_mixed_case(word, rng):
    return "".join(rng.choice([letter, letter.lower()]) for letter in word)


def test_case_never_matters():
    rng = Random(2)
    for _ in range(ROUNDS):
        guess, hidden = two_words(rng)
        mixed_guess = in_mixed_case(guess, rng)
        mixed_hidden = in_mixed_case(hidden, rng)
        assert Wordle(mixed_hidden).check(mixed_guess) == Wordle(hidden).check(guess)
        assert score(guess=mixed_guess, hidden=mixed_hidden) == score(guess=guess, hidden=hidden)


def results_by_counting(guess, hidden):
    """Return the results by counting letters, which is not how the scorer works."""
    available = Counter(hidden)
    available.subtract(letter for place, letter in enumerate(guess) if letter == hidden[place])
    guessed = Counter()
    results = []
    for letter, hidden_letter in zip(guess, hidden):
        if letter == hidden_letter:
            results.append("correct")
        else:
            guessed[letter] += 1
            results.append("misplaced" if guessed[letter] <= available[letter] else "incorrect")
    return results


def test_the_rule_holds_at_every_length_and_in_other_alphabets():
    rng = Random(3)
    for length in range(1, 101):
        guess, hidden = two_words(rng, length)
        results = results_by_counting(guess, hidden)
        assert score(guess=guess, hidden=hidden) == list(zip(guess, results))


def any_texts(rng):
    """Yield any characters, five letters and accents, and words of many scripts."""
    letters_and_accents = [chr(code) for code in range(0x3100) if category(chr(code))[0] in "LM"]
    letters = sorted(LETTERS)
    for _ in range(ROUNDS):
        code_points = rng.choices(range(0x110000), k=rng.randint(0, 12))
        yield "".join(map(chr, code_points))
        yield "".join(rng.choices(letters_and_accents, k=5))
        yield "".join(rng.choices(letters, k=5))


def test_any_text_gives_five_marks_or_a_short_refusal():
    game = Wordle("ALTEN")
    results = [result_or_refusal(game.check, text) for text in any_texts(Random(4))]
    refusals = [str(result) for result in results if isinstance(result, InvalidWordError)]
    marks = [result for result in results if not isinstance(result, InvalidWordError)]
    assert len(marks) >= ROUNDS
    assert set(map(len, marks)) == {5}
    assert len(refusals) >= ROUNDS
    for message in refusals:
        assert message.startswith("The guess ")
        assert "; expected " in message
        assert len(message) < 100


def test_every_letter_looks_different_when_correct_and_when_misplaced():
    """For the letter A, the hidden word AQAQQ and the guess AAQAQ give Aaq.Q."""
    assert len(LETTERS) > 2500
    for letter in LETTERS - {"Q", "q"}:
        game = Wordle(f"{letter}Q{letter}QQ")
        correct, misplaced, *others = game.check(f"{letter}{letter}Q{letter}Q")
        assert others == ["q", ".", "Q"]
        assert misplaced != correct
        assert misplaced == correct.lower()
        assert game.check(f"{misplaced}Q{correct}QQ") == f"{correct}Q{correct}QQ"


def fitting_spellings(entries, length, allow_repeats):
    """Return the first spelling of each word that fits. The entries have only A to Z."""
    first_spellings = {}
    for entry in entries:
        spelling = entry.strip()
        word = spelling.upper()
        has_a_repeat = len(set(word)) < len(word)
        if word.isalpha() and len(word) == length and (allow_repeats or not has_a_repeat):
            first_spellings.setdefault(word, spelling)
    return list(first_spellings.values())


def untidy_list(rng):
    count = rng.randint(0, 12)
    return ["".join(rng.choices("abAB' ", k=rng.randint(0, 4))) for _ in range(count)]


@pytest.mark.parametrize("allow_repeats", [True, False])
def test_the_picker_returns_a_first_spelling_that_fits_or_refuses(allow_repeats):
    rng = Random(5)
    for _ in range(ROUNDS):
        entries = untidy_list(rng)
        unchanged = list(entries)
        length = rng.randint(1, 3)
        result = result_or_refusal(pick_word, entries, length, allow_repeats=allow_repeats, rng=rng)
        if fitting := fitting_spellings(entries, length, allow_repeats):
            assert result in fitting
        else:
            assert isinstance(result, NoMatchingWordError)
            assert f"length {length}" in str(result)
        assert entries == unchanged


def test_the_order_of_the_words_does_not_change_a_seeded_pick():
    words = ["crane", "level", "speed", "abide"]
    for seed, reordered in enumerate(permutations(words)):
        assert pick_word(reordered, rng=Random(seed)) == pick_word(words, rng=Random(seed))
