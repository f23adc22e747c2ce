"""The message of a turn: its subject, and the trailers that state its people and its result."""

from dojo.run.pass_or_fail import colour_of, faults_of
from dojo.run.pytest_run import PytestRun
from dojo.support.git import git
from dojo.support.terminal import Colour
from dojo.team import history
from dojo.team.people import Person
from dojo.team.rotation import Rotation
from dojo.team.stored_lights import Light

Trailers = list[tuple[str, str]]


def message(subject: str, trailers: Trailers) -> str:
    return f"{subject}\n\n" + "".join(f"{key}: {value}\n" for key, value in trailers if value)


def of_the_people(rotation: Rotation, driver: Person) -> Trailers:
    trailers = [(history.CO_AUTHOR, person.contact) for person in rotation.after(driver)]
    trailers.append((history.CREW, rotation.crew))
    if rotation.is_no_crews_branch:
        trailers.append((history.BRANCH, rotation.branch))
    if rotation.uses_mob_sh:
        trailers.append((history.TYPIST, git("config", "user.email")))
    return trailers


def of_the_result(run: PytestRun, lights: list[Light]) -> Trailers:
    examples = f"{run.passed}/{run.total}" if run.every_example_ran else "unknown"
    return [
        (history.RUNS, "".join(light.colour.letter for light in lights)),
        (history.EDITS, "".join(light.edit or "" for light in lights)),
        (history.REASON, "" if run.proof_fails else _other_reason_for_red(run)),
        (history.TESTS, _tests(run)),
        (history.PROOF, "failed" if run.proof_fails else ""),
        (history.EXAMPLES, examples),
    ]


def _other_reason_for_red(run: PytestRun) -> str:
    """Without this, the record would take any red after an edit to the tests for a failing test."""
    if colour_of(run) is not Colour.RED or run.has_failures:
        return ""
    return "; ".join(faults_of(run))


def _tests(run: PytestRun) -> str:
    if run.has_a_broken_test_file:
        return "unknown"
    return f"{run.tests_passed}/{len(run.tests)}" if run.tests and not run.was_cut_short else ""


def subject_without_a_note(run: PytestRun) -> str:
    if not run.every_example_ran:
        return "The examples cannot run"
    if run.total:
        return f"{run.passed} of {run.total} examples pass"
    if run.has_a_broken_test_file:
        return "The tests cannot run"
    return f"{run.tests_passed} of {len(run.tests)} tests pass"
