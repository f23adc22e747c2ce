"""A step that is not defined, or that cannot run, gets facts and no guess."""

import re
import shutil

import pytest
from test_advice import GUESS, HIDDEN, OUR_STEPS, OURS, OWN_DEFINITIONS, WON, failures, paste
from workspace import PROJECT

BOTH_WAYS = "Write the step exactly like one of these, or define a new one."


@pytest.fixture
def run_scenario(solved):
    """Return a function that runs one scenario, whose first step is in line 3."""
    shutil.rmtree(solved.root / "features/brief")

    def run_scenario(steps, tag=""):
        solved.write(OURS, f"{tag}Feature: Ours\nScenario: One\n{steps}")
        return solved.run_files()

    return run_scenario


def failure_of(run):
    [problem] = run.problems
    return problem.failure


@pytest.mark.parametrize(
    ("step", "listed"),
    [
        ("When I guess erase", 'When I guess "alert"'),
        ("When I gess 'erase'", 'When I guess "alert"'),
        ("Then the guess is refused", "Then it is refused"),
    ],
)
def test_a_slip_gets_the_step_the_defined_steps_of_its_kind_and_both_ways(
    run_scenario, step, listed
):
    failure = failure_of(run_scenario(f"{HIDDEN}{step}\n{WON}"))
    first, _, *defined, last = failure.message.splitlines()
    assert first == f"{OURS}:4  {step}"
    assert f"  {listed}" in defined
    assert {line.split()[0] for line in defined} == {step.split()[0]}
    assert last == BOTH_WAYS
    assert "def _(" in failure.paste


QUOTES = 'Put the value between straight double quotes: When I guess "erase"'


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("When I guess 'erase'", QUOTES),
        ("When I guess “erase”", QUOTES),
        ("When I guess \u2018erase\u2019", QUOTES),
        ('When I guess „erase"', QUOTES),
        ('When I guess "level"  # one E', "Put the comment on a line of its own."),
    ],
)
def test_a_cause_that_can_be_checked_is_named_and_nothing_else(run_scenario, step, cause):
    failure = failure_of(run_scenario(f"{HIDDEN}{step}\n{WON}"))
    first, second = failure.message.splitlines()
    assert first == f"{OURS}:4  {step}"
    assert second.endswith(cause)
    assert failure.paste == ""


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("there are {n:d} dots", "there are {n:d} dots"),
        ("there are <n> dots", "there are {n} dots"),
    ],
)
def test_a_plain_text_with_a_placeholder_is_told_to_use_a_parser(
    run_scenario, solved, text, pattern
):
    others = "@then('THERE ARE 0 DOTS')\ndef _(): ...\n"
    solved.write(OUR_STEPS, f"{OWN_DEFINITIONS}{others}@then({text!r})\ndef _(n): ...")
    failure = failure_of(run_scenario(f"{HIDDEN}{GUESS}Then there are 0 dots"))
    assert f"{solved.line_of(OUR_STEPS, text)} has the text {text!r}" in failure.message
    assert failure.paste == ""
    solved.replace(OUR_STEPS, repr(text), re.search(r"parsers.parse\(.*?\)", failure.message)[0])
    assert repr(pattern) in solved.read(OUR_STEPS)
    assert solved.run_files().passed == 1


def test_a_text_with_braces_that_is_no_pattern_is_only_listed(run_scenario, solved):
    solved.write(OUR_STEPS, f"{OWN_DEFINITIONS}@then('{{a:?}}')\n@then('{{a b}}')\ndef _(): ...")
    assert failure_of(run_scenario(f"{HIDDEN}{GUESS}Then I win")).message.endswith(BOTH_WAYS)


def test_a_definition_with_a_further_decorator_is_listed(run_scenario, solved):
    cached = "import functools\n@given('a cached word')\n@functools.cache\ndef _(): ..."
    in_part = "\ngiven('a part')(functools.partial(len, ''))"
    solved.write(OUR_STEPS, OWN_DEFINITIONS + cached + in_part)
    message = failure_of(run_scenario(f"Given something new\n{GUESS}{WON}")).message
    assert f"Given a cached word  ({solved.line_of(OUR_STEPS, 'a cached word')})" in message


@pytest.mark.parametrize("keyword", ["Given", "When", "Then"])
def test_each_given_step_is_shown_by_an_example(run_scenario, keyword):
    failure = failure_of(run_scenario(f"{keyword} something new\n{WON}"))
    assert f"\n  {keyword} " in failure.message
    assert not re.search(r"\.py:|trace", failure.message)


def test_a_step_of_the_team_is_shown_by_its_pattern_and_its_place(run_scenario, solved):
    solved.write(OUR_STEPS, OWN_DEFINITIONS)
    solved.append("tests/steps/checking.py", '@when("I give up")\ndef _(): ...')
    message = failure_of(run_scenario(f"{HIDDEN}When Ann says hello\n{WON}")).message
    place = solved.line_of(OUR_STEPS, "@when(parsers.parse('Ann")
    assert f'\n  When Ann says "{{word}}"  ({place})\n' in message
    assert "\n  When I give up  (tests/steps/checking.py:" in message


def test_a_definition_in_a_test_file_is_not_listed_and_the_right_files_are_named(
    run_scenario, solved
):
    solved.write("tests/steps/test_ours.py", OWN_DEFINITIONS)
    failure = failure_of(run_scenario(f"{HIDDEN}When I wait\n{WON}"))
    assert "I peek" not in failure.message
    assert "in tests/steps/, in files not named test_*" in failure.message


def test_a_cell_with_quotes_is_shown_as_it_ran_with_its_row_and_without_a_definition(run_scenario):
    given = 'Given the hidden word is "<hidden>"\n'
    failure = failure_of(run_scenario(f'{given}{GUESS}{WON}Examples:\n| hidden |\n| "ALTEN" |'))
    first = failure.message.splitlines()[0]
    assert first == f'{OURS}:3, for the row in line 8  Given the hidden word is ""ALTEN""'
    assert failure.paste == ""


def test_a_step_is_shown_as_pytest_bdd_has_filled_it_in(run_scenario, solved):
    definition = '@then(parsers.parse("the dots are < {count:d}"))\ndef _(): ...'
    solved.write(OUR_STEPS, OWN_DEFINITIONS + definition)
    run = run_scenario(f"{HIDDEN}{GUESS}Then the dots are < <n>\nExamples:\n| n |\n| 3 |")
    assert "line 8  Then the dots are < <n>\n" in failure_of(run).message


def test_a_step_of_another_keyword_gets_that_keyword_and_a_tag_is_explained(run_scenario):
    failure = failure_of(run_scenario(HIDDEN + GUESS.replace("When", "And") + WON, tag="@wip\n"))
    step, keyword, tag = failure.message.splitlines()
    assert step == f'{OURS}:5  And I guess "alten"'
    assert keyword == "Start this step with When, because its definition has @when."
    assert re.match("@wip does not keep .* write @todo", tag)
    assert failure.paste == ""


NEW_STEPS = [
    "Then I have won",
    'Then "ALTEN" scores {at least} ""',
    "Then I see:\n| a |",
    'Then I read:\n"""\ntext\n"""',
    'Then I count "<count>" and <count>\nExamples:\n| count |\n| 5 |',
    'Then I note "<text>"\nExamples:\n| text |\n| |',
    f'When I try "ALTEN" on "ALTEN"\n{WON}',
    f'Given a list called "ours"\n{WON}',
]


@pytest.mark.usefixtures("measured_children")
def test_every_definition_to_paste_runs_as_it_stands(run_scenario, solved):
    for step in NEW_STEPS:
        paste(solved, failure_of(run_scenario(HIDDEN + GUESS + step)).paste)
        [failure] = failures(solved.run_files())
        assert re.search(rf"(?s){OUR_STEPS}:.*NotImplementedError: ", failure)
    ruff = solved.run(PROJECT / ".venv/bin/ruff", "format", "--quiet", "--diff", "tests")
    assert ruff.stdout == ""


@pytest.mark.parametrize("body", ["assert False", "yield"])
def test_an_async_step_never_passes_and_is_amber_once_it_is_started(run_scenario, solved, body):
    solved.write(OUR_STEPS, f'{OWN_DEFINITIONS}@then("I win")\nasync def _(): {body}')
    run = run_scenario(f"{HIDDEN}{GUESS}Then I win")
    assert str(failure_of(run)).startswith(f"{OURS}:5  The definition of `Then I win` is an async")
    later = run_scenario(f"{HIDDEN}{GUESS}Then I win", tag="@todo\n")
    assert (run.passed, later.passed, later.problems) == (0, 0, [])


def test_the_screen_for_one_step_fits_a_small_terminal(new_starter, tmp_path, monkeypatch, dojo):
    ours = new_starter(tmp_path / "ours", "check")
    monkeypatch.chdir(ours.root)
    ours.write(OURS, f"Feature: Ours\nScenario: One\n{HIDDEN}When I guess erase\n{WON}")
    lines = dojo("test", status=1).strip().splitlines()
    assert max(map(len, lines)) < 80
    assert len(lines) <= 24 - 2  # make's own line and the prompt follow
