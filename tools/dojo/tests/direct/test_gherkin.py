"""Gherkin that would not run as written must stop the run, with its file, line and remedy."""

import pytest
from workspace import Workspace

from dojo.spec.reader import read_spec

FILE = "features/9_new.feature"
STEPS = """\
    Given the hidden word is "ALTEN"
    When I guess "alert"
    Then the result is "ALe.t"
"""
GOOD = f"Feature: New\n  Scenario: One\n{STEPS}"
OUTLINE = GOOD.replace("Scenario", "Scenario Outline").replace("alert", "<guess>")
TABLE = "    Examples:\n      | guess |\n      | alert |\n"
FRENCH_STEPS = STEPS.replace("Given", "Soit").replace("When", "Quand").replace("Then", "Alors")
FRENCH = f"# language: fr\nFonctionnalité: New\n  Scénario: Un\n{FRENCH_STEPS}"


def french_above(lost):
    return FRENCH.replace("  Scénario", f"  {lost}\n{FRENCH_STEPS}  Scénario")


BROKEN = {
    "French spacing": (french_above("Scénario : Deux E"), 3, "or 'Contexte:' exactly so"),
    "a no-break space": (french_above("Scénario\u202f: Deux E"), 3, "no space"),
    "a French background": (french_above("Contexte :"), 3, "no space"),
    "a French outline": (french_above("Plan du scénario\xa0: Deux"), 3, "no space"),
    "an accent typed apart": (french_above("Sce\u0301nario: Deux"), 3, "as a heading"),
    "English in a French file": (french_above("Scenario: Two"), 3, "'Scénario:'"),
    "a small French step": (FRENCH.replace("Soit", "soit"), 4, "Write: Soit the hidden"),
    "no language line": (FRENCH.partition("\n")[2], 1, "'# language: fr'"),
    "German, with the team's own phrases": (
        "# language: de\nFunktion: N\nSzenario : A\nWenn x\nDann y\nSzenario: B\nDann x",
        3,
        "'Szenario:'",
    ),
    "a misspelt heading above such": (GOOD.replace("New", "New\nSenario: A\nWhen x"), 2, "a dash"),
    "a lost scenario of one step": (GOOD.replace("New", "New\nScenario : A\nThen x"), 2, "a dash"),
    "a placeholder in a background": (
        'Feature: New\nBackground:\nGiven the hidden word is "<hiden>"\nScenario Outline: One\n'
        f'When I guess "<guess>"\nThen it is refused\n{TABLE}',
        3,
        "no column for <hiden>",
    ),
    "a scenario with a table, and no Examples": (
        GOOD.replace("alert", "<guess>") + TABLE.replace("    Examples:\n", ""),
        5,
        "The line 'Examples:' is missing between this step and its table.",
    ),
    "one name twice": (
        f"Feature: New\n Rule: A\n  Scenario: One\n{STEPS} Rule: B\n  Scenario: One\n{STEPS}",
        8,
        "line 3 has this name too. Rename",
    ),
    "no steps": ("Feature: New\n  Scenario: One\n", 2, "has no steps. A step starts"),
    "small keywords": (GOOD.replace(STEPS, STEPS.lower()), 3, "Write: Given the hidden"),
    "one small keyword": (GOOD.replace("Given", "given"), 3, "Write: Given the hidden"),
    "small heading": (GOOD.replace("Scenario", "scenario"), 2, "'Scenario:'"),
    "no colon": (
        f"Feature: New\n  Scenario Zero\n{STEPS}  Scenario: One\n{STEPS}",
        2,
        "'Scenario:'",
    ),
    "misspelt heading": (
        f"Feature: New\n  Secnario: Zero\n{STEPS}  Scenario: One\n{STEPS}",
        2,
        "'Scenario:'",
    ),
    "no rows": (f"{OUTLINE}    Examples:\n      | guess |\n", 6, "has no rows. Add"),
    "no table": (OUTLINE, 2, "add 'Examples:' and a table"),
    "mistyped placeholder": (OUTLINE.replace("<guess>", "<gess>") + TABLE, 4, "one of: guess"),
    "unclosed placeholder": (OUTLINE.replace("<guess>", "<guess") + TABLE, 4, "one of: guess"),
    "one column twice": (f"{OUTLINE}Examples:\n|guess|guess|\n|a|alert|\n", 6, "Rename"),
    "skip": (f"@skip\n{GOOD}", 1, "@skip hides examples. To leave them for later, write @todo."),
    "xfail": (f"{OUTLINE}    @xfail\n{TABLE}", 6, "@xfail hides examples."),
    "a tag that pytest cannot use": (f"@_wip\n{GOOD}", 1, "the tag @_wip. Start its name"),
    "one name twice, for later": (f"{GOOD}@todo\nScenario: One\n", 7, "has this name too"),
    "And first, for later": ("@todo\n" + GOOD.replace("Given", "And"), 4, "must start with Given"),
    "no Then": (GOOD.rpartition("    Then")[0], 2, "does not end with a Then"),
    "And first": (GOOD.replace("Given", "And"), 3, "must start with Given"),
    "no scenario": ("Feature: New\n", 1, "has no scenario. Start one"),
    "syntax": (f"{GOOD}    then it works\n", 6, "'then it works' here. It expects"),
    "short row": (f"{OUTLINE}{TABLE}      | a | b |\n", 9, "inconsistent cell count"),
    "empty": ("", 1, "is empty. Start it"),
    "not UTF-8": (GOOD.replace("One", "É").encode("latin-1"), 2, "Save the file as UTF-8"),
}


@pytest.fixture
def read(tmp_path):
    def read(content, path=FILE):
        Workspace(tmp_path).write(path, content)
        return read_spec(tmp_path)

    return read


@pytest.mark.parametrize(("content", "line", "remedy"), BROKEN.values(), ids=BROKEN.keys())
def test_broken_gherkin_is_named_with_its_remedy(read, content, line, remedy):
    [problem] = [p for p in map(str, read(content).problems) if f"{FILE}:{line}  " in p]
    assert remedy in problem


@pytest.mark.parametrize("path", ["features/new.feature.txt", "features/new", "tests/new.feature"])
def test_a_feature_that_nothing_binds_is_named(read, path):
    [problem] = read(FRENCH, path).problems
    assert str(problem).startswith(f"{path}:1  pytest does not run this file")


FINE = {
    "French": FRENCH,
    "dashes and stars": GOOD.replace("New", 'New\n- example: SIREN\n* a dot is written "."'),
    "angle brackets": GOOD.replace("alert", "<al>ert>")
    .replace('the result is "ALe.t"', "it is refused")
    .replace("guess", "score"),
    "brackets in a column's name": (OUTLINE + TABLE)
    .replace("guess>", "guess (a>")
    .replace("guess |", "guess (a |"),
    "a placeholder in a background": (
        'Feature: New\nBackground:\nGiven the hidden word is "<guess>"\nScenario Outline: One\n'
        f'When I guess "alert"\nThen the result is "ALERT"\n{TABLE}'
    ),
    "Windows": f"\ufeff{GOOD}".replace("\n", "\r\n"),
    "UTF-16": GOOD.encode("utf-16"),
    "tags": f"@ours @issue(7)\n{OUTLINE}    @issue:12\n{TABLE}",
    "prose": GOOD.replace("New\n", 'New\n  When a player types "alert", all is well.\n'),
    "prose like a rule": GOOD.replace("New", "New\nRule of thumb for the player"),
    "prose like a heading": GOOD.replace("New", "New\nexample: SIREN"),
    "prose like steps": GOOD.replace("One", "One\nwhen it is in place\nthen it is uppercase"),
    "prose in sentences": GOOD.replace("New", "New\nWhen it is wrong, try.\nThen it goes on, or"),
    "prose that starts like steps": GOOD.replace("New", "New\nWhen in place\nWhen elsewhere"),
    "background": GOOD.replace("Scenario: One", "Background:").replace("When", "Scenario: A\nWhen"),
}


@pytest.mark.parametrize("content", FINE.values(), ids=FINE.keys())
def test_valid_gherkin_gives_its_one_example(read, content):
    spec = read(content)
    assert (spec.problems, len(spec.examples)) == ([], 1)


WITH_TABLE = OUTLINE + TABLE
OWN = 'Feature: New\nScenario: One\nGiven the secret is "A"\nWhen I try\nThen I win\n'
THEN = '    Then the result is "ALe.t"\n'
# The mistake, its line, what the message says, and the file after doing that.
FOLLOWED = {
    "no row is closed": (
        WITH_TABLE.replace("guess |", "guess").replace("alert |", "alert"),
        7,
        "End this row with |",
        WITH_TABLE,
    ),
    "one row is not closed": (WITH_TABLE.replace("alert |", "alert"), 8, "End this", WITH_TABLE),
    "a row is not opened": (WITH_TABLE.replace("| alert", "alert"), 8, "starts with |", WITH_TABLE),
    "a header is not opened": (WITH_TABLE.replace("| guess", "guess"), 7, "Start this", WITH_TABLE),
    "a step below the table": (WITH_TABLE + THEN, 9, "a row of a table", WITH_TABLE),
    "a step above the table": (
        WITH_TABLE.replace("Examples:\n", f"Examples:\n{THEN}"),
        7,
        "step above 'Examples:'",
        WITH_TABLE,
    ),
    "no Examples line": (WITH_TABLE.replace("    Examples:\n", ""), 5, "is missing", WITH_TABLE),
    "Example for Examples": (
        WITH_TABLE.replace("Examples:", "Example:"),
        7,
        "heading of a table is 'Examples:'",
        WITH_TABLE,
    ),
    "Examples without a colon": (
        WITH_TABLE.replace("Examples:", "Examples"),
        6,
        "'Examples:', with no space",
        WITH_TABLE,
    ),
    "a misspelt Given": (GOOD.replace("Given", "Give"), 3, "Write: Given the hidden word", GOOD),
    "Given with a colon": (GOOD.replace("Given", "Given:"), 3, "Write: Given the hidden", GOOD),
    "no keyword": (GOOD.replace("Given ", ""), 3, "Write: Given the hidden word", GOOD),
    "a misspelt Given of the team's": (OWN.replace("Given", "Gven"), 3, "with Given", OWN),
    "small keywords of the team's": (
        OWN.lower().replace("fea", "Fea").replace("sce", "Sce"),
        3,
        "with Given, spelt exactly so",
        OWN,
    ),
    "a misspelt When": (GOOD.replace("When", "Wen"), 4, "starts with Given, When, Then", GOOD),
    "no Feature line": (GOOD.partition("\n")[2], 1, "'Feature:' and a name", GOOD),
    "no Scenario line": (GOOD.replace("  Scenario: One\n", ""), 2, "Write 'Scenario:'", GOOD),
    "no Scenario above own steps": (OWN.replace("Scenario: One\n", ""), 2, "in no scenario", OWN),
    "a second feature": (GOOD + "Feature: Two\n", 6, "cannot read 'Feature: Two' here", GOOD),
    "a late background": (GOOD + "Background:\n", 6, "cannot read 'Background:' here", GOOD),
    "a tag above a step": (
        GOOD.replace("    When", "@todo\nWhen"),
        5,
        "directly above a heading",
        GOOD,
    ),
    "a tag at the end": (GOOD + "@todo\n", 6, "ends too early", GOOD),
    "a tag with a space": (f"@to do\n{GOOD}", 1, "whitespace", f"@todo\n{GOOD}"),
    "an open text block": (GOOD + '"""\na\n', 7, "ends a text block", GOOD + '"""\na\n"""\n'),
    "an unknown language": (f"# language: xx\n{GOOD}", 1, "Language not supported: xx", GOOD),
    "@wip on a title": (
        "Feature: New\n@wip\nScenario: One\n",
        3,
        "write @todo",
        "Feature: New\n@todo\nScenario: One\n",
    ),
}


@pytest.mark.parametrize(("broken", "line", "remedy", "fixed"), FOLLOWED.values(), ids=FOLLOWED)
def test_a_mistake_of_structure_gets_one_message_at_its_line(read, broken, line, remedy, fixed):
    [problem] = map(str, read(broken).problems)
    assert problem.startswith(f"{FILE}:{line}  ")
    assert remedy in problem
    assert read(fixed).problems == []


def test_a_row_fills_in_its_steps_and_its_background(read):
    [example] = read(FINE["a placeholder in a background"]).examples
    assert example.words == "alert / alert"
