"""make mutate: let mutmut change the code in small ways, and see that the tests notice."""

import shutil
from dataclasses import dataclass, field

from dojo.support.errors import NoResult, or_why_not
from dojo.support.kit import IN_A_STARTER
from dojo.support.supervisor import supervised
from dojo.support.terminal import capped, listed, one_line, plural, verdict

MOST_LINES_SHOWN = 8


@dataclass(frozen=True)
class Survivor:
    status: str
    place: str
    code: str
    change: str


@dataclass
class Mutation:
    total: int = 0
    survivors: list[Survivor] = field(default_factory=list)
    functions_left_out: list[str] = field(default_factory=list)  # of the files that were mutated
    files_left_out: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        """A team is told what was left out. The reference answer may leave out nothing."""
        is_whole = IN_A_STARTER or not self.functions_left_out
        return self.total > 0 and not self.survivors and is_whole

    @property
    def by_line(self) -> list[list[Survivor]]:
        places = dict.fromkeys(survivor.place for survivor in self.survivors)
        return [[s for s in self.survivors if s.place == place] for place in places]

    @property
    def left_out(self) -> list[str]:
        sentences = []
        if self.functions_left_out:
            why = "mutmut skips decorated functions, and finds nothing to change in some others"
            sentences.append(f"No mutants in {listed(self.functions_left_out)}: {why}.")
        if self.files_left_out:
            sentences.append(f"Files not mutated: {', '.join(self.files_left_out)}.")
        return sentences

    def __str__(self) -> str:
        return f"{self.total - len(self.survivors)} of {self.total} mutants killed"


def mutate() -> Mutation | NoResult:
    """The caller sees to it that the features and the tests are green."""
    shutil.rmtree("mutants", ignore_errors=True)  # mutmut would keep its old verdicts
    try:
        return or_why_not(lambda: supervised(_mutate))
    finally:
        shutil.rmtree("mutants", ignore_errors=True)  # editors and pytest would find its copies


def _mutate() -> Mutation:
    from dojo.evidence.mutants import run_mutmut  # only the child needs mutmut

    return run_mutmut()


def diff_of(survivors: list[Survivor]) -> str:
    """One line of code, and what it became in each of its survivors."""
    remarks = ("" if s.status == "survived" else f"  ({s.status})" for s in survivors)
    changes = (f"+ {survivor.change}{remark}" for survivor, remark in zip(survivors, remarks))
    return "\n".join([f"- {survivors[0].code}", *changes])


def report(mutation: Mutation) -> str:
    groups = []
    for first, *others in mutation.by_line:
        count = (
            f"{plural(len(others) + 1, 'survivor')}, such as" if others else f"{first.status} as"
        )
        heading = verdict(False, f"{first.place}  {one_line(first.code, 70)}")
        groups.append(f"{heading}\n    {one_line(f'{count}: {first.change}', 96)}")
    lines = capped(groups, MOST_LINES_SHOWN, " lines of code; make review shows them all")
    lines += [*mutation.left_out, verdict(mutation.passed, str(mutation))]
    if mutation.survivors:
        lines.append(
            "Answer each with an example or a test that teaches something, or simpler code."
        )
    return "\n".join(lines)
