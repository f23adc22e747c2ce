"""Tie each test of pytest-bdd to an example of the Spec.

No other module uses the internals of pytest-bdd.
"""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
from pytest_bdd.feature import get_feature
from pytest_bdd.scenario import find_fixturedefs_for_step
from pytest_bdd.scenario import scenario_wrapper_template_registry as templates
from pytest_bdd.steps import step_function_context_registry as contexts

from dojo.run.pytest_internals import accept_markers, fixture_manager
from dojo.spec.model import Example, Spec, Step
from dojo.support.files import encoding_of
from dojo.support.kit import GIVEN_STEP_MODULES
from dojo.support.terminal import with_short_paths

ROW = "_pytest_bdd_example"  # the parameter that holds a row of an Examples table


def load_features(spec: Spec) -> None:
    """Fill the cache of pytest-bdd, which cannot read a byte-order mark by itself."""
    for file in spec.files:
        get_feature(str(spec.root), file, encoding_of(Path(file)))


def register_tags(spec: Spec) -> None:
    """pytest-bdd makes a marker of each tag, and strict settings refuse an unknown marker."""
    accept_markers({tag.name for section in spec.sections for tag in section.tags})


def examples_of(items: list[pytest.Item], spec: Spec) -> dict[str, Example | None]:
    """Return the example that each scenario's test runs, by pytest's id.

    An outline with @todo may have no rows yet. pytest-bdd still makes a test, which has no example.
    """
    at = {(spec.root / part.path, part.line): part.examples for part in spec.sections}
    examples = {}
    for item in items:
        if isinstance(item, pytest.Function) and (template := templates.get(item.function)):
            rows = at.get((Path(template.feature.filename), template.line_number))
            if rows is not None:
                examples[item.nodeid] = rows[_row_of(item)] if rows else None
    return examples


def _row_of(item: pytest.Function) -> int:
    """Return which example of its scenario the test runs. Two rows may be equal, so use `is`."""
    for mark in item.iter_markers("parametrize"):
        if mark.args[0] == ROW:
            rows = [parameters.values[0] for parameters in mark.args[1]]
            return [row is item.callspec.params[ROW] for row in rows].index(True)
    return 0


@dataclass(frozen=True)
class Definition:
    value_names: list[str]  # the names in its pattern, such as `word` for {word}
    gives: str | None  # its target_fixture


def definitions_of(item: pytest.Item, step: Step) -> list[Definition]:
    """Return each definition that this test can see, and that matches the step."""
    sought: Any = SimpleNamespace(type=step.kind, name=step.text)
    fixtures = find_fixturedefs_for_step(sought, fixture_manager(item), item)
    return [
        Definition(
            value_names=list(found.parser.parse_arguments(step.text) or {}),
            gives=found.target_fixture,
        )
        for found in (contexts[fixture.func] for fixture in fixtures)
    ]


def is_defined(item: pytest.Item, step: Step) -> bool:
    return bool(definitions_of(item, step))


def own_definitions() -> dict[str, str]:
    """Return the place of each definition that the team wrote, by its pattern."""
    places = {}
    for found in contexts.values():
        code = found.step_func.__code__
        if found.step_func.__module__ not in [*GIVEN_STEP_MODULES, "pytest_bdd.plugin"]:
            places[found.parser.name] = (
                f"{with_short_paths(code.co_filename)}:{code.co_firstlineno}"
            )
    return places
