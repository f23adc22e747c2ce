"""Read what an example expects as Wordle tiles."""

from unicodedata import normalize

from dojo.spec.model import Example
from dojo.spec.wording import EVERY_LETTER, GUESS, RESULT, SCORES, as_typed, results_of

Tiles = list[tuple[str, str]]  # each letter with its result; empty if there is nothing to draw
RESULTS = {"correct", "misplaced", "incorrect"}


def expected_tiles(example: Example) -> list[Tiles]:
    """Return a row for each step that says how a guess comes out."""
    rows, guess = [], ""
    for step in example.steps:
        if played := GUESS.fullmatch(step.text):
            guess = normalize("NFC", as_typed(played[1]).strip())  # one character for each tile
        elif marks := RESULT.fullmatch(step.text):
            rows.append(_tiles(guess, list(marks[1])))
        elif every := EVERY_LETTER.fullmatch(step.text):
            rows.append(_tiles(guess, [every[1]] * len(guess)))
        elif SCORES.fullmatch(step.text):
            rows.append(_tiles(guess, [row[-1] for row in step.table[1:] if row]))
    return [row for row in rows if row]


def _tiles(guess: str, row: list[str]) -> Tiles:
    """Return the tiles of a row of results or of marks, if it fits the guess."""
    if len(row) != len(guess):
        return []
    if all(mark.casefold() in (".", letter.casefold()) for letter, mark in zip(guess, row)):
        row = results_of("".join(row))
    letters = (letter.upper() if len(letter.upper()) == 1 else letter for letter in guess)
    return list(zip(letters, row)) if set(row) <= RESULTS else []
