"""The lights that a turn stores: the colour of each test run, and what was edited before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from dojo.support.terminal import Colour


class Edit(StrEnum):
    TESTS = "T"  # features, steps or unit tests
    CODE = "C"
    BOTH = "B"
    NEITHER = "-"

    @classmethod
    def of(cls, *, tests: bool, code: bool) -> "Edit":
        if tests:
            return cls.BOTH if code else cls.TESTS
        return cls.CODE if code else cls.NEITHER


@dataclass(frozen=True)
class Light:
    """One test run, as a turn records it."""

    colour: Colour
    edit: Edit | None  # a turn of version 3 does not say

    @property
    def edited_tests(self) -> bool:
        return self.edit in (Edit.TESTS, Edit.BOTH)

    @property
    def edited_code(self) -> bool:
        return self.edit in (Edit.CODE, Edit.BOTH)


def read_lights(lights: str, edits: str) -> list[Light]:
    """Return the runs that two trailers state, such as RGG and TCC."""
    colour_by_letter = {colour.letter: colour for colour in Colour}
    colours = [colour_by_letter[letter] for letter in lights if letter in colour_by_letter]
    if len(edits) != len(colours) or not set(edits) <= set(Edit):
        return [Light(colour, None) for colour in colours]
    return [Light(colour, Edit(letter)) for colour, letter in zip(colours, edits)]


def last_colour(before: Colour | None, runs: Sequence[Light]) -> Colour | None:
    """Return the last red or green. `before` is the last one before these runs."""
    colours = [run.colour for run in runs if run.colour is not Colour.AMBER]
    return colours[-1] if colours else before


def only_tests_edited_since_green(before: Colour | None, runs: Sequence[Light]) -> bool:
    """Return whether the last light is not green, and only tests were edited since it was."""
    since_green: list[Light] = []
    for run in runs:
        if run.colour is Colour.GREEN:
            before = Colour.GREEN
            since_green = []
        else:
            since_green.append(run)
    edits = {run.edit for run in since_green} - {Edit.NEITHER}
    return before is not Colour.RED and edits == {Edit.TESTS}
