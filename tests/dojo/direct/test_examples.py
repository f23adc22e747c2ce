"""How the judge runs the given examples, and those that a team adds."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER, scorer_where, scorer_with
from workspace import PICKER, PROJECT, REPEATS, SCORER, first_failure

from dojo.judge.judge import Check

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
        map(str, found.given.failures.values()), lines, codes.items(), strict=True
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
    assert first_failure(found.given).startswith(said)
    assert {finding.status for finding in found.all} == {"no result"}
    assert (found.works.failed, found.nothing_fails) == (True, False)


def test_only_a_value_error_is_a_refusal_and_a_picker_must_work_without_a_seed(solved):
    solved.replace(SCORER, "ValueError", "TypeError")
    solved.write(PICKER, RIGHT_PICKER.replace("(rng or random)", "rng"))
    assert solved.judge(Check.EXAMPLES).given.summary == "18 of 24 pass"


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
    assert (found.given.summary, found.added.summary) == ("20 of 24 pass", "1 of 1 pass")


def test_old_bytecode_and_pytests_variable_change_nothing(solved, monkeypatch):
    solved.run("python3", "-m", "compileall", "--invalidation-mode=unchecked-hash", "src")
    solved.write(SCORER, HALF_RIGHT_SCORER)
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k spiro")
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "src"))
    assert solved.judge(Check.EXAMPLES).given.summary == "13 of 24 pass"


def test_an_example_that_is_not_bound_stops_the_run(solved):
    solved.write(OURS, WIN)
    solved.write("tests/steps/test_features.py", "")
    added = solved.judge(Check.EXAMPLES).added
    assert added.cannot_run
    assert added.summary.startswith(f"{OURS}:2 Only 24 of 25 examples ran, and not this one.")


def test_new_files_run_without_any_python_however_they_are_written(solved):
    from test_gherkin import FINE, OUTLINE, TABLE

    for number, content in enumerate(FINE.values()):
        solved.write(f"features/{number}_new.feature", content)
    solved.write(OURS, f"{OUTLINE}{TABLE}      | alert |\n")  # a repeated row runs twice
    count = len(FINE) + 2
    assert solved.judge(Check.EXAMPLES).added.summary == f"{count} of {count} pass"
    assert len(solved.judge(Check.EXAMPLES, arguments=("-m", "ours")).run.outcomes) == 1


def test_printed_stubs_work_as_they_stand_and_take_no_other_step(solved):
    thens = [
        "Then I have won",
        'Then "ALTEN" scores (at least) ""',
        "Then I see:\n| a |",
        'Then I read:\n"""\ntext\n"""',
        'Then I count "5"',
        "Then I count <count>\nExamples:\n| count |\n| 5 |\n| all |",
        'Then the resullt is "ALTEN"',
    ]
    scenarios = [f"Scenario: {n}\n{START}{then}\n" for n, then in enumerate(thens)]
    solved.write(OURS, "Feature: Ours\n" + "".join(scenarios))
    said = first_failure(solved.judge(Check.EXAMPLES).added)
    assert "Reword it like `Then the result is " in said
    stubs = re.findall(r"(?s)from pytest_bdd.*?NotImplementedError.*?\n", said + "\n")
    assert len(stubs) == said.count("No step is defined") == len(thens)

    marked = [stub.replace("Write this step", f"Stub {n}") for n, stub in enumerate(stubs)]
    solved.write("tests/steps/ours.py", "\n\n".join(marked))
    failures = solved.judge(Check.EXAMPLES).added.failures.values()
    assert [re.search(r"Stub (\d)\. The answer is 'ALTEN'", f.message)[1] for f in failures] == [
        *"01234556"
    ]
    assert solved.run(PROJECT / ".venv/bin/ruff", "format", "--check", "tests").returncode == 0


def test_a_module_of_steps_that_does_not_import_is_named(solved):
    solved.write(OURS, WIN)
    solved.write("tests/steps/ours.py", "import nothing_of_that_name")
    found = solved.judge(Check.EXAMPLES | Check.TESTS)
    for finding in found.added, found.tests:
        assert finding.cannot_run
        assert "at tests/steps/ours.py:1  import nothing_of_that_name" in first_failure(finding)


def test_every_phrase_of_the_readme_is_defined(new_starter, tmp_path):
    bare = new_starter(tmp_path / "ours", "none")
    phrases = re.search(r"(?s)```gherkin\n(.*?)```", bare.read("README.md"))[1]
    bare.write(OURS, f"Feature: All\nScenario: All\n{phrases}")
    assert bare.judge(Check.EXAMPLES).added.summary == "0 of 2 pass"


def test_the_judges_copy_needs_none_of_the_teams_features(starter):
    starter.solve(scorer_where(check="breakpoint()")).write(REPEATS, "Not Gherkin")
    found = starter.judge(Check.JUDGES_COPY | Check.EXAMPLES, features="check")
    assert (found.given.summary, found.tested.summary) == ("12 of 12 pass", "Not measured")
    assert found.added.summary.startswith(f"{REPEATS}:1 Gherkin cannot read this")
    assert found.given_run.remarks[0].startswith("A breakpoint cannot stop here. Use make spec")
