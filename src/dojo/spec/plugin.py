"""The pytest plugin that a repository names: binding.py, and the steps in tests/steps/.

PYTEST_DONT_REWRITE, as dojo may import it before pytest does.
"""

import importlib
import sys

import pytest

from dojo.spec.binding import EXAMPLE, SPEC, STOP_AT_PROBLEMS, is_defined, root_of
from dojo.spec.stubs import undefined_steps
from dojo.support.failure import Failure
from dojo.support.kit import BINDER, STEPS, given_steps
from dojo.support.limits import watchdog

pytest_plugins = ["dojo.spec.binding"]


def pytest_collection(session: pytest.Session) -> None:
    """Load every module of steps. The team's come last, so that its additions get its wording."""
    root, given = root_of(session.config), [path.name for path in given_steps()]
    sys.path.append(str(root / STEPS.parent))
    for path in sorted((root / STEPS).rglob("[!.]*.py"), key=lambda p: (p.name not in given, p)):
        if path.name in (BINDER.name, "conftest.py", "__init__.py"):
            continue
        file = path.relative_to(root).as_posix()
        name = ".".join(path.relative_to(root / STEPS.parent).with_suffix("").parts)
        watchdog.doing(f"the import of {file}")
        try:
            if name not in sys.modules:
                pytest.register_assert_rewrite(name)
            importlib.import_module(name)
        except Exception as error:
            session.config.stash[SPEC].step_failures[file] = Failure.of(error)
        else:
            session.config.pluginmanager.import_plugin(name)


def pytest_collection_finish(session: pytest.Session) -> None:
    spec = session.config.stash[SPEC]
    if session.config.stash.get(STOP_AT_PROBLEMS, True):
        examples = [item.stash[EXAMPLE] for item in session.items if EXAMPLE in item.stash]
        spec.problems += spec.step_failures.values() or undefined_steps(examples, spec, is_defined)
        if spec.problems:
            pytest.exit("\n".join(map(str, spec.problems)), pytest.ExitCode.USAGE_ERROR)
