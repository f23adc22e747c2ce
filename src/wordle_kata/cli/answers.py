"""What each command prints."""

import json
import random
import reprlib
import sys

from wordle_kata import InvalidWordError, NoMatchingWordError, Wordle, pick_word, score
from wordle_kata.cli.word_file import read_entries
from wordle_kata.words import fault_of, is_word, tidy

JSON = json.JSONEncoder(ensure_ascii=False)  # so that É is written as it is


def check_guesses(hidden: str, guesses: list[str]) -> str:
    wordle = Wordle(hidden)
    results = []
    for number, guess in enumerate(guesses, start=1):
        try:
            results.append(wordle.check(guess))
        except InvalidWordError as refusal:
            which = f"Guess {number}: " if len(guesses) > 1 else ""
            raise InvalidWordError(f"{which}{refusal}") from None
    return "\n".join(results)


def score_as_json(hidden: str, guess: str) -> str:
    letters = score(guess=guess, hidden=hidden)
    return JSON.encode([letter._asdict() for letter in letters])


def pick_from_a_file(
    file: str, length: int, unique: bool, seed: int | None, encoding: str | None
) -> str:
    remarks: list[str] = []
    entries = read_entries(file, encoding, length, remarks)
    if others := [entry for entry in entries if not is_word(tidy(entry))]:
        count = "1 entry," if len(others) == 1 else f"{len(others):,} entries, such as"
        fault = fault_of(tidy(others[0]))
        remarks.append(f"Passed over {count} {reprlib.repr(others[0])}: it {fault}.")
    try:
        word = pick_word(entries, length, allow_repeats=not unique, rng=random.Random(seed))
    except NoMatchingWordError as refusal:
        if any(" " in entry for entry in others):
            remarks.append("If the file is a word list, put one word on each line.")
        raise NoMatchingWordError(" ".join([str(refusal), *remarks])) from None
    if remarks:
        print("wordle-kata:", *remarks, file=sys.stderr)
    return word
