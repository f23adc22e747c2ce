"""The steps may not import dojo, so each has its own copy of what they must agree on."""

import runpy

from workspace import PROJECT

from dojo.spec.wording import INVISIBLE


def test_the_judge_and_the_steps_have_the_same_names_for_invisible_characters():
    steps = runpy.run_path(str(PROJECT / "tests/steps/invisible.py"))
    assert steps["CHARACTERS"] == INVISIBLE
