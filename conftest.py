"""Load the step definitions, and tell pytest how to report the scenarios."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent


def step_modules():
    """Return a name such as tests.steps.checking for each file of steps."""
    modules = []
    for file in sorted(ROOT.glob("tests/steps/**/[!.]*.py")):
        # pytest loads some files by itself, and those must not be loaded twice.
        binds_features = re.search(rb"(?m)^\s*(@scenario|scenarios)\(", file.read_bytes())
        if not binds_features and file.name not in ("conftest.py", "__init__.py"):
            path = file.relative_to(ROOT).with_suffix("")
            modules.append(".".join(path.parts))
    return modules


pytest_plugins = step_modules()
pytest.register_assert_rewrite(*pytest_plugins)  # before they import each other
collect_ignore = ["mutants", "tools"]  # mutmut's copy of this project, and what is not the kata


def pytest_configure(config):
    config.addinivalue_line("markers", "todo: an example that is not started, so it may fail")


def pytest_collection_modifyitems(items):
    """Show an example with the tag @todo as an expected failure."""
    for item in items:
        if item.get_closest_marker("todo"):
            item.add_marker(pytest.mark.xfail(reason="@todo", strict=False))


def pytest_bdd_step_error(feature, step, exception):
    """Name the feature file and the line of the step that failed."""
    path = os.path.relpath(feature.filename, ROOT)
    exception.add_note(f"{path}:{step.line_number}: {step.keyword} {step.name}")
