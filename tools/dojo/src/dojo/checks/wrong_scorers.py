"""The known bugs: twelve scorers that each make one named mistake."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from dojo.proof.rule import marks_by_rule

Marks = Callable[[str, str], str]  # from two uppercase words


@dataclass(frozen=True)
class WrongScorer:
    name: str
    mistake: str
    marks: Marks
    hidden: str  # with the guess, a pair of real words that shows the mistake
    guess: str


WRONG_SCORERS: list[WrongScorer] = []


def shown_by(hidden: str, guess: str) -> Callable[[Marks], Marks]:
    def register(marks: Marks) -> Marks:
        name = marks.__name__.replace("_", " ")
        WRONG_SCORERS.append(WrongScorer(name, marks.__doc__ or "", marks, hidden, guess))
        return marks

    return register


def _first_pass(guess: str, hidden: str) -> tuple[list[str], list[str]]:
    """Return the marks of the correct letters, and the hidden letters that are unmatched."""
    marks = [letter if letter == other else "." for letter, other in zip(guess, hidden)]
    return marks, [other for letter, other in zip(guess, hidden) if letter != other]


def _misplaced_if_in(letters: str | list[str] | set[str], guess: str, hidden: str) -> str:
    return "".join(
        letter if letter == other else letter.lower() if letter in letters else "."
        for letter, other in zip(guess, hidden)
    )


def _one_pass(guess: str, hidden: str, is_correct: Callable[[int, bool], bool]) -> str:
    """Return marks made from the left. `is_correct` gets a place, and whether a copy is left."""
    copies = Counter(hidden)
    marks = ""
    for place, letter in enumerate(guess):
        left = copies[letter] > 0
        marks += letter if is_correct(place, left) else letter.lower() if left else "."
        copies[letter] -= 1
    return marks


@shown_by("MAXIM", "mamma")
def never_counts(guess: str, hidden: str) -> str:
    """A letter is misplaced whenever the hidden word contains it."""
    return _misplaced_if_in(hidden, guess, hidden)


@shown_by("ABIDE", "speed")
def misplaced_uses_nothing(guess: str, hidden: str) -> str:
    """Correct letters are set aside, but a misplaced letter uses up no copy."""
    _, unmatched = _first_pass(guess, hidden)
    return _misplaced_if_in(unmatched, guess, hidden)


@shown_by("SPEED", "siege")
def correct_uses_every_copy(guess: str, hidden: str) -> str:
    """If one copy of a letter is correct, another copy is never marked as misplaced."""
    correct, _ = _first_pass(guess, hidden)
    return _misplaced_if_in(set(hidden) - set(correct), guess, hidden)


@shown_by("LEAVE", "ender")
def misplaced_uses_every_copy(guess: str, hidden: str) -> str:
    """The first misplaced letter uses up every copy of itself."""
    marks, unmatched = _first_pass(guess, hidden)
    for place, letter in enumerate(guess):
        if marks[place] == "." and letter in unmatched:
            marks[place] = letter.lower()
            unmatched = [other for other in unmatched if other != letter]
    return "".join(marks)


@shown_by("ABIDE", "erase")
def saves_no_copy(guess: str, hidden: str) -> str:
    """One pass from the left uses up a copy that a correct letter further on needs."""
    return _one_pass(guess, hidden, lambda place, _: guess[place] == hidden[place])


@shown_by("THOSE", "there")
def correct_comes_too_late(guess: str, hidden: str) -> str:
    """An earlier letter uses up the copy, so a letter in the right place becomes a dot."""
    return _one_pass(guess, hidden, lambda place, left: left and guess[place] == hidden[place])


@shown_by("SERVE", "seven")
def compares_first_places(guess: str, hidden: str) -> str:
    """It calls a letter correct if its first copy is at the same place in both words."""
    first_alike = [guess.find(letter) == hidden.find(letter) for letter in guess]
    return _one_pass(guess, hidden, lambda place, left: left and first_alike[place])


@shown_by("AWARD", "adore")
def repaints_correct(guess: str, hidden: str) -> str:
    """The second pass does not skip correct letters, and makes them misplaced."""
    marks, unmatched = _first_pass(guess, hidden)
    for place, letter in enumerate(guess):
        if letter in unmatched:
            marks[place] = letter.lower()
            unmatched.remove(letter)
    return "".join(marks)


@shown_by("SERVE", "refer")
def correct_uses_twice(guess: str, hidden: str) -> str:
    """The second pass leaves a correct letter as it is, but lets it use up another copy."""
    marks, unmatched = _first_pass(guess, hidden)
    for place, letter in enumerate(guess):
        if letter in unmatched:
            marks[place] = letter.lower() if marks[place] == "." else letter
            unmatched.remove(letter)
    return "".join(marks)


@shown_by("GEESE", "eerie")
def stops_at_first_copy(guess: str, hidden: str) -> str:
    """It looks only at the first hidden copy of a letter, and misses a later copy."""
    marks, _ = _first_pass(guess, hidden)
    for place, letter in enumerate(guess):
        first = hidden.find(letter)
        if marks[place] == "." and first >= 0 and guess[first] != letter:
            marks[place] = letter.lower()
            hidden = hidden.replace(letter, " ", 1)
    return "".join(marks)


@shown_by("THEME", "sleep")
def blanks_the_wrong_copy(guess: str, hidden: str) -> str:
    """A correct letter uses up the first hidden copy, and not the copy at its own place."""
    marks, _ = _first_pass(guess, hidden)
    for mark in marks:
        hidden = hidden.replace(mark, " ", 1)
    for place, letter in enumerate(guess):
        if letter != hidden[place] and letter in hidden:
            marks[place] = letter.lower()
            hidden = hidden.replace(letter, " ", 1)
    return "".join(marks)


@shown_by("CREEP", "river")
def starts_from_the_right(guess: str, hidden: str) -> str:
    """Misplaced letters get their copies from right to left."""
    return marks_by_rule(guess[::-1], hidden[::-1])[::-1]
