"""The three colours of a light."""

from enum import StrEnum


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    AMBER = "amber"

    @property
    def letter(self) -> str:
        """Return R, G or A, which is how a turn stores the colour."""
        return self.name[0]

    @property
    def sign(self) -> str:
        return {Colour.RED: "✗", Colour.GREEN: "✓", Colour.AMBER: "!"}[self]
