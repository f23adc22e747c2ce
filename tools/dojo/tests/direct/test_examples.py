"""How the judge runs the given examples, and those that a team adds."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER, scorer_where, scorer_with
from workspace import PICKER, PROJECT, REPEATS, SCORER, first_failure

from dojo.judge.judge import Check
from dojo.judge.verdicts import is_tested, works

pytestmark = pytest.mark.usefixtures("measured_children")
OURS = "features/ours.feature"
START = 'Given the hidden word is "ALTEN"\nWhen I guess "alten"\n'
WIN = f'Feature: Ours\nScenario: A win\n{START}Then the result is "ALTEN"\n'


def test_an_exception_shows_the_steps_and_the_teams_own_line(starter):
    codes = {
        "spiro": ("{}['oops']", "KeyError: 'oops'"),
        "boost": ("int('oops')", "ValueError: invalid literal"),
        "alarm": ("raise SystemExit(0)", "SystemExit: 0"),
        "AGREE": ("input()", "The guess is the parameter of check."),
    }
    lines = [f"if guess == '{guess}': {code}" for guess, (code, _) in codes.items()]
    found = starter.solve(scorer_with("\n    ".join(lines))).judge(Check.EXAMPLES)
    for failure, line, (guess, (_, said)) in zip(
        map(str, found.given_examples.failures.values()), lines, codes.items(), strict=True
    ):
        assert f'When I guess "{guess}"' in failure
        assert said in failure
        assert failure.endswith(f"\n  at {starter.line_of(SCORER, line)}  {line}")


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def oops(:", f"The code does not import. SyntaxError: invalid syntax\n  at {SCORER}:16"),
        ("raise KeyboardInterrupt", f"KeyboardInterrupt\n  at {SCORER}:16"),
        ("import os; os._exit(0)", "The code ended the run itself, with status 0.\n  during"),
    ],
)
def test_code_that_ends_the_run_leaves_nothing_measured(starter, code, said):
    found = starter.solve(scorer_with(code)).judge(~Check.CODE)
    assert first_failure(found.given_examples).startswith(said)
    assert not any(finding.has_result for finding in found.findings)
    assert works(found).failed


def test_only_a_value_error_is_a_refusal_and_a_picker_must_work_without_a_seed(solved):
    solved.replace(SCORER, "ValueError", "TypeError")
    solved.write(PICKER, RIGHT_PICKER.replace("(rng or random)", "rng"))
    assert solved.judge(Check.EXAMPLES).given_examples.summary == "18 of 24 pass"


def test_an_error_that_is_returned_is_no_refusal(solved):
    solved.replace(SCORER, "raise ValueError", "return ValueError")
    solved.replace(PICKER, "raise ValueError", "return ValueError")
    given = solved.judge(Check.EXAMPLES).given_examples
    assert given.summary == "20 of 24 pass"
    assert "The code returned a ValueError. To refuse, it must raise" in first_failure(given)


def test_the_teams_steps_and_settings_fake_no_given_example(starter):
    starter.write(SCORER, RIGHT_SCORER)
    no_checks = (
        "from pytest_bdd import parsers, then, when\n@when(parsers.re('I pick.*'))\n"
        "@then(parsers.re('the word is.*|it is refused'))\ndef anything(): pass"
    )
    passes_all = (
        "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call(): return True"
    )
    starter.write("tests/steps/ours.py", no_checks)
    starter.write("tests/steps/picking.py", no_checks)
    starter.write("tests/conftest.py", passes_all)
    starter.write("pytest.ini", "[pytest]\naddopts = -k 'not word or win'")
    starter.write(OURS, WIN)
    found = starter.judge(Check.EXAMPLES)
    assert (found.given_examples.summary, found.added_examples.summary) == (
        "20 of 24 pass",
        "1 of 1 pass",
    )


def test_old_bytecode_and_pytests_variable_change_nothing(solved, monkeypatch):
    solved.run("python3", "-m", "compileall", "--invalidation-mode=unchecked-hash", "src")
    solved.write(SCORER, HALF_RIGHT_SCORER)
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k spiro")
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "src"))
    assert solved.judge(Check.EXAMPLES).given_examples.summary == "13 of 24 pass"


def test_an_example_that_is_not_bound_stops_the_run(solved):
    solved.write(OURS, WIN)
    solved.write("tests/steps/test_features.py", "")
    added = solved.judge(Check.EXAMPLES).added_examples
    assert added.cannot_run
    assert added.summary.startswith(f"{OURS}:2 pytest did not collect this example.")


def test_new_files_run_without_any_python_however_they_are_written(solved):
    from test_gherkin import FINE, OUTLINE, TABLE

    for number, content in enumerate(FINE.values()):
        solved.write(f"features/{number}_new.feature", content)
    solved.write(OURS, f"{OUTLINE}{TABLE}      | alert |\n")  # a repeated row runs twice
    count = len(FINE) + 2
    assert solved.judge(Check.EXAMPLES).added_examples.summary == f"{count} of {count} pass"
    assert len(solved.judge(Check.EXAMPLES, arguments=("-m", "ours")).run.outcomes) == 1


NEW_STEPS = [
    "Then I have won",
    'Then "ALTEN" scores {at least} ""',
    "Then I see:\n| a |",
    'Then I read:\n"""\ntext\n"""',
    'Then I count "<count>" and <count>\nExamples:\n| count |\n| 5 |',
    'When I shout "alten"\nThen the result is "ALTEN"',
    'Given a list called "ours"\nThen the result is "ALTEN"',
]


@pytest.mark.parametrize("step", NEW_STEPS)
def test_a_printed_definition_runs_as_it_stands(solved, step):
    solved.write(OURS, f"Feature: Ours\nScenario: One\n{START}{step}\n")
    said = first_failure(solved.judge(Check.EXAMPLES).added_examples)
    solved.write("tests/steps/ours.py", said.partition("ours.py:\n\n")[2] + "\n")
    failure = first_failure(solved.judge(Check.EXAMPLES).added_examples)
    assert re.search(r"NotImplementedError: .*\n  at tests/steps/ours.py:6  ", failure)
    assert solved.run(PROJECT / ".venv/bin/ruff", "format", "--check", "tests").returncode == 0


def test_a_step_that_is_close_to_a_known_one_gets_only_that_suggestion(solved):
    reworded = WIN.replace("hidden", "secret").replace("result is", "result should be")
    solved.write(OURS, reworded)
    assert first_failure(solved.judge(Check.EXAMPLES).added_examples).split("\n\n") == [
        f'{OURS}:3  No step is defined for `Given the secret word is "ALTEN"`.'
        ' Did you mean `Given the hidden word is "ALTEN"`?',
        f'{OURS}:5  No step is defined for `Then the result should be "ALTEN"`.'
        ' Did you mean `Then the result is "ALTEN"`?',
    ]


def test_only_one_definition_is_printed_and_an_example_that_is_to_do_needs_none(solved):
    scenario = "Scenario: One\nWhen I sing\nThen you dance"
    solved.write(OURS, f"Feature: Ours\n{scenario}")
    said = first_failure(solved.judge(Check.EXAMPLES).added_examples)
    assert (said.count("No step is defined"), said.count("from pytest_bdd")) == (2, 1)
    solved.write(OURS, f"Feature: Ours\n@todo\n{scenario}")
    assert (
        str(solved.judge(Check.EXAMPLES).added_examples) == "✓ Added examples: 0 of 1 pass, 1 to do"
    )


def test_a_module_of_steps_that_does_not_import_is_named(solved):
    solved.write(OURS, WIN)
    solved.write("tests/steps/ours.py", "import nothing_of_that_name")
    found = solved.judge(Check.EXAMPLES | Check.TESTS)
    for finding in found.added_examples, found.tests:
        assert finding.cannot_run
        assert "tests/steps/ours.py:1: in <module>\n    import nothing_of" in first_failure(finding)


def test_a_fixture_with_parameters_runs_each_row_again_and_any_failure_counts(solved):
    solved.write(
        "tests/conftest.py",
        "import pytest\n@pytest.fixture(autouse=True, params=[1, 2, 3])\n"
        "def twice(request): assert 'alert' not in request.node.name or request.param != 1",
    )
    outline = WIN.replace('"alten"', '"<guess>"').replace('result is "ALTEN"', 'result is "<to>"')
    solved.write(OURS, f"{outline}Examples:\n|guess|to|\n|alten|ALTEN|\n|alert|ALe.t|")
    added = solved.judge(Check.EXAMPLES).added_examples
    assert (added.summary, list(added.failures)) == ("1 of 2 pass", [f"{OURS}:9  A win"])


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
    "results line up": (
        'When I score "altex"\nThen every letter is correct',
        "got       correct correct correct correct incorrect\n",
    ),
    "each word comes up": (
        'Given the words "crane"\nWhen I pick a word\nThen the word is any of "crane, level"',
        "expected  {'crane', 'level'}\ngot       {'crane'}\nEach of these words must come up",
    ),
}


def test_the_steps_are_strict_and_say_what_they_expected(solved):
    scenarios = [
        f'Scenario: {name}\nGiven the hidden word is "ALTEN"\n{steps}\n'
        for name, (steps, _) in STRICT_STEPS.items()
    ]
    solved.write(OURS, "Feature: Ours\n" + "".join(scenarios))
    failures = solved.judge(Check.EXAMPLES).added_examples.failures.values()
    for failure, (_, said) in zip(failures, STRICT_STEPS.values(), strict=True):
        assert said in str(failure)


def test_code_that_imports_from_src_is_told_what_to_import(solved):
    solved.replace(SCORER, "from wordle_kata.", "from src.wordle_kata.")
    said = first_failure(solved.judge(Check.EXAMPLES).given_examples)
    assert said.endswith("Import from wordle_kata, not from src.wordle_kata.")


def test_every_phrase_of_the_readme_is_defined(new_starter, tmp_path):
    bare = new_starter(tmp_path / "ours", "none")
    phrases = re.search(r"(?s)already defined\s+```gherkin\n(.*?)```", bare.read("README.md"))[1]
    bare.write(OURS, f"Feature: All\nScenario: All\n{phrases}")
    assert bare.judge(Check.EXAMPLES).added_examples.summary == "0 of 1 pass"


def test_the_judges_copy_needs_none_of_the_teams_features(starter):
    starter.solve(scorer_where(check="breakpoint()")).write(REPEATS, "Not Gherkin")
    found = starter.judge(Check.JUDGES_COPY | Check.EXAMPLES, features="check")
    assert (found.given_examples.summary, is_tested(found).summary) == (
        "12 of 12 pass",
        "Not measured",
    )
    assert found.added_examples.summary.startswith(f"{REPEATS}:1 Gherkin cannot read this")
    assert found.warnings[0].startswith("A breakpoint was skipped. To stop there, run make spec")
