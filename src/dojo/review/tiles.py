"""Read an example's guesses, and a failure's two sides, as Wordle tiles."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from dojo.spec.model import Example, Step
from dojo.spec.phrases import results_of, spelt
from dojo.support.failure import Failure
from dojo.support.terminal import printable, visible

Tiles = list[tuple[str, str]]  # each letter with its result; empty if there is nothing to draw


@dataclass(frozen=True)
class Side:
    text: str
    tiles: Tiles


def expected_tiles(example: Example) -> list[Tiles]:
    """A row for each step that says how a guess comes out."""
    rows, guess = [], ""
    for step in example.steps:
        if played := re.fullmatch(r'I (?:guess|score) (?:"(.*)"|.*)', step.text):
            guess = _letters(spelt(played[1] or ""))
        elif marks := re.fullmatch(r'the result is "(.*)"', step.text):
            rows.append(_from_marks(guess, marks[1]))
        elif every := re.fullmatch(r"every letter is (\w+)", step.text):
            rows.append(_from_results(guess, [every[1]] * len(guess)))
        elif step.text == "the letters are scored:":
            rows.append(_from_results(guess, _last_column(step)))
    return list(filter(None, rows))


def sides(example: Example, failure: Failure) -> dict[str, Side]:
    if not failure.rows:
        thens = [step for step in example.steps if step.kind == "then"]
        wanted = "\n".join(" ".join([step.text, *_last_column(step)]) for step in thens)
        rows = expected_tiles(example)
        tiles = rows[0] if len(rows) == 1 else []
        actual = f"{failure.message}\n{failure.place}".strip()
        return {"Expected": Side(wanted, tiles), "Actual": Side(actual, [])}
    guess = _letters("".join(failure.rows.get("guess", "")))
    # A list of scored letters looks like marks, but says nothing of their places.
    has_marks = not any(step.text.startswith("I score ") for step in example.steps)

    def side(row: list[str] | str) -> Side:
        if isinstance(row, str):
            return Side(printable(row), [])
        text = ("" if has_marks else ", ").join(map(visible, row))
        return Side(text, _from_marks(guess, text) if has_marks else _from_results(guess, row))

    return {"Expected": side(failure.rows["expected"]), "Actual": side(failure.rows["got"])}


def _letters(guess: str) -> str:
    """One character for each tile."""
    return normalize("NFC", guess.strip())


def _last_column(step: Step) -> list[str]:
    return [row[-1] for row in step.table[1:] if row]


def _from_marks(guess: str, marks: str) -> Tiles:
    fits = all(m == "." or m.casefold() == letter.casefold() for letter, m in zip(guess, marks))
    return _from_results(guess, results_of(marks)) if fits else []


def _from_results(guess: str, results: list[str]) -> Tiles:
    if len(guess) != len(results) or not set(results) <= {"correct", "misplaced", "incorrect"}:
        return []
    capitals = (letter.upper() if len(letter.upper()) == 1 else letter for letter in guess)
    return list(zip(capitals, results))
