"""How the examples run: with the team's own steps, and in the sealed run of a review."""

import re

import pytest
from answers import RIGHT_PICKER, scorer_where, scorer_with
from workspace import PICKER, REPEATS, SCORER

from dojo.loop.tags import passing_sections
from dojo.review.sealed import run_judges_copy

OURS = "features/ours.feature"
START = 'Given the hidden word is "ALTEN"\nWhen I guess "alten"\n'
WIN = f'Feature: Ours\nScenario: A win\n{START}Then the result is "ALTEN"\n'


def failures(run):
    return [str(failure) for failure in run.explained(run.failed).values()]


def problem(run):
    return str(run.problems[0].failure)


@pytest.mark.usefixtures("measured_children")
def test_an_exception_shows_the_steps_and_the_teams_own_line(starter):
    codes = {
        "spiro": ("{}['oops']", "KeyError: 'oops'"),
        "boost": ("int('oops')", "ValueError: invalid literal"),
        "alarm": ("raise SystemExit(0)", "The code called exit()"),
        "AGREE": ("input()", "reading from stdin"),
    }
    lines = [f"if guess == '{guess}': {code}" for guess, (code, _) in codes.items()]
    run = starter.solve(scorer_with("\n    ".join(lines))).run_files()
    for failure, line, (guess, (_, said)) in zip(failures(run), lines, codes.items(), strict=True):
        assert f'When I guess "{guess}"' in failure
        assert said in failure
        assert failure.endswith(f"\n  at {starter.line_of(SCORER, line)}  {line}")
    assert [problem.summary for problem in run.problems] == ["the code calls exit()"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def oops(:", f"SyntaxError: invalid syntax\n  at {SCORER}:16"),
        ("raise KeyboardInterrupt", f"KeyboardInterrupt\n  at {SCORER}:"),
        ("import os; os._exit(0)", "The code ended the run itself, with status 0."),
    ],
)
def test_code_that_ends_the_sealed_run_passes_nothing(starter, code, said):
    run = run_judges_copy(starter.solve(scorer_with(code)).root, "brief")
    assert problem(run).startswith(said)
    assert not run.every_example_ran


def test_only_a_raised_value_error_is_a_refusal_and_a_picker_must_work_without_a_seed(solved):
    solved.replace(SCORER, "ValueError", "TypeError")
    picker = RIGHT_PICKER.replace("raise", "return")
    solved.write(PICKER, picker.replace("(rng or random)", "(rng if length == 4 else random)"))
    said = failures(solved.run_files())
    causes = ["TypeError", "TypeError", "AttributeError", "must raise", "must raise"]
    assert [cause in one for cause, one in zip(causes, said, strict=True)] == [True] * 5


@pytest.mark.usefixtures("measured_children")
def test_the_teams_steps_features_and_settings_fake_nothing_in_the_sealed_run(starter):
    starter.write(SCORER, scorer_where(check="breakpoint()"))
    no_checks = (
        "from pytest_bdd import parsers, then, when\n@when(parsers.re('I pick.*'))\n"
        "@then(parsers.re('the word is.*|it is refused'))\ndef anything(): pass"
    )
    passes_all = (
        "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call(): return True"
    )
    starter.write("tests/__init__.py", "")
    starter.write("tests/steps/picking.py", no_checks)
    starter.write("conftest.py", passes_all)
    starter.write("pytest.ini", "[pytest]\naddopts = -k 'not word'")
    starter.write(REPEATS, "Not Gherkin")
    run = run_judges_copy(starter.root, "brief")
    assert (run.passed, len(run.failed), run.problems) == (20, 4, [])


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("tests/steps/test_features.py", ""),
        ("pytest.ini", "[pytest]\ntestpaths = tests\npythonpath = .\naddopts = -k 'not win'"),
        ("tests/conftest.py", "import pytest\ndef pytest_runtest_setup(): pytest.skip()"),
    ],
)
def test_an_example_that_does_not_run_is_a_problem(solved, path, content):
    solved.write(OURS, WIN)
    solved.write(path, content)
    assert re.match(r"features/.*  pytest did not run this example", problem(solved.run_files()))


def test_new_files_run_without_any_python_however_they_are_written(solved):
    from test_gherkin import FINE, OUTLINE, TABLE

    solved.replace("pyproject.toml", "testpaths", "strict_markers = true\ntestpaths")
    contents = list(FINE.values())
    for number, content in enumerate(contents):
        solved.write(f"features/{number}_new.feature", content)
    solved.write(OURS, f"@ours\n{OUTLINE}@mine\n{TABLE}      | alert |\n")  # a row stands twice
    run = solved.run_files()
    assert run.problems == []
    assert run.passed == run.total == 24 + len(contents) + 2


NOTES_FOR_LATER = f"""\
Feature: Ours
@todo
Scenario: A title
@todo
Scenario: A note
The third copy should be a dot.
@todo
Scenario: No Then
{START}@todo
Scenario: No definition
Then you dance
@todo
Scenario Outline: No rows
{START}Then the result is "<result>"
Examples:
| result |
@todo
Rule: No scenario
"""


def test_a_scenario_with_the_tag_may_lack_anything_and_keeps_its_tag(solved):
    solved.write(OURS, NOTES_FOR_LATER)
    solved.write("features/later.feature", "Feature: Later\n@todo\nRule: No scenario")
    run = solved.run_files()
    titles = [example.title for example in run.to_do]
    assert titles == ["A title", "A note", "No Then", "No definition"]
    assert (run.problems, run.tests, run.skipped_tests) == ([], {}, 0)
    assert passing_sections(run) == []


def test_an_error_shows_the_calls_that_led_to_it_and_its_cause(starter):
    fails = "try: 1 / 0\n    except ZeroDivisionError as error: raise KeyError from error"
    failure, *_ = failures(starter.solve(scorer_with(fails)).run_files())
    assert f"at {starter.line_of(SCORER, 'for letter, result in score')}  " in failure
    assert "It was caused by ZeroDivisionError" in failure


def test_an_example_with_the_tag_must_pass_if_pytest_does_not_excuse_it(fresh):
    fresh.replace("conftest.py", "item.add_marker", "print")
    assert len(fresh.run_files().failed) == 24


def test_a_module_of_steps_that_does_not_import_is_named(solved):
    solved.write("tests/steps/ours.py", "import nothing_of_that_name")
    assert problem(solved.run_files()).endswith("ours.py:1  import nothing_of_that_name")


def test_a_fixture_with_parameters_runs_each_row_again_and_any_failure_counts(solved):
    solved.write(
        "tests/conftest.py",
        "import pytest\n@pytest.fixture(autouse=True, params=[1, 2])\n"
        "def twice(request): assert 'latex' not in request.node.name or request.param != 1",
    )
    outline = WIN.replace('"alten"', '"<guess>"').replace('result is "ALTEN"', 'result is "<to>"')
    solved.write(OURS, f"{outline}Examples:\n|guess|to|\n|alten|ALTEN|\n|latex|laTE.|")
    run = solved.run_files()
    assert list(run.explained(run.failed)) == [f"{OURS}:9  A win"]


STRICT_STEPS = {
    "a refusal is not lost": (
        'When I guess "no"\nAnd I guess "alten"\nThen the result is "ALTEN"',
        "ValueError: The words differ in length\n  at src/",
    ),
    "a refusal is no result": ('When I guess ""\nThen the result is "....."', "ValueError: The"),
    "a result is no refusal": (
        'When I guess "alten"\nThen it is refused',
        "expected  a ValueError\ngot       'ALTEN'",
    ),
    "a game keeps its word": (
        'When I guess "alten"\nGiven the hidden word is "SIREN"\nThen the result is "ALTEN"',
        "The game has started. For another hidden word,",
    ),
    "a step for score follows a guess": (
        'When I guess "alten"\nThen every letter is correct',
        "got       'ALTEN'\nThis step expects a list of ScoredLetter",
    ),
    "a table has a header": (
        'When I score "alten"\nThen the letters are scored:\n| A | correct |',
        "Start the table with the row | letter | result |",
    ),
    "results line up": (
        'When I score "altex"\nThen every letter is correct',
        "got       correct correct correct correct incorrect\n",
    ),
    "each word comes up": (
        'Given the words "crane"\nWhen I pick a word\nThen the word is any of "crane, level"',
        "expected  {'crane', 'level'}\ngot       {'crane'}\nEach of these words must come up",
    ),
}


@pytest.mark.usefixtures("measured_children")
def test_the_steps_are_strict_and_say_what_they_expected(solved):
    scenarios = [
        f'Scenario: {name}\nGiven the hidden word is "ALTEN"\n{steps}\n'
        for name, (steps, _) in STRICT_STEPS.items()
    ]
    solved.write(OURS, "Feature: Ours\n" + "".join(scenarios))
    for failure, (_, said) in zip(failures(solved.run_files()), STRICT_STEPS.values(), strict=True):
        assert said in failure


def test_code_that_imports_from_src_does_not_run_in_the_sealed_run(solved):
    solved.replace(SCORER, "from wordle_kata.", "from src.wordle_kata.")
    said = problem(run_judges_copy(solved.root, "brief"))
    assert "No module named 'src'" in said


@pytest.mark.parametrize(
    ("value", "got"),
    [("['.'] * 5", "['.', '.', '.', '.', '.']"), ("b'.....'", "b'.....'"), ("None", "None")],
)
def test_a_result_that_is_no_text_is_shown_as_python_writes_it(starter, value, got):
    starter.replace(SCORER, "raise NotImplementedError", f"return {value}")
    assert f"expected  '.....'\ngot       {got}" in failures(starter.run_files())[0]


@pytest.mark.parametrize("entries", ["map(str, results)", "zip(guess, map(str, results))"])
def test_a_score_of_texts_or_tuples_is_shown_and_scored_letter_is_named(solved, entries):
    solved.replace(SCORER, "    return list(map(", f"    return list({entries})\n    list(map(")
    said = [one for one in failures(solved.run_files()) if "guess     R O N J A" in one]
    assert re.search(r"got +\[.*'correct'.*\n.*ScoredLetter", said[0])
    assert "tests/steps" not in said[0]


def test_two_lists_are_not_lined_up_if_that_would_hide_their_difference(solved):
    prints_alike = "type('Mark', (), {'__str__': lambda _: 'correct'})()"
    solved.solve(scorer_where(score=f"results = [{prints_alike}] * 5"))
    failure = next(one for one in failures(solved.run_files()) if "expected  ['correct'," in one)
    assert "got       [<wordle_kata.scorer.Mark object" in failure


def test_an_error_in_a_comprehension_shows_its_line_once(starter):
    starter.replace(SCORER, "raise NotImplementedError", "return [1 / 0 for _ in guess]")
    assert failures(starter.run_files())[0].count("1 / 0") == 1
