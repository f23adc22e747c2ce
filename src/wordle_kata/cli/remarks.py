"""What pick says about a word file, on standard error."""

import reprlib
from collections.abc import Callable

Remark = Callable[[str], object]  # it is called with one sentence


def passed_over(entries: list[str], reason: str) -> str:
    count = "1 entry," if len(entries) == 1 else f"{len(entries):,} entries, such as"
    return f"Passed over {count} {reprlib.repr(entries[0])}: {reason}."
