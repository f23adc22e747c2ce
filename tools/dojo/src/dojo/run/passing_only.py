"""The pytest plugin for a run of only the examples and tests that pass, with or without @todo.

Such a run needs --runxfail too, or pytest would excuse an example with the tag.
mutmut loads this module by its name. PYTEST_DONT_REWRITE, because dojo may have imported it.
"""

import json
import sys
from pathlib import Path

import pytest

from dojo.run import bdd
from dojo.spec.reader import read_spec
from dojo.support.watchdog import limit_memory

NOT_PASSED = Path("not-passed.json")  # in mutants/, where mutmut runs pytest


class PassingOnly:
    def __init__(self, not_passed: set[str]) -> None:
        self._not_passed = not_passed

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if item.nodeid not in self._not_passed]


def pytest_configure(config: pytest.Config) -> None:
    spec = read_spec(Path())
    bdd.load_features(spec)
    bdd.register_tags(spec, config)
    sys.breakpointhook = lambda *_, **__: None  # nobody is at the keyboard
    limit_memory()  # a mutant may fill a list for ever
    config.pluginmanager.register(PassingOnly(set(json.loads(NOT_PASSED.read_bytes()))))
