"""The two ways that dojo says it has no answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class DojoError(Exception):
    """Ends a command with its message, and no traceback."""


def not_installed(tool: str) -> str:
    return f"{tool} is not installed; see .venv/install.log. To try again, delete .venv/*.installed"


@dataclass(frozen=True)
class NoResult:
    """Stands in for a result where the command goes on without it."""

    reason: str


def required(result: T | NoResult) -> T:
    if isinstance(result, NoResult):
        raise DojoError(result.reason)
    return result


def or_why_not(function: Callable[[], T]) -> T | NoResult:
    try:
        return function()
    except DojoError as error:
        return NoResult(str(error))
