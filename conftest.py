"""Load the step definitions, and tell pytest how to report the scenarios."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent


def step_modules():
    """Return a name such as tests.steps.checking for each file of step definitions."""
    modules = []
    for file in sorted(ROOT.glob("tests/steps/**/*.py")):
        # pytest loads the first three kinds by itself, and the last is an editor's hidden file.
        if not file.name.startswith(("test_", "conftest.", "__init__.", ".")):
            path = file.relative_to(ROOT).with_suffix("")
            modules.append(".".join(path.parts))
    return modules


pytest_plugins = step_modules()
pytest.register_assert_rewrite(*pytest_plugins)  # before they import each other
collect_ignore = ["mutants", "tools"]  # mutmut's copy of this project, and what is not the kata


def pytest_configure(config):
    config.addinivalue_line("markers", "todo: a scenario that is still to do, so it may fail")


def pytest_collection_modifyitems(items):
    """Show an example with the tag @todo as an expected failure."""
    for item in items:
        if item.get_closest_marker("todo"):
            item.add_marker(pytest.mark.xfail(reason="@todo", strict=False))


def pytest_bdd_step_error(feature, step, exception):
    """Name the feature file and the line of the step that failed."""
    path = os.path.relpath(feature.filename, ROOT)
    exception.add_note(f"{path}:{step.line_number}: {step.keyword} {step.name}")
