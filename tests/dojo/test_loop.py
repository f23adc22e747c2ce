"""make spec, make test and make watch, while a team writes things of its own."""

import os
import pty
import re
import signal
import subprocess

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_SCORER, scorer_where, scorer_with
from workspace import REPEATS, SCORER

OURS = "features/ours.feature"
SCENARIO = """\
Feature: Ours
  Scenario: A win
    Given the hidden word is "ALTEN"
    When I guess "alten"
"""
RED_TEST = "def test_ours():\n    assert 1 + 1 == 3\n"


def test_red_explains_the_first_failing_example_and_no_other(starter):
    starter.write(SCORER, HALF_RIGHT_SCORER)
    assert (
        f"\n\nNext: {starter.line_of(REPEATS, 'alarm')}  The right place takes priority\n"
        "  hidden    A L T E N\n"
        "  guess     a l a r m\n"
        "  expected  A L . . .\n"
        "  got       A L a . .\n"
        "                ^\n"
        "  because   the first A takes ALTEN's only A\n\nAnn Test is driving"
    ) in starter.make("test", green=False)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("{}['oops']", "KeyError: 'oops'"),
        ("int('oops')", "ValueError: invalid literal"),
        ("raise SystemExit(0)", "SystemExit: 0"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("def oops(:", "SyntaxError: "),
    ],
)
def test_an_exception_shows_the_teams_own_line_and_no_other(starter, code, said):
    spec = starter.solve(scorer_with(code)).make("spec", green=False)
    assert all(part in spec for part in (said, code, starter.line_of(SCORER, code)))
    assert spec.count(".py") == 1


def test_only_a_value_error_is_a_refusal(solved):
    solved.replace(SCORER, "ValueError", "TypeError")
    assert "✗   0/2  The two words must have the same" in solved.make("spec", green=False)


def test_print_shows_a_sample_when_green_and_the_next_examples_when_red(starter):
    starter.solve(scorer_with("print(f'saw {guess}\\n' * 2000)"))
    said = starter.make("spec")
    assert "saw spiro" in said
    assert len(said.splitlines()) < 60
    starter.solve(scorer_with("print('saw', guess); guess = guess.replace('AG', 'IG')"))
    said = starter.make("spec", green=False)
    assert ("  printed:\n    saw AGREE\n" in said, "saw JEWEL" in said) == (True, False)


@pytest.mark.parametrize("only", ["5", "pick", "PICK"])
def test_only_shows_the_next_example_of_that_feature(starter, only):
    said = starter.make("test", f"ONLY={only}", green=False)
    assert "partial: 4 of 24 examples ran, and 0 passed\n\nNext: features/brief/5_" in said


def test_only_is_green_when_its_feature_is_and_lists_the_files_when_none_fits(starter):
    starter.write(SCORER, RIGHT_SCORER)
    starter.make("test", "ONLY=3")
    said = starter.make("spec", "ONLY=9", green=False)
    assert "ONLY=9 fits no feature" in said
    assert said.count(".feature") == 5


def test_arguments_go_to_pytest_and_its_own_variable_changes_nothing(solved):
    solved.write("tests/test_ours.py", RED_TEST)
    assert "partial: 1 of 24" in solved.make("test", "ARGS=-k alarm -x")
    assert "assert (1 + 1) == 3" in solved.make("test", "ARGS=tests/test_ours.py", green=False)
    solved.make("test", "ARGS=-k nothing_is_named_so", green=False)
    solved.write(SCORER, HALF_RIGHT_SCORER)
    assert f"Next: {REPEATS}" in solved.make("spec", green=False, PYTEST_ADDOPTS="-x")


def test_the_teams_tests_run_while_the_features_are_red(starter):
    starter.write("tests/test_ours.py", f"{RED_TEST}def test_fine(): pass\n")
    starter.write("tests/test_broken.py", "def oops(:")
    said = starter.make("test", green=False)
    assert (
        "✗ Tests: 1 of 3 pass\n  ✗ tests/test_broken.py\n  ✗ tests/test_ours.py::test_ours\n"
        in said
    )
    assert re.findall("Next: (features|tests)", said) == ["features"]
    (starter.root / "tests/test_broken.py").unlink()
    starter.write(OURS, f"{SCENARIO}Then nobody has defined this")
    assert "✗ Tests: 1 of 2 pass" in starter.make("test", green=False)
    (starter.root / OURS).unlink()
    said = starter.solve().make("test", green=False)
    assert "Next: tests/test_ours.py::test_ours\n  AssertionError: assert (1 + 1) == 3" in said


def test_a_failing_subtest_is_red_and_a_skipped_test_has_not_passed(solved):
    solved.write(
        "tests/test_ours.py",
        "import pytest\ndef test_later(): pytest.skip()\n"
        "def test_parts(subtests):\n    with subtests.test(): assert False",
    )
    assert "✗ Tests: 0 of 1 pass, 1 skipped" in solved.make("test", green=False)


@pytest.mark.parametrize(
    "steps",
    [
        "Then I have won",
        'Then "ALTEN" scores (at least) ""',
        "Then I see:\n| a |",
        "Then <count> are green\nExamples:\n| count |\n| 5 |\n| all |",
    ],
)
def test_the_stub_for_a_new_step_works_as_it_stands(solved, steps):
    solved.write(OURS, f"{SCENARIO}{steps}\n")
    said = solved.make("spec", green=False)
    assert said.count("No step is defined") == 1
    stub = re.search(r"(?s)from pytest_bdd.*NotImplementedError.*?\n", said)[0]
    solved.write("tests/steps/winning.py", stub)
    assert "Write this step. The answer is 'ALTEN'." in solved.make("spec", green=False)
    solved.write("tests/steps/winning.py", re.sub("raise .*", "assert answer.isupper()", stub))
    solved.make("spec")
    assert solved.run(".venv/bin/python", "-m", "pytest").returncode == 0
    solved.run(".venv/bin/python", "-m", "ruff", "format", "tests/steps/winning.py")
    assert solved.read("tests/steps/winning.py") == re.sub(
        "raise .*", "assert answer.isupper()", stub
    )


def test_a_module_of_steps_that_does_not_import_is_named(solved):
    solved.write(OURS, f'{SCENARIO}Then the result is "ALTEN"')
    solved.write("tests/steps/ours.py", "import nothing_of_that_name")
    assert "tests/steps/ours.py:1  The code does not import" in solved.make("spec", green=False)


def test_every_phrase_of_the_readme_is_defined(solved):
    phrases = re.search(r"(?s)```gherkin\n(.*?)```", solved.read("README.md"))[1]
    solved.write(OURS, "Feature: All\nScenario: All\n" + re.sub(" *#.*", "", phrases))
    assert "Next: features/ours.feature" in solved.make("spec", green=False)


def test_a_scratch_file_and_an_editors_way_of_running_pytest_do_no_harm(solved, tmp_path):
    (tmp_path / "link").symlink_to(solved.root)
    run = solved.run(".venv/bin/python", "-m", "pytest", ".", f"--rootdir={tmp_path / 'link'}")
    assert "24 passed" in run.stdout
    solved.write("random.py", "raise SystemExit('scratch')")
    solved.make("test", "turn", "team")
    assert solved.dojo("spec").returncode == 0


def test_lint_flags_what_is_left_in_and_format_tidies(starter):
    starter.append(SCORER, "import os\nx=1\n")
    assert "make format" in starter.make("lint", green=False)
    starter.make("format", "lint")
    starter.append(SCORER, "print(x)\nbreakpoint()\n")
    said = starter.make("lint", green=False)
    assert ("`print` found" in said, "`breakpoint` used" in said) == (True, True)


def test_an_untested_branch_fails_make_test_here(project):
    project.write("src/wordle_kata/extra.py", "def unused():\n    return 'never'\n")
    test = project.dojo("test")
    assert test.returncode == 1
    assert "✗ Coverage: 99%" in test.stdout
    assert "src/wordle_kata/extra.py:2 never runs" in test.stdout


@pytest.mark.parametrize(("setting", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_told_otherwise(solved, setting, is_coloured):
    screen, terminal = pty.openpty()
    subprocess.run(["make", "spec"], cwd=solved.root, env=solved.env | setting, stdout=terminal)
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    os.close(terminal)
    assert "✓" in shown
    assert ("\x1b[" in shown) == is_coloured


def test_watch_follows_saves_and_turns_and_survives_every_slip(solved):
    def screen_with(words):
        while words not in "".join(iter(watch.stdout.readline, last_line)):
            pass

    last_line = "Watching for the next save. Ctrl-C stops.\n"
    signal.alarm(120)  # a screen that never comes would otherwise hang the test run
    with solved.start("watch", start_new_session=True) as watch:
        try:
            screen_with("24 of 24")
            solved.make("turn")
            screen_with("Björn Test is driving")
            solved.write(SCORER, "def oops(:")
            screen_with("SyntaxError")
            solved.write(SCORER, scorer_with("while True: pass"))
            screen_with("did not finish in time")
            solved.write(
                SCORER, scorer_where(check="breakpoint(); guess = guess.replace('AG', 'I')")
            )
            screen_with("Debug with: make check HIDDEN=SIREN GUESS=AGREE")
        finally:
            os.killpg(watch.pid, signal.SIGTERM)
            signal.alarm(0)
