"""The same files give the same light, whatever a picker does with chance and with its list."""

import re
import shutil

import pytest
from workspace import PICKER, PICKING

from dojo.proof.provers import prove

START = """\
import random

def pick_word(words, length=5, *, allow_repeats=True, rng=None):
    def fits(word):
        return len(word) == length and (allow_repeats or len(set(word)) == length)
"""
TWENTY_TIMES = """\
import pytest

@pytest.fixture(autouse=True, params=range(20))
def again(): ...
"""
# Each picker, and how many of the four given examples it passes.
PICKERS = {
    "removes words while it loops over them": (
        """
    for word in words:
        if not fits(word):
            words.remove(word)
    return random.choice(words)
""",
        1,
    ),
    "takes its word out of the list, which it may": (
        """
    fitting = list(filter(fits, words))
    if not fitting:
        raise ValueError
    return words.pop(words.index((rng or random).choice(fitting)))
""",
        4,
    ),
    "ignores rng, and looks at one word": (
        """
    word = random.choice(words)
    if len(word) != length:
        raise ValueError
    return word
""",
        1,
    ),
    "makes its own rng, and looks at one word": (
        """
    word = (rng or random.Random()).choice(words)
    if len(word) != length:
        raise ValueError
    return word
""",
        1,
    ),
    "makes its own rng, and gives up after a few tries": (
        """
    for _ in range(5):
        if fits(word := random.Random().choice(words)):
            return word
    raise ValueError
""",
        2,
    ),
}


@pytest.mark.parametrize(("body", "passing"), PICKERS.values(), ids=PICKERS)
def test_under_plain_pytest_each_example_has_one_verdict_in_twenty_runs(starter, body, passing):
    feature = starter.read(PICKING)
    shutil.rmtree(starter.root / "features")
    starter.write(PICKING, feature)
    starter.write(PICKER, START + body)
    starter.write("tests/conftest.py", TWENTY_TIMES)
    said = starter.pytest("-v", "--tb=no").stdout
    verdicts = re.findall(r"::(\w+)\[\d+\] (PASSED|FAILED)", said)
    assert (len(verdicts), len(set(verdicts))) == (80, 4)
    assert [verdict for _, verdict in set(verdicts)].count("PASSED") == passing


def proof_of(starter, body):
    starter.write(PICKER, START + body)
    [proof] = prove(["pick_word"], seconds=10)
    return proof


def test_the_proof_leaves_nothing_to_an_rng_that_the_picker_makes_itself(starter):
    """Without a seed, this picker would now and then give up although a word fits."""
    body = """
    if rng is None and len(words) > 2 and not all(map(fits, words)):
        raise RuntimeError("The verdict would depend on chance.")
    rng = rng or random.Random()
    for _ in range(100_000 * bool(words)):
        if fits(word := rng.choice(words)):
            return word
    raise ValueError
"""
    proof = proof_of(starter, body)
    assert proof.summary == "pick_word passes all 5 checks"


def test_a_picker_that_gives_up_after_a_hundred_tries_fails_the_proof(starter):
    body = """
    for _ in range(100 * bool(words)):
        if fits(word := (rng or random).choice(words)):
            return word
    raise ValueError
"""
    proof = proof_of(starter, body)
    assert proof.summary == "pick_word ignores a part of a long list"


def test_no_test_of_the_proof_sees_what_an_earlier_one_left_behind(starter):
    """A team pastes one test, which must then fail by itself."""
    body = """
    lengths.add(length)
    fitting = list(filter(fits, words))
    if not fitting or (len(words) > 100 and 1 in lengths):
        raise ValueError
    return (rng or random).choice(fitting)

lengths = set()
"""
    proof = proof_of(starter, body)
    assert proof.summary == "pick_word passes all 5 checks"


def test_the_proof_says_which_rule_about_rng_is_broken(starter):
    body = """
    if not (fitting := list(filter(fits, words))):
        raise ValueError
    return random.choice(fitting)
"""
    proof = proof_of(starter, body)
    assert str(proof.failure) == "The same seed must give the same word."


def test_a_list_needs_no_space_after_its_commas(solved):
    steps = 'Given the words "level,planet"\nWhen I pick a word\nThen the word is "level"'
    solved.write("features/ours.feature", f"Feature: Ours\nScenario: One\n{steps}")
    assert solved.run_files().passed == 25


def test_a_refusal_of_proven_code_puts_the_example_in_doubt(solved, dojo):
    steps = 'Given the words "cat dog"\nWhen I pick a word of 3 letters\nThen the word is "cat"'
    solved.write("features/ours.feature", f"Feature: Ours\nScenario: One\n{steps}")
    assert "so this example may be wrong" in " ".join(dojo("test", status=1).split())


def test_a_crash_in_a_later_pick_is_not_shown_beside_the_word_of_the_first(solved):
    body = """
    fitting = list(filter(fits, words))
    return fitting[len(fitting) if rng else 0]
"""
    solved.write(PICKER, START + body)
    run = solved.run_files()
    assert str(run.outcomes[run.failed[0].place]).count("got ") == 0
