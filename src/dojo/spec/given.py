"""Which examples are the given ones. That goes by what their steps say, not by where they stand."""

from dataclasses import dataclass, field

from dojo.spec.model import Example


@dataclass
class Given:
    places: set[str] = field(default_factory=set)  # in the team's files
    missing: list[Example] = field(default_factory=list)  # as the judge's copy has them


def find_given(originals: list[Example], written: list[Example]) -> Given:
    given = Given(missing=originals)
    # Two given examples may say the same, so each first looks in its own file.
    for in_any_file in False, True:
        sought, given.missing = given.missing, []
        for original in sought:
            copies = (
                example
                for example in written
                if example.steps == original.steps
                and (in_any_file or example.path == original.path)
                and example.place not in given.places
            )
            if copy := next(copies, None):
                given.places.add(copy.place)
            else:
                given.missing.append(original)
    return given
