"""Gherkin that would not run as written must stop the run, with its file, line and remedy."""

import pytest

FILE = "features/beyond/9_new.feature"
STEPS = """\
    Given the hidden word is "ALTEN"
    When I guess "alert"
    Then the result is "ALe.t"
"""
GOOD = f"Feature: New\n  Scenario: One\n{STEPS}"
OUTLINE = GOOD.replace("Scenario", "Scenario Outline").replace("alert", "<guess>")
TABLE = "    Examples:\n      | guess |\n      | alert |\n"

BROKEN = {
    "one name twice": (
        f"Feature: New\n Rule: A\n  Scenario: One\n{STEPS} Rule: B\n  Scenario: One\n{STEPS}",
        8,
        "line 3 has this name too. Rename",
    ),
    "no steps": ("Feature: New\n  Scenario: One\n", 2, "has no steps. Add"),
    "small keywords": (GOOD.replace(STEPS, STEPS.lower()), 3, "starts with Given, When"),
    "one small keyword": (GOOD.replace("Given", "given"), 3, "starts with Given, When"),
    "small heading": (GOOD.replace("Scenario", "scenario"), 2, "a capital and a colon"),
    "no colon": (
        f"Feature: New\n  Scenario Zero\n{STEPS}  Scenario: One\n{STEPS}",
        2,
        "a capital and a colon",
    ),
    "misspelt heading": (
        f"Feature: New\n  Senario: Zero\n{STEPS}  Scenario: One\n{STEPS}",
        3,
        "stands under 'Scenario:'",
    ),
    "no rows": (f"{OUTLINE}    Examples:\n      | guess |\n", 6, "has no rows. Add"),
    "no table": (OUTLINE, 4, "Add an Examples table"),
    "mistyped placeholder": (OUTLINE.replace("<guess>", "<gess>") + TABLE, 4, "one of: guess"),
    "unclosed placeholder": (OUTLINE.replace("<guess>", "<guess") + TABLE, 4, "one of: guess"),
    "one column twice": (f"{OUTLINE}Examples:\n|guess|guess|\n|a|alert|\n", 6, "Rename"),
    "skip": (f"@skip\n{GOOD}", 1, "@skip hides examples. Remove"),
    "xfail": (f"{OUTLINE}    @xfail\n{TABLE}", 6, "@xfail hides examples. Remove"),
    "no Then": (GOOD.rpartition("    Then")[0], 2, "does not end with a Then"),
    "And first": (GOOD.replace("Given", "And"), 3, "must start with Given"),
    "no scenario": ("Feature: New\n", 1, "has no scenario. Add"),
    "syntax": (f"{GOOD}    then it works\n", 6, "'then it works'. Start the line with a keyword"),
    "short row": (f"{OUTLINE}{TABLE}      | a | b |\n", 9, "Put a | round every cell"),
    "empty": ("", 1, "is empty. Start it"),
    "undefined step": (GOOD.replace("I guess", "I gess"), 4, 'like `When I guess "alert"`'),
    "not UTF-8": (GOOD.replace("One", "É").encode("latin-1"), 2, "Save the file as UTF-8"),
}


@pytest.mark.parametrize(("content", "line", "remedy"), BROKEN.values(), ids=BROKEN.keys())
def test_broken_gherkin_is_named_with_its_remedy(project, content, line, remedy):
    project.write(FILE, content)
    spec = project.dojo("spec")
    assert spec.returncode == 1
    assert any(f"{FILE}:{line} " in said and remedy in said for said in spec.stdout.splitlines())
    assert "Traceback" not in spec.stdout


@pytest.mark.parametrize("command", [["-m", "dojo", "test"], ["-m", "pytest"]])
def test_make_test_and_plain_pytest_stop_too(project, command):
    project.write(FILE, f"@skip\n{GOOD}")
    run = project.python(*command)
    assert run.returncode != 0
    assert f"{FILE}:1  @skip" in run.stdout


@pytest.mark.parametrize("path", ["features/new.feature.txt", "features/new", "tests/new.feature"])
def test_a_feature_that_nothing_binds_is_named(project, path):
    project.write(path, GOOD)
    spec = project.dojo("spec")
    assert (spec.returncode, f"{path}:1  Nothing runs this file" in spec.stdout) == (1, True)


def test_fewer_examples_run_than_written_is_a_failure(project):
    spec = project.dojo("spec", PYTEST_ADDOPTS="-k alarm")
    assert spec.returncode == 1
    assert "Only 1 of " in spec.stdout


FINE = {
    "Windows": f"\ufeff{GOOD}".replace("\n", "\r\n"),
    "UTF-16": GOOD.encode("utf-16"),
    "tags": f"@ours @issue(7)\n{OUTLINE}    @_own:er @parametrize\n{TABLE}",
    "prose": GOOD.replace("New\n", 'New\n  When a player types "alert", all is well.\n'),
    "background": GOOD.replace("Scenario: One", "Background:").replace("When", "Scenario: A\nWhen"),
}


@pytest.mark.parametrize("content", FINE.values(), ids=FINE.keys())
def test_a_new_file_runs_without_any_python(project, content):
    project.write(FILE, content)
    spec = project.dojo("spec")
    assert spec.returncode == 0, spec.stdout
    assert "New\n  ✓   1/1" in spec.stdout


def test_a_repeated_row_runs_twice_and_a_tag_selects(project):
    project.write(FILE, f"@ours\n{OUTLINE}{TABLE}      | alert |\n")
    assert "partial: 2 of " in project.dojo("spec", "-m", "ours").stdout
