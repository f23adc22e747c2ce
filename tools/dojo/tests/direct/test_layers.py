import re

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
