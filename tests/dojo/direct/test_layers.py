import re

from workspace import PROJECT

FLOORS = ["support", "spec", "evidence", "team", "starter", "review"]


def test_imports_point_only_down():
    for level, floor in enumerate(FLOORS):
        code = "".join(
            path.read_text("utf-8") for path in PROJECT.glob(f"src/dojo/{floor}/**/*.py")
        )
        imported = set(re.findall(r"(?m)^\s*(?:from|import) dojo(?:\.| import )(\w+)", code))
        assert floor in imported <= set(FLOORS[: level + 1])


def test_the_library_knows_nothing_of_dojo():
    assert not [p for p in PROJECT.glob("src/wordle_kata/*.py") if "dojo" in p.read_text("utf-8")]
