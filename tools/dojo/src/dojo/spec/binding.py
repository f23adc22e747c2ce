"""What tests/steps/test_features.py imports in the starters of earlier releases."""

import pytest

from dojo.spec import bdd


def feature_paths() -> list[str]:
    """Return the feature files to bind. Stop pytest if they would not run as they are written."""
    config = bdd.current_config()
    config.pluginmanager.import_plugin("dojo.spec.plugin")  # a pytest.ini may have replaced addopts
    spec = bdd.spec_of(config)
    if spec.problems:
        pytest.exit("\n".join(map(str, spec.problems)), pytest.ExitCode.USAGE_ERROR)
    if not spec.features:
        pytest.skip("There is no feature file.", allow_module_level=True)
    return spec.files
