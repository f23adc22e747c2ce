"""Tie each test of pytest-bdd to an example of the Spec, through the internals of pytest-bdd."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from inspect import unwrap
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd.compat import get_fixture_names, getfixturedefs
from pytest_bdd.feature import get_feature
from pytest_bdd.parsers import StepParser
from pytest_bdd.scenario import scenario_wrapper_template_registry as templates
from pytest_bdd.steps import step_function_context_registry as contexts

from dojo.run.pytest_internals import accept_markers, fixture_manager
from dojo.spec.model import Example, Spec, Step
from dojo.support.files import encoding_of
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


def step_as_it_ran(of_pytest_bdd: Any, example: Example) -> Step:
    """pytest-bdd fills in the placeholders by itself, and not always as Gherkin would."""
    step = next(step for step in example.steps if step.line == of_pytest_bdd.line_number)
    return replace(step, text=of_pytest_bdd.name)


@dataclass(frozen=True)
class Definition:
    parser: StepParser
    function: Callable[..., object]
    gives: str | None  # its target_fixture

    @property
    def place(self) -> str:
        # A decorator such as @cache wraps the function. An object such as a partial has no code.
        code = getattr(unwrap(self.function), "__code__", None)
        return f"{with_short_paths(code.co_filename)}:{code.co_firstlineno}" if code else "no line"


def definitions_for(item: pytest.Item, kind: str) -> list[Definition]:
    """Return each definition that this test can use for a step of that kind."""
    manager = fixture_manager(item)
    definitions = []
    for name in get_fixture_names(manager):
        for fixture in getfixturedefs(manager, name, item) or []:
            found = contexts.get(fixture.func)
            if found and found.type in (kind, None):
                definitions.append(Definition(found.parser, found.step_func, found.target_fixture))
    return definitions


def definitions_of(item: pytest.Item, step: Step) -> list[Definition]:
    """Return those that match the step."""
    return [one for one in definitions_for(item, step.kind) if one.parser.is_matching(step.text)]
