"""The calls that the proof makes. They are the same on every run, and the smallest come first."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from random import Random
from string import ascii_uppercase

ALPHABET = ascii_uppercase
PATTERNS = 115_975  # of the ten letters of two words
# A game's number, its hidden word and a guess. With no guess, the game only starts.
Call = tuple[int, str, str]


def trials(function: str) -> Iterator[tuple[str, list[Call]]]:
    """Each list of calls, with what its failure means once those before it have passed."""
    yield "", _one_each(patterns(10))
    yield "Every letter from A to Z follows the same rule.", _one_each(_in_other_letters())
    if function == "check":
        yield "The case of the two words makes no difference.", _one_each(_in_other_cases())
        yield "", _several_guesses()
        yield "", _overlapping_games()
    else:
        yield "The rule is the same for words of any length.", _one_each(_at_other_lengths())


@cache
def patterns(length: int) -> list[str]:
    """One text for each way that so many letters can be equal, those with fewest letters first."""
    texts = [("", 0)]
    for _ in range(length):
        # The next letter is one of those used so far, or the first that is not.
        texts = [
            (text + ALPHABET[letter], used + (letter == used))
            for text, used in texts
            for letter in range(used + 1)
        ]
    return [text for text, _ in sorted(texts, key=lambda pattern: pattern[1])]


def _one_each(pairs: list[str]) -> list[Call]:
    """A new game for each text, which is a hidden word and then a guess."""
    return [(n, pair[: len(pair) // 2], pair[len(pair) // 2 :]) for n, pair in enumerate(pairs)]


@cache
def _in_other_letters() -> list[str]:
    rng, of_two_letters = Random(1), patterns(10)[:512]
    neighbours = [_renaming(pair) for pair in zip(ALPHABET, ALPHABET[1:] + "A")]
    pairs = [pattern.translate(names) for pattern in of_two_letters for names in neighbours]
    for letters in permutations(ALPHABET, 2):
        pairs += [p.translate(_renaming(letters)) for p in rng.sample(of_two_letters, 3)]
    return pairs + _sample(rng, 6000)


def _in_other_cases() -> list[str]:
    rng = Random(2)
    pairs = [letter * 10 for letter in ALPHABET] + _sample(rng, 1000)
    return [
        variant
        for pair in pairs
        for variant in (
            pair[:5] + pair[5:].lower(),
            pair[:5].lower() + pair[5:],
            "".join(rng.choice((letter, letter.lower())) for letter in pair),
        )
    ]


def _several_guesses() -> list[Call]:
    """Up to six, and none after a win, as a team may keep to the rules of the real game."""
    rng = Random(3)
    calls = []
    for game, (_, hidden, first) in enumerate(_one_each(patterns(10)[:100] + _sample(rng, 1000))):
        others = ["".join(rng.choices(hidden + first, k=5)) for _ in range(3)]
        guesses = [guess for guess in (first, first, *others) if guess != hidden]
        calls += [(game, hidden, guess) for guess in (*guesses, hidden)]
    return calls


def _overlapping_games() -> list[Call]:
    games = _one_each(["A" * 10, "B" * 10, *_sample(Random(4), 1000)])
    calls = []
    for one, other in zip(games[::2], games[1::2]):
        calls += [(*one[:2], ""), (*other[:2], ""), one, other]
    return calls


def _at_other_lengths() -> list[str]:
    rng = Random(5)
    pairs = [pair for length in (1, 2, 3, 4) for pair in patterns(2 * length)]
    for length in range(6, 13):
        for different in range(2, 7):
            for _ in range(30):
                pairs.append("".join(rng.choices(rng.sample(ALPHABET, different), k=2 * length)))
    return pairs


def _sample(rng: Random, count: int) -> list[str]:
    """So many of the patterns, each in letters of its own."""
    chosen = [patterns(10)[place] for place in sorted(rng.sample(range(PATTERNS), count))]
    return [pattern.translate(_renaming(rng.sample(ALPHABET, 10))) for pattern in chosen]


def _renaming(letters: tuple[str, ...] | list[str]) -> dict[int, str]:
    return dict(zip(map(ord, ALPHABET), letters))
