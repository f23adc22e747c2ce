"""The calls that the proof makes. They are the same on every run, and the smallest come first."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random
from string import ascii_uppercase as alphabet

# A call is a hidden word and then a guess, as one text. A guess of dashes only starts the game.
# Dashes also fill up the shorter of two words.
# A case is its calls with spaces between them. Those with the same hidden word are one game.


def cases_for(function: str) -> list[str]:
    """Return every pattern, and then the samples of what the patterns take for granted."""
    cases = patterns(10) + _in_other_letters() + _in_other_cases()
    if function == "score":
        return cases + _at_other_lengths() + _of_two_lengths()
    return cases + _several_guesses() + _overlapping_games()


def words_of(call: str) -> tuple[str, str]:
    middle = len(call) // 2
    return call[:middle].strip("-"), call[middle:].strip("-")


@cache
def patterns(length: int) -> list[str]:
    """Return one text for each way that so many letters can be equal, fewest letters first."""
    texts = [("", 0)]
    for _ in range(length):
        # The next letter is one of those used so far, or the first that is not.
        texts = [
            (text + alphabet[letter], used + 1 if letter == used else used)
            for text, used in texts
            for letter in range(used + 1)
        ]
    return [text for text, _ in sorted(texts, key=lambda pattern: pattern[1])]


def _in_other_letters() -> list[str]:
    rng = Random(1)
    of_two_letters = patterns(10)[:512]
    neighbours = [_renaming(pair) for pair in zip(alphabet, alphabet[1:] + "A")]
    texts = [pattern.translate(names) for pattern in of_two_letters for names in neighbours]
    for letters in permutations(alphabet, 2):
        texts += [p.translate(_renaming(letters)) for p in rng.sample(of_two_letters, 3)]
    return texts + _sample(rng, 6000)


def _in_other_cases() -> list[str]:
    rng = Random(2)
    texts = []
    for text in [letter * 10 for letter in alphabet] + _sample(rng, 1000):
        mixed = "".join(rng.choice((letter, letter.lower())) for letter in text)
        texts += [text[:5] + text[5:].lower(), text[:5].lower() + text[5:], mixed]
    return texts


def _several_guesses() -> list[str]:
    """Return games of up to six guesses and none after a win, as in the real game."""
    rng = Random(3)
    cases = []
    for hidden, first in map(words_of, patterns(10)[:100] + _sample(rng, 1000)):
        others = ["".join(rng.choices(hidden + first, k=5)) for _ in range(3)]
        guesses = [guess for guess in (first, first, *others) if guess != hidden]
        cases.append(" ".join(hidden + guess for guess in (*guesses, hidden)))
    return cases


def _overlapping_games() -> list[str]:
    calls = ["A" * 10, "B" * 10, *_sample(Random(4), 1000)]
    pairs = zip(calls[::2], calls[1::2])
    return [f"{one[:5]}----- {other[:5]}----- {one} {other}" for one, other in pairs]


def _at_other_lengths() -> list[str]:
    rng = Random(5)
    texts = [text for length in (1, 2, 3, 4) for text in patterns(2 * length)]
    for length in range(6, 13):
        for different in range(2, 7):
            for _ in range(30):
                texts.append("".join(rng.choices(rng.sample(alphabet, different), k=2 * length)))
    return texts


def _of_two_lengths() -> list[str]:
    words = [alphabet[:length].ljust(12, "-") for length in range(1, 13)]
    return [hidden + guess for hidden, guess in permutations(words, 2)]


def _sample(rng: Random, count: int) -> list[str]:
    """Return so many of the patterns, each in letters of its own."""
    every = patterns(10)
    chosen = [every[place] for place in sorted(rng.sample(range(len(every)), count))]
    return [pattern.translate(_renaming(rng.sample(alphabet, 10))) for pattern in chosen]


def _renaming(letters: Sequence[str]) -> dict[int, str]:
    return dict(zip(map(ord, alphabet), letters))
