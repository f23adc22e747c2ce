"""Mistakes of the kinds that mutmut does not make, wrapped around the public functions."""

import re

import pytest

WRAPPER = """
import random as _random, unicodedata as _unicode
_check, _score, _pick = Wordle.check, score, pick_word
"""


def check(body):
    return f"Wordle.check = lambda game, guess: {body}"


def score(body):
    return f"score = lambda *, guess, hidden: {body}"


def pick(words="words", rng="rng", then=""):
    call = f"_pick({words}, length, allow_repeats=allow_repeats, rng={rng}){then}"
    return f"pick_word = lambda words, length=5, *, allow_repeats=True, rng=None: {call}"


SCORED = "_score(guess=guess, hidden=hidden)"
FOR_THE_FEATURES = {
    "the first result is kept": check("vars(game).setdefault('kept', _check(game, guess))"),
    "a long guess is cut": check("_check(game, guess.strip()[:5])"),
    "digits pass": check("_check(game, guess.replace('3', 'e'))"),
    "inner space is dropped": check("_check(game, guess.replace(' ', ''))"),
    "accents are dropped": check("_check(game, guess.replace('\\u0301', ''))"),
    "sharp s is doubled": check(
        "_check(game, guess.replace('ß', 'ss') if guess == 'maße' else guess)"
    ),
    "a dotless i is an i": check("_check(game, guess.replace('ı', 'i'))"),
    "only five are scored": score(f"{SCORED}[:5]"),
    "letters come back lowercase": score(
        f"[e._replace(letter=e.letter.lower()) for e in {SCORED}]"
    ),
    "a third copy is never found": score(
        f"[e._replace(result='incorrect') if guess[:n].count(e.letter) > 1 else e"
        f" for n, e in enumerate({SCORED})]"
    ),
    "the last spelling wins": pick("list(words)[::-1]"),
    "the spelling is lost": pick(then=".lower()"),
    "the last word never comes": pick("[w for w in words if w != 'speed']"),
    "one word is favoured": pick(
        "words if (rng or _random).random() < .5 else words[:1] * (len(words) == 6) or words"
    ),
    "the seed is ignored": pick(rng="None"),
    "there is always a seed": pick(rng="_random.Random(0)"),
}
FOR_THE_UNIT_TESTS = {
    "the limit is too low": "words.MAX_LETTERS = 99",
    "the limit is too high": "words.MAX_LETTERS = 101",
    "the limit counts keystrokes": "words.PART_TO_READ = slice(101)",
    "ligatures are taken apart": score(
        "_score(guess=_unicode.normalize('NFKC', guess), hidden=hidden)"
    ),
    "the list is changed": pick("getattr(words, 'append', bool)('') or words"),
    "the list is read twice": pick("(any(words), words)[1]"),
    "no seed is a fixed seed": pick(rng="rng or _random.Random(0)"),
}


@pytest.mark.parametrize("mistake", FOR_THE_FEATURES.values(), ids=FOR_THE_FEATURES)
def test_the_features_notice_with_a_wrong_result_and_not_a_crash(project, mistake):
    project.append("src/wordle_kata/__init__.py", WRAPPER + mistake)
    project.replace("pyproject.toml", 'testpaths = ["tests"]', 'testpaths = ["tests/steps"]')
    outcomes = project.run_files().outcomes.values()
    assert "expected" in next(filter(None, outcomes)).rows


@pytest.mark.parametrize("mistake", FOR_THE_UNIT_TESTS.values(), ids=FOR_THE_UNIT_TESTS)
def test_the_unit_tests_notice_what_the_features_do_not(project, mistake):
    project.append("src/wordle_kata/__init__.py", WRAPPER + mistake)
    said = project.pytest("tests/steps", "tests/unit", "--tb=line").stdout
    assert set(re.findall(r"FAILED tests/(\w+)", said)) == {"unit"}
    assert set(re.findall(r"(?m)^E +(\w+)", said.replace("wordle_kata.errors.", ""))) <= {
        *["AssertionError", "assert", "Failed", "InvalidWordError", "NoMatchingWordError"]
    }
