"""make bench: the three functions against the plainest code that does their job."""

import random
import string
import tracemalloc
from collections import Counter
from collections.abc import Callable
from functools import partial
from timeit import Timer

from dojo.judge.proofs import milliseconds
from dojo.support.terminal import columns
from wordle_kata import Wordle, pick_word, score

PAIRS = [
    ("ALTEN", "boost"),
    ("ALTEN", "alarm"),
    ("ALTEN", "alert"),
    ("ALTEN", "spiro"),
    ("SIREN", "AGREE"),
    ("SIREN", "SIEGE"),
    ("SIEGE", "JEWEL"),
] * 100


def textbook_check(guess: str, hidden: str) -> str:
    """Return the marks from two passes and a Counter, with no validation."""
    guess, hidden = guess.upper(), hidden.upper()
    marks = ["."] * len(guess)
    unmatched = Counter(hidden)
    for place, letter in enumerate(guess):
        if letter == hidden[place]:
            marks[place] = letter
            unmatched[letter] -= 1
    for place, letter in enumerate(guess):
        if marks[place] == "." and unmatched[letter] > 0:
            marks[place] = letter.lower()
            unmatched[letter] -= 1
    return "".join(marks)


def bare_pick(words: list[str]) -> str:
    return random.choice([word for word in words if len(word) == 5])


def made_up_words(count: int, shortest: int, longest: int) -> list[str]:
    """Return words in alphabetical order, like a dictionary."""
    rng = random.Random(1)
    lengths = (rng.randint(shortest, longest) for _ in range(count))
    words = sorted("".join(rng.choices(string.ascii_lowercase, k=length)) for length in lengths)
    # Split from one text, they lie in memory in order, as the lines of a file would.
    return "\n".join(words).splitlines()


def peak_bytes(words: list[str]) -> int:
    tracemalloc.start()
    pick_word(words)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def best_times(calls: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Return the best time of each call. They take turns, so load slows them all alike."""
    timers = {name: Timer(call) for name, call in calls.items()}
    laps = [{name: timer.timeit(1) for name, timer in timers.items()} for _ in range(rounds)]
    return {name: min(lap[name] for lap in laps) for name in calls}


def scorer_rows() -> list[list[str]]:
    games = [(Wordle(hidden), guess) for hidden, guess in PAIRS]
    times = best_times(
        {
            "textbook": lambda: [textbook_check(guess, hidden) for hidden, guess in PAIRS],
            "check": lambda: [game.check(guess) for game, guess in games],
            "new game": lambda: [Wordle(hidden).check(guess) for hidden, guess in PAIRS],
            "score": lambda: [score(guess=guess, hidden=hidden) for hidden, guess in PAIRS],
        },
        rounds=200,
    )
    return [
        ["one check", milliseconds(times["new game"] / len(PAIRS))],
        ["check / textbook scorer", f"{times['check'] / times['textbook']:.2f}"],
        ["score / textbook scorer", f"{times['score'] / times['textbook']:.2f}"],
    ]


def picker_rows() -> list[list[str]]:
    # With 2 to 15 letters, one word in 14 has five: about as in an English dictionary.
    small, large = made_up_words(100_000, 2, 15), made_up_words(1_000_000, 2, 15)
    fives = made_up_words(100_000, 5, 5)
    times = best_times(
        {
            "bare": partial(bare_pick, small),
            "small": partial(pick_word, small),
            "large": partial(pick_word, large),
            "bare fives": partial(bare_pick, fives),
            "fives": partial(pick_word, fives),
        },
        rounds=10,
    )
    return [
        ["pick_word / bare pick, 100,000 words", f"{times['small'] / times['bare']:.1f}"],
        ["  the same when every word fits", f"{times['fives'] / times['bare fives']:.1f}"],
        ["time, 1,000,000 / 100,000 words", f"{times['large'] / times['small']:.1f}"],
        ["memory, 1,000,000 / 100,000 words", f"{peak_bytes(large) / peak_bytes(small):.1f}"],
    ]


if __name__ == "__main__":
    print(*columns([*scorer_rows(), *picker_rows()]), sep="\n")
