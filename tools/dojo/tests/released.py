"""Turn a starter into one with the steps of formats 2 and 3, which import dojo."""

import shutil
from pathlib import Path

OLD_STYLE_STEP = """\
from pytest_bdd import then


@then("I have won")
def _(attempt, game):
    assert attempt.answer() == game.hidden
"""


def with_released_steps(starter):
    (starter.root / "conftest.py").unlink()
    shutil.rmtree(starter.root / "tests/steps")
    for file in Path(__file__).with_name("released_steps").iterdir():
        starter.write(f"tests/steps/{file.stem}", file.read_bytes())
    starter.write("tests/steps/ours.py", OLD_STYLE_STEP)
    starter.replace("pyproject.toml", '"--tb=short"', '"-p", "dojo.spec.plugin"')
    starter.replace("pyproject.toml", 'pythonpath = ["src", "."]', 'pythonpath = ["src"]')
    return starter.start_all()
