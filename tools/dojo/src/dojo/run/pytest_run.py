"""What one run of pytest found: how each example and each test did."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from dojo.proof.result import Proof
from dojo.spec.given import Match, features_given, given_spec, match_examples
from dojo.spec.model import Example, Spec
from dojo.spec.reader import read_spec
from dojo.spec.wording import is_known
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.failure import Failure
from dojo.support.kit import PACKAGE
from dojo.support.terminal import printable

# The scenario that shows a team with FEATURES=none how to write one.
SAMPLE_FILE = "features/check.feature"
SAMPLE_STEPS = ['the hidden word is "ALTEN"', 'I guess "spiro"', 'the result is "....."']
HAS_A_MISTAKE = "A feature file has a mistake. Run make test to see it."


@dataclass(frozen=True)
class Problem:
    """Something that keeps an example or a test from running."""

    summary: str  # a few words, for the light
    failure: Failure


@dataclass
class PytestRun:
    """An outcome is a Failure, or None for a pass."""

    spec: Spec = field(default_factory=Spec)
    matches: list[Match] = field(default_factory=list)  # one for each example that was given
    with_tests: bool = True  # or else only the examples were asked for
    is_selection: bool = False  # ONLY or ARGS chose what runs
    required: list[Example] = field(default_factory=list)  # it is a problem if one does not run
    left_out: set[str] = field(default_factory=set)  # pytest's ids of what must not run

    examples_by_id: dict[str, Example] = field(default_factory=dict)  # by pytest's id
    collected: set[tuple[Path, str]] = field(default_factory=set)  # each test's file and name
    outcomes: dict[str, Failure | None] = field(default_factory=dict)  # by the example's place
    excused: set[str] = field(default_factory=set)  # the places that may fail, because of @todo
    tests: dict[str, Failure | None] = field(default_factory=dict)  # by pytest's id
    not_passed: set[str] = field(default_factory=set)  # pytest's ids of examples and tests
    skipped_tests: int = 0
    problems: list[Problem] = field(default_factory=list)
    has_a_broken_test_file: bool = False
    was_cut_short: bool = False
    was_interrupted: bool = False  # by Ctrl-C, or by quitting the debugger
    printed: str = ""  # by the examples and tests that pass
    warnings: list[str] = field(default_factory=list)
    pytest_warnings: dict[str, str] = field(default_factory=dict)  # a line for each distinct text
    coverage: CheckOutcome[str] = CheckOutcome("Coverage")
    proofs: list[Proof] = field(default_factory=list)
    scorer: Path = PACKAGE / "scorer.py"  # the sealed run finds the file of the class Wordle
    caught_by: dict[str, str] = field(default_factory=dict)  # what has caught each known bug

    @classmethod
    def of_folder(cls, root: Path = Path()) -> Self:
        """Return a run of the team's own files, in which nothing has run yet."""
        spec = read_spec(root)
        if spec.problems:
            run = cls(spec)
            for failure in spec.problems:
                run.stop("a feature file has a mistake", replace(failure, summary=HAS_A_MISTAKE))
            return run
        originals = given_spec(features_given(root)).examples
        return cls(spec, match_examples(originals, spec.examples), required=spec.examples)

    def again_with_what_passed(self) -> "PytestRun":
        """Return a run in which nothing has run yet. With --runxfail, pytest ignores @todo."""
        return PytestRun(self.spec, left_out=self.not_passed)

    def stop(self, summary: str, failure: Failure) -> None:
        self.problems.append(Problem(summary, failure))
        self.was_cut_short = True

    @cached_property
    def given(self) -> list[Example]:
        """Return the given examples that the team's files have, in the order of those files."""
        places = {match.copy.place for match in self.matches if match.copy}
        return [example for example in self.spec.examples if example.place in places]

    @cached_property
    def own(self) -> list[Example]:
        """Return the examples that are not given. A given one that was changed is neither."""
        places = {example.place for example in self.given}
        places |= {match.changed.place for match in self.matches if match.changed}
        return [example for example in self.spec.examples if example.place not in places]

    @property
    def added(self) -> list[Example]:
        """Return the examples that the team wrote."""
        return [example for example in self.own if not _is_the_sample(example)]

    @property
    def ran(self) -> list[Example]:
        return [example for example in self.spec.examples if example.place in self.outcomes]

    @property
    def every_example_ran(self) -> bool:
        return not self.was_cut_short and len(self.ran) == len(self.spec.examples)

    def passes(self, example: Example | None) -> bool:
        return bool(example and example.place in self.outcomes and not self.outcomes[example.place])

    def failing(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if self.outcomes.get(example.place)]

    @property
    def failed(self) -> list[Example]:
        """Return the examples that fail, and must not."""
        return [one for one in self.failing(self.spec.examples) if one.place not in self.excused]

    @property
    def to_do(self) -> list[Example]:
        """Return the examples that fail, and are allowed to."""
        return [one for one in self.failing(self.spec.examples) if one.place in self.excused]

    @property
    def started_rules(self) -> dict[str, bool]:
        """Return whether each rule passes, by its title, provided that every example ran."""
        if not self.every_example_ran:
            return {}
        started = [one for one in self.ran if one.rule and one.place not in self.excused]
        red = {example.rule for example in self.failed}
        return {one.rule: one.rule not in red for one in started}

    @property
    def failed_tests(self) -> dict[str, Failure]:
        return {name: failure for name, failure in self.tests.items() if failure}

    @property
    def has_failures(self) -> bool:
        """Return whether a started example or a test fails."""
        return bool(self.failed or self.failed_tests)

    @property
    def proof_fails(self) -> bool:
        return any(proof.failure and not proof.did_not_end for proof in self.proofs)

    @property
    def tests_cannot_run(self) -> bool:
        return self.was_cut_short or self.has_a_broken_test_file

    @property
    def tests_passed(self) -> int:
        return len(self.tests) - len(self.failed_tests)

    @property
    def tests_outcome(self) -> CheckOutcome[tuple[str, bool]]:
        """Return how the unit tests did. The details are each name, and whether it passed."""
        status = passed_if(not self.failed_tests) if self.tests else Status.MEASURED
        summary = (
            f"{self.tests_passed} of {len(self.tests)} pass" if self.tests else "no unit test ran"
        )
        if self.skipped_tests:
            summary += f", {self.skipped_tests} skipped or xfailed"
        details = [(name, not failure) for name, failure in self.tests.items()]
        return CheckOutcome("Tests", status, summary, self.failed_tests, details)

    @property
    def given_passed(self) -> int:
        return sum(self.passes(match.copy) for match in self.matches)

    @property
    def passed(self) -> int:
        return self.given_passed + sum(map(self.passes, self.own))

    @property
    def total(self) -> int:
        return len(self.matches) + len(self.own)

    def passes_the_examples_of(self, function: str) -> bool:
        copies = [match.copy for match in self.matches if match.original.calls(function)]
        return bool(copies) and all(map(self.passes, copies))

    @property
    def nothing_is_started(self) -> bool:
        if self.is_selection and not self.ran:
            return not self.tests
        if not self.matches:
            has_started = any(example.place not in self.excused for example in self.ran)
            return self.with_tests and not self.tests and not has_started
        all_have_the_tag = all(match.copy and match.copy.is_todo for match in self.matches)
        return all_have_the_tag and any(example in self.given for example in self.to_do)

    def explained(self, examples: list[Example]) -> dict[str, Failure]:
        """Return the failure of each example that fails, under its place and its title."""
        failures = {}
        for example in examples:
            if failure := self.outcomes.get(example.place):
                title = example.rule if example.rule and example in self.given else example.title
                failures[f"{example.place}  {title}"] = _with_context(failure, example)
        return failures


def _is_the_sample(example: Example) -> bool:
    return example.path == SAMPLE_FILE and [step.text for step in example.steps] == SAMPLE_STEPS


def _with_context(failure: Failure, example: Example) -> Failure:
    """Add the example's steps, unless the rows of the failure show all its inputs."""
    has_plain_inputs = len(example.setup) <= 2 and all(
        is_known(step.kind, step.text) for step in example.setup
    )
    if not (has_plain_inputs and "expected" in failure.rows):
        rows = {label: row for label, row in failure.rows.items() if label != "words"}
        return replace(failure, rows=rows, steps="\n".join(map(printable, example.lines)))
    if because := example.cells.get("because"):
        return replace(failure, rows=failure.rows | {"because": because})
    return failure
