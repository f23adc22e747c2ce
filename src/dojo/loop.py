"""What a team runs every minute: make check, make spec, make test and make watch."""

import os
import sys
from contextlib import ExitStack
from functools import partial
from textwrap import indent

from dojo.evidence.proof import Proof, prove_what_passes
from dojo.evidence.suite import Coverage, Suite, start_suite
from dojo.spec.checklist import breakpoint_advice, checklist, explained, next_example
from dojo.spec.outcomes import SpecRun
from dojo.spec.runner import Selection, run_spec
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.supervisor import supervised
from dojo.support.supervisor_child import import_answer
from dojo.support.terminal import capped, one_line, verdict
from dojo.support.watchdog import watchdog
from dojo.team.rotation import driver_line

MOST_TESTS_NAMED = 20


def check(hidden: str, guess: str) -> bool:
    """Print the result of one guess."""
    if not hidden and not guess:
        raise DojoError("Give two words, as in: make check HIDDEN=ALTEN GUESS=alert")
    result = or_why_not(lambda: supervised(partial(_checked, hidden, guess), keyboard=True))
    if isinstance(result, NoResult):
        print(result.reason, file=sys.stderr)
        sys.exit(2)
    print(result)
    return True


def _checked(hidden: str, guess: str) -> str:
    kata = import_answer()
    watchdog.doing(one_line(f"check with hidden {hidden}, guess {guess}"))
    try:
        return str(kata.Wordle(hidden).check(guess))
    except ValueError as error:
        if type(error).__name__ == "InvalidWordError" and str(error):
            raise DojoError(str(error)) from None
        raise


def spec(selection: Selection) -> bool:
    """Run the features. Other arguments go to pytest."""
    run = run_spec(selection=selection, keyboard=True)
    _show(checklist(run), next_example(run), driver_line())
    return run.green and bool(run.outcomes)


def test(selection: Selection) -> bool:
    """Run the features, the proof and the tests, and explain just one thing to fix."""
    with ExitStack() as stack:
        # With ARGS the tests wait for the features, so that they too can stop at a breakpoint.
        if not selection.arguments:
            child = stack.enter_context(start_suite(with_coverage=not selection.only))
        run = run_spec(selection=selection, keyboard=True)
        print(checklist(run), flush=True)
        if run.was_cut_short:
            _show("", driver_line())
            return False
        if selection.arguments:
            child = stack.enter_context(start_suite(arguments=selection.arguments, keyboard=True))
        return _show_evidence(run, prove_what_passes(run), or_why_not(child.result))


def _show_evidence(run: SpecRun, proof: Proof, suite: Suite | NoResult) -> bool:
    lines, fixes = [], [next_example(run)]
    if proof.failure or proof.proved:
        lines.append(verdict(not proof.failure, f"Proof: {proof}"))
    if proof.failure:
        fixes.append(explained("The smallest case that the proof found", proof.detail))
    if isinstance(suite, NoResult):
        if not run.spec.problems:
            lines.append(verdict(False, f"Tests: {one_line(suite.reason, 160)}"))
        fixes.append(explained("Let the tests run", suite.reason))
        passed = False
    else:
        lines += _test_lines(suite)
        fixes += [explained(name, str(o.failure), o) for name, o in suite.failing.items()]
        passed = (
            run.green and not (proof.failure or suite.failing) and bool(run.outcomes or suite.tests)
        )
        if passed and suite.coverage:
            lines += _coverage_lines(suite.coverage)
            passed = suite.coverage.enough
    print(*lines, sep="\n", end="\n" * bool(lines))
    _show("", "" if run.spec.problems else next(filter(None, fixes), ""), driver_line())
    return passed


def _test_lines(suite: Suite) -> list[str]:
    if not suite.tests and not suite.skipped:
        return []
    failing = [f"  {verdict(False, one_line(name, 160))}" for name in suite.failing]
    return [verdict(not failing, f"Tests: {suite}"), *capped(failing, MOST_TESTS_NAMED)]


def _coverage_lines(coverage: Coverage) -> list[str]:
    line = f"  Coverage: {coverage}"
    if coverage.required:
        line = verdict(coverage.enough, f"Coverage: {coverage}; {coverage.required}% is required")
    return [line, *(indent(gap, "    ") for gap in coverage.gaps)]


def watch(selection: Selection) -> bool:
    """Run the features on every save."""
    from watchfiles import watch as saves

    folders = filter(os.path.isdir, ["src", "features", "tests"])
    result, driver, has_terminal = "", "", sys.stdout.isatty()
    # It wakes now and then without a save too, as turns and the clock change who is driving.
    for saved in saves(*folders, yield_on_timeout=True, rust_timeout=700):
        if has_terminal and not sys.stdout.isatty():  # it was closed, and make passes no signal on
            break
        if saved or not result:
            run = run_spec(selection=selection, screen=True)
            parts = [checklist(run), next_example(run), breakpoint_advice(run)]
            result = "\n\n".join(filter(None, parts))
        elif driver == driver_line():
            continue
        driver = driver_line()
        print("\x1b[2J\x1b[H" * has_terminal, end="")
        _show(result, driver, "Watching for the next save. Ctrl-C stops.")
    return True


def _show(first: str, *others: str) -> None:
    """Each with a blank line above it, but for the first."""
    text = "\n\n".join([first, *filter(None, others)])
    if text:
        print(text.removeprefix("\n"), flush=True)
