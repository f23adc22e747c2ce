"""The judge's pytest plugin. It ties each test of pytest-bdd to an example of the Spec.

No other module uses the internals of pytest-bdd.
PYTEST_DONT_REWRITE, because dojo imports this module before pytest does.
"""

from pathlib import Path

import pytest
from pytest_bdd.feature import get_feature
from pytest_bdd.scenario import scenario_wrapper_template_registry as templates
from pytest_bdd.steps import step_function_context_registry as definitions
from pytest_bdd.utils import CONFIG_STACK

from dojo.spec.model import TODO_TAG, Example, Spec, Step
from dojo.spec.reader import read_spec
from dojo.support.files import encoding_of

SPEC = pytest.StashKey[Spec]()
EXAMPLE = pytest.StashKey[Example]()
ROW = "_pytest_bdd_example"  # the parameter that holds a row of an Examples table


def current_config() -> pytest.Config:
    return CONFIG_STACK[-1]


def spec_of(config: pytest.Config) -> Spec:
    """Return the Spec that the judge gave to this run of pytest, or else read it."""
    if SPEC not in config.stash:
        config.stash[SPEC] = read_spec(config.rootpath)
        load_features(config.stash[SPEC])
    return config.stash[SPEC]


def load_features(spec: Spec) -> None:
    """Fill the cache of pytest-bdd, which cannot read a byte-order mark by itself."""
    for file in spec.files:
        feature = get_feature(str(spec.root), file, encoding_of(Path(file)))
        for scenario in feature.scenarios.values():
            for table in scenario.examples:
                table.tags = set()  # _apply_tags does this job


def is_defined(step: Step) -> bool:
    return any(
        known.type in (step.kind, None) and known.parser.is_matching(step.text)
        for known in definitions.values()
    )


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--started-only", action="store_true", help="leave out examples with @todo")


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> None:
    spec_of(session.config)


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag() -> bool:
    """Keep pytest-bdd from making a mark of every tag, which fails for a tag such as @_ours."""
    return True


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Give each test its example. The examples run first, in the order of the Spec."""
    spec = spec_of(config)
    examples_at = {(spec.root / part.path, part.line): part.examples for part in spec.sections}
    for item in items:
        if isinstance(item, pytest.Function) and (template := templates.get(item.function)):
            written_at = Path(template.feature.filename), template.line_number
            if written_at in examples_at:
                item.stash[EXAMPLE] = examples_at[written_at][_row_of(item)]
                _apply_tags(item)

    order = {example.place: number for number, example in enumerate(spec.examples)}
    examples = [item for item in items if EXAMPLE in item.stash]
    if config.getoption("started_only"):
        examples = [item for item in examples if not item.stash[EXAMPLE].is_todo]
    examples.sort(key=lambda item: order[item.stash[EXAMPLE].place])
    items[:] = examples + [item for item in items if EXAMPLE not in item.stash]


def _row_of(item: pytest.Function) -> int:
    """Return which example of its scenario the test runs. Two rows may be equal, so use `is`."""
    for mark in item.iter_markers("parametrize"):
        if mark.args[0] == ROW:
            rows = [parameters.values[0] for parameters in mark.args[1]]
            return [row is item.callspec.params[ROW] for row in rows].index(True)
    return 0


def _apply_tags(item: pytest.Item) -> None:
    """Let -k select any tag, and let -m select a tag that is a Python name."""
    for tag in item.stash[EXAMPLE].tags:
        item.extra_keyword_matches.add(tag.name)
        # A todo mark would make a team's conftest.py expect a failure, which kills no mutant.
        if tag.name.isidentifier() and not tag.name.startswith("_") and tag.name != TODO_TAG:
            item.config.addinivalue_line("markers", tag.name)
            item.add_marker(tag.name)
