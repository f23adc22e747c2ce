"""The pytest plugin that applies ONLY and make spec to the tests that pytest has collected."""

from pathlib import Path

import pytest

from dojo.run.pytest_run import PytestRun
from dojo.support.kit import BINDER


class Selection:
    def __init__(self, run: PytestRun) -> None:
        self._run = run
        self._examples = run.examples_by_id
        self._places = {example.place for example in run.required}

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """A unit test that does not import must not stop make spec."""
        is_another_file = collection_path.is_file() and not collection_path.match(BINDER.as_posix())
        return True if is_another_file and not self._run.with_tests and BINDER.exists() else None

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = filter(self._is_wanted, items)

    def _is_wanted(self, item: pytest.Item) -> bool:
        example = self._examples.get(item.nodeid)
        return example.place in self._places if example else self._run.with_tests

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """If every selected example has @todo, ignore the tag. Otherwise nothing is checked."""
        items = [item for item in session.items if item.nodeid in self._examples]
        all_have_the_tag = all(self._examples[item.nodeid].is_todo for item in items)
        if self._run.is_selection and items and all_have_the_tag:
            self._run.warnings.append(
                "All the selected examples have @todo, so the tag is ignored."
            )
            for item in items:
                item.own_markers[:] = [mark for mark in item.own_markers if mark.name != "xfail"]
