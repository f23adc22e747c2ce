"""A pytest plugin that ties pytest-bdd's tests to the spec as written.

It is the one module that reaches into pytest-bdd's internals.
PYTEST_DONT_REWRITE, as the runner imports it before pytest does.
"""

from difflib import get_close_matches
from pathlib import Path

import pytest
from pytest_bdd.feature import get_feature
from pytest_bdd.scenario import scenario_wrapper_template_registry as templates
from pytest_bdd.steps import step_function_context_registry as definitions

from dojo.spec.model import Example, Problem, Spec, Step
from dojo.spec.reader import read_spec
from dojo.support.files import encoding_of

SPEC = pytest.StashKey[Spec]()
EXAMPLE = pytest.StashKey[Example]()


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> None:
    root = session.config.rootpath
    spec = session.config.stash[SPEC] = read_spec(root)
    _stop_at_problems(spec)
    for feature in spec.features:
        # This fills pytest-bdd's cache, as it would itself trip over a byte-order mark.
        parsed = get_feature(str(root), feature.path, encoding_of(root / feature.path))
        for scenario in parsed.scenarios.values():
            for table in scenario.examples:
                table.tags = set()


def pytest_bdd_apply_tag() -> bool:
    """Keep pytest-bdd from making marks of tags, which fails for a team's own."""
    return True


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    spec = config.stash[SPEC]
    examples_at = {(config.rootpath / s.path, s.line): s.examples for s in spec.sections}
    for item in items:
        if isinstance(item, pytest.Function) and (template := templates.get(item.function)):
            row = item.callspec.indices["_pytest_bdd_example"] if template.examples else 0
            written_at = Path(template.feature.filename), template.line_number
            item.stash[EXAMPLE] = examples_at[written_at][row]
    bound = {item.stash[EXAMPLE].place: item for item in items if EXAMPLE in item.stash}
    if bound:
        spec.problems += _undefined_steps(spec)
        _stop_at_problems(spec)
        _apply_tags(config, spec, bound)
        in_order = [bound[example.place] for example in spec.examples if example.place in bound]
        items[:] = in_order + [item for item in items if EXAMPLE not in item.stash]


def _stop_at_problems(spec: Spec) -> None:
    if spec.problems:
        pytest.exit("\n".join(map(str, spec.problems)), returncode=pytest.ExitCode.USAGE_ERROR)


def _apply_tags(config: pytest.Config, spec: Spec, bound: dict[str, pytest.Item]) -> None:
    """Any tag can be selected with -k, and one that is a Python name with -m too."""
    for section in spec.sections:
        for tag in section.tags:
            for item in (bound[e.place] for e in section.examples if e.place in bound):
                item.extra_keyword_matches.add(tag)
                if tag.isidentifier() and not tag.startswith("_"):
                    config.addinivalue_line("markers", tag)
                    item.add_marker(tag)


def _undefined_steps(spec: Spec) -> list[Problem]:
    known = list(definitions.values())

    def is_defined(step: Step) -> bool:
        return any(d.type in (step.kind, None) and d.parser.is_matching(step.text) for d in known)

    def wording(step: Step) -> str:
        return f"{step.kind.title()} {step.text}"

    steps = [(example.path, step) for example in spec.examples for step in example.steps]
    undefined = {f"{path}:{step.line}": step for path, step in steps if not is_defined(step)}
    problems = []
    for place, step in undefined.items():
        others = [wording(other) for _, other in steps if is_defined(other)]
        like = "".join(f" like `{text}`" for text in get_close_matches(wording(step), others, n=1))
        remedy = f"Reword it{like}, or define it in tests/steps/."
        problems.append(Problem(place, f"No step is defined for `{wording(step)}`. {remedy}"))
    return problems
