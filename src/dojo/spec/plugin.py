"""The pytest plugin of a repository: the binding, with the team's steps and libraries."""

import importlib
import sys
from importlib.metadata import entry_points

import pytest

from dojo.spec.binding import EXAMPLE, SPEC, is_defined, root_of, stop
from dojo.spec.stubs import undefined_steps
from dojo.support.failure import Failure
from dojo.support.kit import BINDER, STEPS, given_steps
from dojo.support.watchdog import watchdog

pytest_plugins = ["dojo.spec.binding"]
# These come with the workspace's tools, and are slow or asked for by name.
NOT_THE_TEAMS = {"anyio", "hypothesispytest", "platformdirs", "pytest-bdd", "pytest_cov"}


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    for name in sorted(entry_points(group="pytest11").names - NOT_THE_TEAMS):
        pluginmanager.load_setuptools_entrypoints("pytest11", name)


def pytest_collection(session: pytest.Session) -> None:
    """Load every module of steps. The team's come last, so that its additions get its wording."""
    root, given = root_of(session.config), [path.name for path in given_steps()]
    sys.path.append(str(root / STEPS.parent))
    for path in sorted((root / STEPS).rglob("[!.]*.py"), key=lambda p: (p.name not in given, p)):
        if path.name not in (BINDER.name, "conftest.py", "__init__.py"):
            name = ".".join(path.relative_to(root / STEPS.parent).with_suffix("").parts)
            watchdog.doing(f"the import of {path.relative_to(root).as_posix()}")
            try:
                if name not in sys.modules:
                    pytest.register_assert_rewrite(name)
                importlib.import_module(name)
            except Exception as error:
                stop(session.config, [Failure.of(error)])
            session.config.pluginmanager.import_plugin(name)


def pytest_collection_finish(session: pytest.Session) -> None:
    examples = [item.stash[EXAMPLE] for item in session.items if EXAMPLE in item.stash]
    if problems := undefined_steps(examples, session.config.stash[SPEC], is_defined):
        stop(session.config, problems)
