"""What the steps of earlier starters import in order to say what they expected and got."""

from dojo.support.cells import cells, described, is_scored
from dojo.support.failure import Failure, Row

__all__ = ["MismatchError", "cells", "described", "is_scored"]


class MismatchError(AssertionError):
    def __init__(self, **rows: object) -> None:
        # Plain text only, because the failure leaves the process that has the team's classes.
        self.failure = Failure(rows={label: _as_text(row) for label, row in rows.items()})
        super().__init__(f"\n{self.failure}")


def _as_text(row: object) -> Row:
    return list(map(str, row)) if isinstance(row, list) else str(row)
