"""What a test expected beside what it got, lined up letter by letter."""

from dataclasses import dataclass
from itertools import zip_longest

from dojo.support.terminal import columns, printable


@dataclass(frozen=True)
class Comparison:
    """Labelled rows that end in `expected` and `got`. Lists line up; strings are sentences."""

    rows: dict[str, list[str] | str]

    def __str__(self) -> str:
        lists = {label: row for label, row in self.rows.items() if isinstance(row, list)}
        if "expected" in lists and "got" in lists:
            pairs = zip_longest(lists["expected"], lists["got"])
            lists[""] = ["" if expected == got else "^" for expected, got in pairs]
        lined_up = columns([list(map(printable, row)) for row in lists.values()], gap=" ")
        rows = self.rows | dict(zip(lists, lined_up))
        return "\n".join(f"{label:<10}{printable(str(row))}" for label, row in rows.items())


class MismatchError(AssertionError):
    def __init__(self, **rows: list[str] | str) -> None:
        self.comparison = Comparison(rows)
        super().__init__(f"\n{self.comparison}")
