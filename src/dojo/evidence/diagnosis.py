"""Say how a call of the proof went wrong, and which part of the rule that breaks."""

from dataclasses import dataclass
from typing import Any

from dojo.evidence.cases import Call
from dojo.spec.comparison import cells, described, is_scored
from dojo.spec.phrases import results_of
from dojo.support.failure import Failure, Row

NEXT_STEP = "Write it as an example, see that fail, then mend the code."


@dataclass(frozen=True)
class Fault:
    calls: list[Call]  # the last went wrong
    marks: str  # what the rule says
    got: Any
    repeats: bool = True


def explanation(function: str, fault: Fault, meaning: str) -> str:
    *earlier, (game, hidden, guess) = fault.calls
    lines = [f"{'before':<10}{_story(call, game)}" for call in earlier]
    if isinstance(fault.got, Failure):
        lines += [f"hidden {hidden}, guess {guess}", str(fault.got)]
        broken = "Any two words of one length have a result."
    else:
        expected, got, results = _sides(function, fault, guess)
        words: dict[str, Row] = {"hidden": list(hidden), "guess": list(guess)}
        lines.append(str(Failure(rows=words | {"expected": expected, "got": got})))
        broken = _broken_part(guess.upper(), hidden.upper(), results_of(fault.marks), results)
    if not fault.repeats:
        meaning = "The same words must always get the same result; alone, these get the right one."
    elif any(call[0] != game for call in earlier):
        meaning = "One game must not change another."
    elif earlier:
        meaning = "A guess must not change the game: each one meets the whole hidden word."
    return "\n".join([*lines, meaning or broken, NEXT_STEP])


def _story(call: Call, failing_game: int) -> str:
    game, hidden, guess = call
    which = "this game" if game == failing_game else "another game"
    return f"{f'guess {guess} in {which}' if guess else f'{which} starts'}, with hidden {hidden}"


def _sides(function: str, fault: Fault, guess: str) -> tuple[Row, Row, list[str]]:
    """What was expected and what came, and the latter as results if its letters are the guess's."""
    got = fault.got
    if function == "check":
        fits = isinstance(got, str) and len(got) == len(guess)
        fits = fits and all(m in (".", g.upper(), g.lower()) for m, g in zip(got, guess))
        return list(fault.marks), cells(got), results_of(got) if fits else []
    if not is_scored(got):
        return results_of(fault.marks), described(got), []
    if (letters := [str(entry.letter) for entry in got]) != list(guess):
        return list(guess), letters, []
    results = [str(entry.result) for entry in got]
    return results_of(fault.marks), results, results


def _broken_part(guess: str, hidden: str, expected: list[str], got: list[str]) -> str:
    wrong = [place for place, result in enumerate(got) if result != expected[place]]
    if not wrong:
        return "The result has one entry for each guessed letter, in the order of the guess."
    place = wrong[0]
    copies = [other for other, letter in enumerate(guess) if letter == guess[place]]
    if "correct" in (expected[place], got[place]):
        return "A letter is correct exactly when it is in the right place."
    if guess[place] not in hidden:
        return "A letter that is not in the hidden word is incorrect."
    if sorted(got[copy] for copy in copies) == sorted(expected[copy] for copy in copies):
        return "Misplaced letters get the hidden copies from left to right."
    if expected[place] == "misplaced":
        return "A letter is misplaced while the hidden word has an unmatched copy left."
    if any(expected[copy] == "correct" for copy in copies):
        return "The right place has priority: a correct letter keeps its own hidden copy."
    return "A hidden letter answers for one guessed letter only."
