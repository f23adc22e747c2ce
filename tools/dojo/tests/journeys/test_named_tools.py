"""pytest, pytest-cov and mutmut work in the usual way, and need no dojo."""

import re
import shutil
import sys

from answers import HALF_RIGHT_SCORER
from workspace import FIRST, PROJECT, REPEATS, SCORER

PYTEST = ".venv/bin/pytest"
MUTMUT = ".venv/bin/mutmut"


def test_here_the_kata_passes_with_only_its_declared_packages_and_without_dojo(project):
    shutil.rmtree(project.root / "tools")
    project.run(sys.executable, "-m", "venv", "--without-pip", ".venv")
    pip = [sys.executable, "-m", "pip", "--python=.venv/bin/python", "install"]
    project.run(*pip, "-c", "constraints.txt", "-e", ".[test]")
    run = project.run(PYTEST, "--cov")
    assert run.returncode == 0, run.stdout
    assert re.search(r"TOTAL .* 100%", run.stdout)


def test_a_starter_names_dojo_in_none_of_the_files_that_pytest_reads(fresh):
    files = fresh.git("ls-files", "conftest.py", "pyproject.toml", "src", "tests").split()
    assert [file for file in files if "dojo" in fresh.read(file)] == []


def test_plain_pytest_expects_todo_to_fail_and_names_the_line_of_a_failure(fresh, tools, tmp_path):
    fresh.with_tools(tools).write(SCORER, HALF_RIGHT_SCORER)
    (tmp_path / "link").symlink_to(fresh.root)
    as_an_editor_does = fresh.run(PYTEST, ".", f"--rootdir={tmp_path / 'link'}")
    assert as_an_editor_does.returncode == 0
    assert "15 xfailed, 9 xpassed" in as_an_editor_does.stdout

    said = fresh.start_rules(6).run(PYTEST).stdout
    assert "3 failed, 9 passed, 12 xfailed" in said
    assert f'{REPEATS}:14: Then the result is "AL..."' in said
    assert len(said.splitlines()) < 60


def test_a_new_file_of_steps_is_loaded_with_or_without_a_package_of_tests(installed):
    installed.solve().append(FIRST, "      And it is short\n")
    step = 'from pytest_bdd import then\n@then("it is short")\ndef _(result): assert result == ""'
    installed.write("tests/steps/more/ours.py", f"# For our scenario(s)\n{step}")
    for _ in range(2):
        assert "assert 'ALe.t' == ''" in installed.run(PYTEST).stdout
        installed.write("tests/__init__.py", "")


def test_coverage_and_mutmut_give_the_numbers_of_the_make_targets(new_starter, tools, tmp_path):
    # Without testpaths, pytest cannot run in a folder that has brackets in its name.
    installed = new_starter(tmp_path / "ours").start_all().with_tools(tools)
    installed.solve().append(SCORER, "\n\ndef unused(a):\n    return 1 if a else 2\n")
    percent, lines, branches = re.search(
        r"(\d+%) \(\d+ of (\d+) lines, \d+ of (\d+) branches", installed.make("test")
    ).groups()
    total = re.search(r"TOTAL.*", installed.run(PYTEST, "--cov").stdout)[0].split()
    assert (total[1], total[3], total[5]) == (lines, branches, percent)

    def survivors():
        return installed.run(MUTMUT, "results").stdout.split()

    assert installed.run(MUTMUT, "run").returncode == 0
    of_mutmut_run = survivors()
    installed.write("pytest.ini", "[pytest]\npythonpath = src .\naddopts = -v")
    said = installed.make("mutate", green=False)
    killed, mutants = map(int, re.search(r"(\d+) of (\d+) killed", said).groups())
    assert survivors() == of_mutmut_run
    assert sum(word.endswith(":") for word in survivors()) == mutants - killed > 0
    # mutants/ is still there. The shared .venv knows the src/ of another starter, so name this one.
    assert "24 passed" in installed.run(PYTEST, ".", PYTHONPATH="src").stdout


def test_lint_accepts_a_function_that_has_moved_to_another_file(installed):
    for name in "scorer", "words", "alphabets":
        shutil.copy(PROJECT / f"src/wordle_kata/{name}.py", installed.root / "src/wordle_kata")
    (installed.root / SCORER).rename(installed.root / "src/wordle_kata/marking.py")
    uses_them = "SCORERS = [Wordle, score]\n"
    installed.write(SCORER, f"from wordle_kata.marking import Wordle, score\n\n{uses_them}")
    assert "Success" in installed.make("lint")
