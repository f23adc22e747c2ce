"""Refuse two typing mistakes that make itself would notice too late, or never."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from dojo.support.errors import DojoError
from dojo.support.files import read_text

VARIABLES = [
    *["ARGS", "CREW", "DIR", "DRIVER", "FEATURES", "GUESS", "HIDDEN"],
    *["IN", "NOTE", "ONLY", "PYTHON", "REDO", "TEAM"],
]
RULE = re.compile(r"(?m)^([^\s#=:][^#=:\n]*):(?!:?=)")


def check_make_arguments() -> None:
    """The Makefile passes on what was typed. Programs that a command starts must not see it."""
    variables = os.environ.pop("TYPED_VARIABLES", "").split()
    goals = os.environ.pop("TYPED_GOALS", "").split()
    makefiles = os.environ.pop("READ_MAKEFILES", "").split()

    for name in variables:
        if name.upper() in VARIABLES and name not in VARIABLES:
            raise DojoError(f"Write {name.upper()}=, and not {name}=. Nothing was done.")

    if len(goals) < 2:
        return
    rules = [rule for file in makefiles for rule in RULE.findall(read_text(Path(file)))]
    targets = [target.replace("%", "*") for rule in rules for target in rule.split()]
    for goal in goals:
        if not any(fnmatchcase(goal, target) for target in targets):
            raise DojoError(
                f"make has no target {goal!r}. Nothing was done. If a value has spaces, put it in"
                ' quotes, as in NOTE="two words".'
            )
