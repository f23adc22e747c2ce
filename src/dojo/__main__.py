"""The commands behind the make targets. Each imports what it needs, so that it starts fast."""

import io
import os
import sys
from typing import NoReturn, cast

import click

PASSES_ARGUMENTS_ON = {"ignore_unknown_options": True}


@click.group()
def dojo() -> None:
    """Run these from the top folder of the repository."""
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="replace")


def finish(passed: bool) -> NoReturn:
    sys.exit(0 if passed else 1)


@dojo.command(context_settings=PASSES_ARGUMENTS_ON)
@click.argument("hidden")
@click.argument("guess")
def check(hidden: str, guess: str) -> None:
    """Print the result of one guess."""
    from dojo.support.crash import Crash

    if not hidden and not guess:
        raise click.ClickException("Give two words, as in: make check HIDDEN=ALTEN GUESS=alert")
    try:
        from wordle_kata import Wordle

        print(Wordle(hidden).check(guess))
    except Exception as error:
        is_refusal = type(error).__name__ == "InvalidWordError" and str(error)
        print(error if is_refusal else Crash.of(error), file=sys.stderr)
        sys.exit(2)


@dojo.command(context_settings=PASSES_ARGUMENTS_ON)
@click.argument("pytest_arguments", nargs=-1)
def spec(pytest_arguments: tuple[str, ...]) -> None:
    """Run the features."""
    from dojo.loop import show_driver, show_spec

    run = show_spec(pytest_arguments)
    show_driver()
    finish(run.green and bool(run.outcomes))


@dojo.command(context_settings=PASSES_ARGUMENTS_ON)
@click.argument("pytest_arguments", nargs=-1)
def test(pytest_arguments: tuple[str, ...]) -> None:
    """Run the features; once they are green, the proof, the other tests and coverage."""
    from dojo.loop import show_driver, show_evidence, show_spec

    run = show_spec(pytest_arguments)
    passed = run.green and show_evidence(run, pytest_arguments)
    show_driver()
    finish(passed)


@dojo.command(context_settings=PASSES_ARGUMENTS_ON)
@click.argument("pytest_arguments", nargs=-1)
def watch(pytest_arguments: tuple[str, ...]) -> None:
    """Run the features on every save."""
    from watchfiles import run_process

    from dojo.loop import show_spec_afresh

    run_process("src", "features", "tests", target=show_spec_afresh, args=(pytest_arguments,))


@dojo.command()
def bugs() -> None:
    """Try the known wrong scorers against the features."""
    from dojo.evidence.bugs import report, try_bugs

    os.environ["PYTHONBREAKPOINT"] = "0"
    trials = try_bugs()
    print(report(trials))
    finish(all(trial.caught_by for trial in trials))


@dojo.command()
def mutate() -> None:
    """Run mutmut against the features."""
    from dojo.evidence.mutation import mutate, report
    from dojo.spec.runner import require_green

    os.environ["PYTHONBREAKPOINT"] = "0"
    require_green()
    print("Running the features against each mutant ...", flush=True)
    mutation = mutate()
    print(report(mutation))
    finish(not mutation.survivors)


@dojo.command()
@click.option("--driver", default="", help="Who really drove, if not the one whose turn it was.")
def turn(driver: str) -> None:
    """Commit the turn and name the next driver."""
    from dojo.team.turn import end_turn

    end_turn(driver)


@dojo.command()
def team() -> None:
    """Print the team's record, and write it into its page."""
    from dojo.team.page import PAGE, write_record
    from dojo.team.record import read_record

    record = read_record()
    print(record, flush=True)
    write_record(record)
    print(f"\nWritten to {PAGE}.")


@dojo.command()
def review() -> None:
    """Run every check, and write the page for a reviewer."""
    from dojo.review.page import REVIEW, write_review

    facts = write_review()
    print(f"\nOpen {REVIEW} in a browser.")
    finish(facts.stages.run.green)


if __name__ == "__main__":
    dojo(prog_name="python -m dojo")
