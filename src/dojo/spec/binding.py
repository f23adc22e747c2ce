"""A pytest plugin that ties pytest-bdd's tests to the spec as written.

No other module uses pytest-bdd's internals.
PYTEST_DONT_REWRITE, as dojo imports it before pytest does.
"""

from pathlib import Path

import pytest
from pytest_bdd.feature import get_feature
from pytest_bdd.scenario import scenario_wrapper_template_registry as templates
from pytest_bdd.steps import step_function_context_registry as definitions
from pytest_bdd.utils import CONFIG_STACK

from dojo.spec.model import Example, Spec, Step
from dojo.spec.reader import read_spec
from dojo.support.files import encoding_of
from dojo.support.kit import BINDER

SPEC = pytest.StashKey[Spec]()
STOP_AT_PROBLEMS = pytest.StashKey[bool]()  # unset, it is true; the judge lets unit tests go on
EXAMPLE = pytest.StashKey[Example]()


def feature_paths() -> list[str]:
    """Return the feature files of this run, for pytest-bdd's `scenarios`."""
    spec = CONFIG_STACK[-1].stash[SPEC]
    return [str(spec.root / feature.path) for feature in spec.features]


def root_of(config: pytest.Config) -> Path:
    return config.rootpath.resolve()  # editors name it through symbolic links


def is_defined(step: Step) -> bool:
    return any(
        known.type in (step.kind, None) and known.parser.is_matching(step.text)
        for known in definitions.values()
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> None:
    if SPEC not in session.config.stash:
        session.config.stash[SPEC] = read_spec(root_of(session.config))
    spec = session.config.stash[SPEC]
    if spec.problems:
        return
    for feature in spec.features:
        # This fills pytest-bdd's cache, because it cannot read a byte-order mark itself.
        parsed = get_feature(str(spec.root), feature.path, encoding_of(spec.root / feature.path))
        for scenario in parsed.scenarios.values():
            for table in scenario.examples:
                table.tags = set()


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """Skip the module that binds the features if there is none to bind. That would be an error."""
    spec = config.stash[SPEC]
    if collection_path.match(BINDER.as_posix()) and (spec.problems or not spec.features):
        return True
    return None


def pytest_bdd_apply_tag() -> bool:
    """Keep pytest-bdd from making marks of tags, which fails for a team's own."""
    return True


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    spec = config.stash[SPEC]
    examples_at = {(spec.root / s.path, s.line): s.examples for s in spec.sections}
    for item in items:
        if isinstance(item, pytest.Function) and (template := templates.get(item.function)):
            row = item.callspec.indices["_pytest_bdd_example"] if template.examples else 0
            written_at = Path(template.feature.filename), template.line_number
            if written_at in examples_at and not spec.problems:
                item.stash[EXAMPLE] = examples_at[written_at][row]
    bound = {item.stash[EXAMPLE].place: item for item in items if EXAMPLE in item.stash}
    _apply_tags(config, spec, bound)
    in_order = [bound[example.place] for example in spec.examples if example.place in bound]
    items[:] = in_order + [item for item in items if EXAMPLE not in item.stash]


def _apply_tags(config: pytest.Config, spec: Spec, bound: dict[str, pytest.Item]) -> None:
    """Any tag can be selected with -k, and one that is a Python name with -m too."""
    for section in spec.sections:
        for tag in section.tags:
            for item in (bound[e.place] for e in section.examples if e.place in bound):
                item.extra_keyword_matches.add(tag)
                if tag.isidentifier() and not tag.startswith("_"):
                    config.addinivalue_line("markers", tag)
                    item.add_marker(tag)
