"""The pytest plugin with which mutmut runs only the examples and tests that pass.

mutmut loads this module by its name. PYTEST_DONT_REWRITE, because dojo may have imported it.
"""

import functools
import gc
import json
import sys
from pathlib import Path
from typing import Any

import pytest

from dojo.run import bdd
from dojo.spec.reader import read_spec
from dojo.support.kit import PACKAGE
from dojo.support.limits import limit_memory

NOT_PASSED = Path("not-passed.json")  # in mutants/, where mutmut runs pytest


def pytest_configure() -> None:
    spec = read_spec(Path())
    bdd.load_features(spec)
    bdd.register_tags(spec)
    sys.breakpointhook = lambda *_, **__: None  # nobody is at the keyboard
    limit_memory()  # a mutant may fill a list for ever


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    not_passed = set(json.loads(NOT_PASSED.read_bytes()))
    items[:] = [item for item in items if item.nodeid not in not_passed]


def pytest_runtest_setup() -> None:
    """A result from a cache would hide the mutant. mutmut's earlier runs have filled the caches."""
    for function in _cached_functions():
        function.cache_clear()


@functools.cache
def _cached_functions() -> list[Any]:
    """Return each function of the team's code that has functools.cache or lru_cache."""
    cached = [one for one in gc.get_objects() if type(one) is type(_cached_functions)]
    return [one for one in cached if str(one.__module__).startswith(PACKAGE.name)]
