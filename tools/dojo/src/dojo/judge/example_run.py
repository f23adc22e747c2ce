"""How the examples did: which are given, which are started, and which pass."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from dojo.judge.finding import Finding, Status, passed_if
from dojo.judge.matching import Match
from dojo.spec.model import Example, Spec
from dojo.support.failure import Failure
from dojo.support.terminal import printable

# The scenario that shows a team with FEATURES=none how to write one.
SAMPLE_FILE = "features/check.feature"
SAMPLE_STEPS = ['the hidden word is "ALTEN"', 'I guess "spiro"', 'the result is "....."']


@dataclass
class ExampleRun:
    spec: Spec = field(default_factory=Spec)
    matches: list[Match] = field(default_factory=list)  # one for each example that was given
    outcomes: dict[str, Failure | None] = field(default_factory=dict)  # by place; None is a pass
    problems: list[Failure] = field(default_factory=list)  # why no example could run
    own_problems: list[Failure] = field(default_factory=list)  # why the team's own could not
    is_partial: bool = False  # ONLY or ARGS selected the examples
    printed: str = ""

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

    def passes(self, example: Example | None) -> bool:
        return bool(example and example.place in self.outcomes and not self.outcomes[example.place])

    def failing(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if self.outcomes.get(example.place)]

    @property
    def started(self) -> list[Example]:
        """Return the examples that must pass. If a selection has only @todo, all of it must."""
        started = [example for example in self.ran if not example.is_todo]
        if self.is_partial and not started:
            return self.ran
        return started

    @property
    def to_do(self) -> list[Example]:
        """Return the examples that fail, and are allowed to."""
        started = {example.place for example in self.started}
        return [example for example in self.failing(self.ran) if example.place not in started]

    @property
    def to_measure(self) -> list[Example]:
        """Return the examples that count for coverage, the known bugs and the mutants."""
        return self.started if self.to_do else self.ran

    @property
    def given_passed(self) -> int:
        return sum(self.passes(match.copy) for match in self.matches)

    @property
    def passed(self) -> int:
        return self.given_passed + sum(map(self.passes, self.own))

    @property
    def total(self) -> int:
        return len(self.matches) + len(self.own)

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
    """Add the steps to a failure that does not say what was expected, or else add the reason."""
    if "expected" not in failure.rows:
        steps = [printable(line) for line in example.lines]
        return replace(failure, message="\n".join([*steps, failure.message]).strip())
    if because := example.cells.get("because"):
        return replace(failure, rows=failure.rows | {"because": because})
    return failure


def given_finding(run: ExampleRun) -> Finding[Example]:
    """Return whether every given example passes, with or without @todo."""
    name = "Given examples"
    if run.problems:
        return Finding.stopped(name, *run.problems)
    summary = f"{run.given_passed} of {len(run.matches)} pass"
    failing = run.failing(run.given)
    return Finding(name, passed_if(not failing), summary, run.explained(failing), failing)


def added_finding(run: ExampleRun) -> Finding[Example]:
    """Return whether the examples that the team wrote pass. One that is to do may fail."""
    name = "Added examples"
    if problems := run.problems + run.own_problems:
        return Finding.stopped(name, *problems)
    if not run.added:
        return Finding(name, Status.MEASURED, "none")

    summary = f"{sum(map(run.passes, run.added))} of {len(run.added)} pass"
    to_do = [example for example in run.to_do if example in run.added]
    if to_do:
        summary += f", {len(to_do)} to do"
    failures = run.explained([example for example in run.added if example not in to_do])
    return Finding(name, passed_if(not failures), summary, failures, run.added)
