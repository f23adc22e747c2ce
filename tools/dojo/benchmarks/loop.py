"""make bench, second part: make test at several points of the kata, against a bare pytest start."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

from dojo.starter.create import create
from dojo.support.kit import KIT, PACKAGE
from dojo.team.roster import Roster

ROUNDS = 9
SCORER = ["scorer.py", "words.py", "alphabets.py"]
ANSWER = [*SCORER, "picker.py", "spellings.py"]
BARE_PYTEST = [sys.executable, "-I", "-m", "pytest", "-q", "--disable-plugin-autoload"]


def run(folder: Path, command: Sequence[str], *, passes: bool) -> None:
    process = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if passes != (process.returncode == 0):
        sys.exit(
            f"{' '.join(command)} gave an unexpected result:\n{process.stdout}{process.stderr}"
        )


def copy_of(starter: Path, name: str, answer: Sequence[str]) -> Path:
    """Return a copy that shares the starter's .venv, and has these files of the answer."""
    copy = starter.with_name(name)
    shutil.copytree(starter, copy, ignore=shutil.ignore_patterns(".venv"))
    (copy / ".venv").symlink_to(starter / ".venv")
    for file in answer:
        shutil.copyfile(KIT / PACKAGE / file, copy / PACKAGE / file)
    run(copy, ["make", "next"], passes=True)
    return copy


def main() -> None:
    with TemporaryDirectory() as scratch:
        empty = Path(scratch, "empty")
        empty.mkdir()
        starter = Path(scratch, "starter")
        create(starter, Roster(), "brief")
        run(starter, ["make", "lint"], passes=True)  # it installs the tools, as a team would

        first_rule = copy_of(starter, "first", [])
        last_feature = copy_of(starter, "last", SCORER)
        failing_test = copy_of(starter, "test", ANSWER)
        (failing_test / "tests/test_ours.py").write_text("def test_it():\n    assert False\n")
        solved = copy_of(starter, "solved", ANSWER)

        make_test = ["make", "test"]
        jobs = {
            "a bare pytest start": partial(run, empty, BARE_PYTEST, passes=False),
            "red, at the first rule": partial(run, first_rule, make_test, passes=False),
            "red, at the picker": partial(run, last_feature, make_test, passes=False),
            "red, solved but for a unit test": partial(run, failing_test, make_test, passes=False),
            "green, solved": partial(run, solved, make_test, passes=True),
        }
        # They take turns, so that a busy machine slows them all alike.
        rounds = [[timeit(job, number=1) for job in jobs.values()] for _ in range(ROUNDS)]
    medians = [median(times) for times in zip(*rounds)]
    for name, seconds in zip(jobs, medians):
        print(f"{name}: {seconds:.2f} s, {seconds / medians[0]:.1f} times")


if __name__ == "__main__":
    main()
