"""The pytest plugin that earlier starters name in pyproject.toml. It loads their steps."""

import sys
from pathlib import Path

import pytest

from dojo.support.kit import BINDER, STEPS

pytest_plugins = ["dojo.spec.bdd"]

GIVEN_STEPS = ["attempts.py", "checking.py", "picking.py", "scoring.py"]


def pytest_configure(config: pytest.Config) -> None:
    """Load the team's own steps last, so that they can replace a given step."""
    steps = config.rootpath.resolve() / STEPS
    sys.path.append(str(steps.parent))
    pytest.register_assert_rewrite(steps.name)
    for file in sorted(steps.rglob("[!.]*.py"), key=_given_first):
        if file.name not in (BINDER.name, "conftest.py", "__init__.py"):
            path = file.relative_to(steps.parent).with_suffix("")
            config.pluginmanager.import_plugin(".".join(path.parts))


def _given_first(file: Path) -> tuple[bool, Path]:
    return file.name not in GIVEN_STEPS, file
