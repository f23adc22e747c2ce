"""make bench: the three functions against the plainest code that does their job."""

import random
import string
from collections import Counter
from collections.abc import Callable
from functools import partial
from timeit import timeit

from dojo.spec.given import given_spec
from wordle_kata import Wordle, pick_word, score

EXAMPLES = given_spec("check").examples
PAIRS = [example.words.split(" / ") for example in EXAMPLES] * 50


def textbook_check(guess: str, hidden: str) -> str:
    """Return the marks from two passes and a Counter, with no validation."""
    guess, hidden = guess.upper(), hidden.upper()
    marks = [letter if letter == other else "." for letter, other in zip(guess, hidden)]
    unmatched = Counter(other for letter, other in zip(guess, hidden) if letter != other)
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


def best_times(*calls: Callable[[], object], rounds: int) -> list[float]:
    """Return the best time of each call. They take turns, so load slows them all alike."""
    laps = [[timeit(call, number=1) for call in calls] for _ in range(rounds)]
    return [min(times) for times in zip(*laps)]


def main() -> None:
    games = [(Wordle(hidden), guess) for hidden, guess in PAIRS]
    textbook, checks, new_games, scores = best_times(
        lambda: [textbook_check(guess, hidden) for hidden, guess in PAIRS],
        lambda: [game.check(guess) for game, guess in games],
        lambda: [Wordle(hidden).check(guess) for hidden, guess in PAIRS],
        lambda: [score(guess=guess, hidden=hidden) for hidden, guess in PAIRS],
        rounds=200,
    )
    print(f"one check: {1000 * new_games / len(PAIRS):.4f} ms")
    print(f"check / textbook scorer: {checks / textbook:.2f}")
    print(f"score / textbook scorer: {scores / textbook:.2f}")

    # With 2 to 15 letters, one word in 14 has five: about as in an English dictionary.
    small, large = made_up_words(100_000, 2, 15), made_up_words(1_000_000, 2, 15)
    fives = made_up_words(100_000, 5, 5)
    for name, words in ("100,000 words", small), ("100,000 words that all fit", fives):
        ours, bare = best_times(partial(pick_word, words), partial(bare_pick, words), rounds=10)
        print(f"pick_word / bare pick, {name}: {ours / bare:.1f}")
    long, short = best_times(partial(pick_word, large), partial(pick_word, small), rounds=10)
    print(f"time, 1,000,000 / 100,000 words: {long / short:.1f}")


if __name__ == "__main__":
    main()
