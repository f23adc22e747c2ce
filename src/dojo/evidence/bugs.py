"""make bugs: run the features again with each wrong scorer in place of the real one."""

from dataclasses import dataclass
from pathlib import Path
from textwrap import fill

from dojo.support.errors import NoResult, or_why_not
from dojo.support.supervisor import supervised
from dojo.support.terminal import columns, printable, verdict


@dataclass(frozen=True)
class Trial:
    name: str
    mistake: str
    words: str  # those of the example that catches it, or else two that would
    example: str = ""  # the place of the first to catch it
    test: str = ""  # if no example does


def try_bugs(root: Path = Path()) -> list[Trial] | NoResult:
    """The caller sees to it that the features are green."""
    return or_why_not(lambda: supervised(_try_bugs, root))


def _try_bugs() -> list[Trial]:
    from dojo.evidence.substitution import run_trials  # only the child needs pytest

    return run_trials()


def caught(trials: list[Trial]) -> str:
    by_tests = sum(bool(trial.test) for trial in trials)
    count = f"{sum(bool(trial.example) for trial in trials)} of {len(trials)} caught"
    return f"{count} by examples, {by_tests} more by tests" if by_tests else count


def report(trials: list[Trial]) -> str:
    rows = [
        [trial.name, printable(f"caught by {trial.words}  {trial.example}")]
        if trial.example
        else [trial.name, f"got through; try {trial.words}"]
        for trial in trials
    ]
    lines = []
    for trial, row in zip(trials, columns(rows)):
        lines.append(verdict(bool(trial.example), row))
        if not trial.example:
            aside = f" Only the test {printable(trial.test)} catches it." if trial.test else ""
            lines.append(
                fill(trial.mistake + aside, 100, initial_indent=4 * " ", subsequent_indent=4 * " ")
            )
    count = sum(bool(trial.example) for trial in trials)
    lines += ["", f"The features catch {count} of {len(trials)} wrong scorers."]
    if count < len(trials):
        lines.append("Take a hidden word / guess, work out its result, and add it as an example.")
    return "\n".join(lines)
