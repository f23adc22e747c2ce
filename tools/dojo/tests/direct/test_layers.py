import re

import pytest
from workspace import PROJECT

LAYERS = ["support", "spec", "proof", "run", "checks", "team", "loop", "starter", "review"]


def test_imports_point_only_down():
    for level, layer in enumerate(LAYERS):
        code = "".join(
            path.read_text("utf-8") for path in PROJECT.glob(f"tools/dojo/src/dojo/{layer}/**/*.py")
        )
        imported = set(re.findall(r"(?m)^\s*(?:from|import) dojo(?:\.| import )(\w+)", code))
        assert layer in imported <= set(LAYERS[: level + 1])


def test_the_library_knows_nothing_of_dojo():
    assert not [p for p in PROJECT.glob("src/**/*.py") if "dojo" in p.read_text("utf-8")]


@pytest.mark.parametrize(
    ("internals", "module"),
    [
        (r"known_args_namespace|_fixturemanager|mark\._markers|tbstyle", "pytest_internals"),
        (r"from pytest_bdd\.", "bdd"),
        (r"cov_controller|cov_fail_under", "coverage"),
        (r"from gherkin\.(?!pickles\.compiler)", "syntax"),
        (r"from mutmut\.(?!__main__)", "survivors"),
    ],
)
def test_the_internals_of_each_library_are_used_in_one_module(internals, module):
    files = PROJECT.glob("tools/dojo/src/**/*.py")
    users = [file.stem for file in files if re.search(internals, file.read_text("utf-8"))]
    assert users == [module]
