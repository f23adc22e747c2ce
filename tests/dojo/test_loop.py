import os
import pty
import signal
import subprocess
import sys

import pytest
from workspace import SCORER

REPEATS = "features/brief/3_repeated_letters.feature"
FIRST_LINE = '    unmatched = ""\n'


def before_scoring(project, code):
    project.replace(SCORER, FIRST_LINE, f"    {code}\n{FIRST_LINE}")


def test_red_shows_the_first_failing_example_and_goes_no_further(project):
    project.replace(REPEATS, "..RE. ", "..REe ")
    project.replace(REPEATS, ".e.e. ", "..... ")
    test = project.dojo("test")
    assert test.returncode == 1
    assert "  ✗   1/2  The right place takes priority\n" in test.stdout
    assert test.stdout.endswith(
        f"Next: {project.line_of(REPEATS, 'AGREE')}  The right place takes priority\n"
        "  hidden    S I R E N\n"
        "  guess     A G R E E\n"
        "  expected  . . R E e\n"
        "  got       . . R E .\n"
        "                    ^\n"
        "  because   the E in the right place takes SIREN's only E\n"
    )


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("{}['oops']", "KeyError: 'oops'"),
        ("int('oops')", "ValueError: invalid literal"),
        ("raise SystemExit(0)", "SystemExit: 0"),
        ("def oops(:", "SyntaxError: "),
    ],
)
def test_an_exception_shows_the_teams_own_line_and_no_other(project, code, said):
    before_scoring(project, code)
    spec = project.dojo("spec")
    assert spec.returncode == 1
    assert all(part in spec.stdout for part in (said, code, project.line_of(SCORER, code)))
    assert spec.stdout.count(".py") == 1


def test_only_a_value_error_is_a_refusal(project):
    project.replace("src/wordle_kata/errors.py", "WordError(ValueError)", "WordError(TypeError)")
    assert "✗   0/2  The two words must have the same number" in project.dojo("spec").stdout


def test_print_shows_when_green_and_for_the_next_example_alone_when_red(project):
    before_scoring(project, "print('saw', guess)")
    assert "saw JEWEL" in project.dojo("spec").stdout
    project.replace(REPEATS, "..RE. ", "..REe ")
    spec = project.dojo("spec")
    assert spec.stdout.endswith("  printed:\n    saw AGREE\n")
    assert "saw JEWEL" not in spec.stdout


def test_breakpoint_stops_in_the_teams_code(project):
    before_scoring(project, "breakpoint()")
    spec = project.dojo("spec", "-k", "alarm", stdin="p guess + hidden\nc\n")
    assert "'ALARMALTEN'" in spec.stdout
    assert spec.returncode == 0


def test_ctrl_c_shows_where_the_code_was(project):
    before_scoring(project, "raise KeyboardInterrupt")
    spec = project.dojo("spec")
    assert spec.returncode == 1
    assert f"at {project.line_of(SCORER, 'raise Keyb')}" in spec.stdout


def test_a_filtered_run_says_so_and_has_no_coverage_gate(project):
    test = project.dojo("test", "-k", "alarm", "-x")
    assert test.returncode == 0
    assert "partial: 1 of " in test.stdout
    assert project.dojo("test", "-k", "nothing_is_named_so").returncode == 1


def test_an_untested_branch_fails_make_test(project):
    before_scoring(project, "if not guess:\n        return 'never'")
    test = project.dojo("test")
    assert test.returncode == 1
    assert "✗ Coverage: 99%" in test.stdout
    assert f"{project.line_of(SCORER, 'never' + chr(39))} never runs" in test.stdout


@pytest.mark.parametrize(("setting", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_told_otherwise(project, setting, is_coloured):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "dojo", "spec", "-k", "alarm"]
    subprocess.run(command, cwd=project.root, env=environment(project) | setting, stdout=terminal)
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    os.close(terminal)
    assert "✓" in shown
    assert ("\x1b[" in shown) == is_coloured


def environment(project):
    return project.env | {"PYTHONPATH": str(project.root / "src")}


def test_watch_runs_on_every_save_and_survives_a_syntax_error(project):
    def next_run():
        return "".join(iter(watch.stdout.readline, "Watching for the next save. Ctrl-C stops.\n"))

    # The alarm ends the test run if a save is missed, which would otherwise hang it.
    signal.alarm(120)
    command = [sys.executable, "-m", "dojo", "watch"]
    options = {"cwd": project.root, "env": environment(project), "encoding": "utf-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as watch:
        try:
            assert "✗" not in next_run()
            before_scoring(project, "def oops(:")
            assert "SyntaxError" in next_run()
            project.replace(SCORER, "def oops(:", "pass")
            assert "examples pass" in next_run()
            project.replace(REPEATS, "..RE. ", "..REe ")
            assert "Next: " in next_run()
        finally:
            watch.terminate()
            signal.alarm(0)
