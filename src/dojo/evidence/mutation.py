"""make mutate: let mutmut change the code in small ways, and see that the features notice."""

import shutil
import subprocess
import sys
from dataclasses import dataclass

from click import ClickException
from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code
from mutmut.utils.file_utils import walk_mutatable_files

from dojo.support.terminal import verdict


@dataclass(frozen=True)
class Survivor:
    status: str
    diff: str


@dataclass(frozen=True)
class Mutation:
    files: list[str]
    total: int
    survivors: list[Survivor]

    @property
    def killed(self) -> int:
        return self.total - len(self.survivors)

    def __str__(self) -> str:
        return f"{self.killed} of {self.total} mutants killed"


def mutate() -> Mutation:
    """The caller sees to it that the features are green."""
    shutil.rmtree("mutants", ignore_errors=True)  # mutmut would keep its old verdicts
    mutmut = subprocess.run(
        [sys.executable, "-m", "mutmut", "run"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    # Its exit status says only whether it ran, so the verdicts are read one by one.
    if mutmut.returncode:
        last_lines = (mutmut.stdout + mutmut.stderr).splitlines()[-15:]
        raise ClickException("\n".join(["mutmut could not run:", *last_lines]))
    files, total, survivors = [], 0, []
    for path in sorted(walk_mutatable_files()):
        verdicts = SourceFileMutationData(path=path)
        verdicts.load()
        if verdicts.exit_code_by_key:
            files.append(path.name)
        for name, exit_code in verdicts.exit_code_by_key.items():
            total += 1
            if (status := status_by_exit_code[exit_code]) != "killed":
                survivors.append(Survivor(status, get_diff_for_mutant(name, path=path)))
    if not total:
        raise ClickException("mutmut found nothing to change in src/wordle_kata.")
    return Mutation(files, total, survivors)


def report(mutation: Mutation) -> str:
    parts = [verdict(False, f"{s.status}\n{s.diff}") for s in mutation.survivors]
    parts.append(verdict(not mutation.survivors, str(mutation)))
    if mutation.survivors:
        parts.append("Answer each with an example that teaches something, or with simpler code.")
    return "\n\n".join(parts)
