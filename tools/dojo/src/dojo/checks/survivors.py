"""Read the verdicts that mutmut has left in mutants/."""

import ast
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

from dojo.support.answer import import_answer
from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.kit import PACKAGE
from dojo.support.limits import watchdog
from dojo.support.settings import settings_of
from dojo.support.team_files import shared_files
from dojo.support.terminal import listed

Function = ast.FunctionDef | ast.AsyncFunctionDef

# A mutant that hangs or crashes the tests has been noticed, so no further test is needed.
CAUGHT = {"killed", "timeout", "segfault", "caught by type check"}
SURVIVED = {"survived", "no tests"}

NO_MUTANTS = (
    "There are no mutants of {}. A function gets none if it is decorated, or if it has nothing that"
    " mutmut can change."
)
ONLY_AT_IMPORT = (
    "mutmut cannot judge {}, because that code runs only during the import. Its mutants are not"
    " counted."
)
NOT_WRITTEN = "The mutants of {} are not counted, because that code is not written yet."
NO_VERDICT = "mutmut reached no verdict on some mutants of {}. They count as not killed."


@dataclass(frozen=True)
class Survivors:
    """One line of code, and what it became in each mutant that nothing noticed."""

    place: str
    code: str
    changes: list[str]


@dataclass
class _Tally:
    total: int = 0
    caught: int = 0
    survivors: dict[tuple[Path, int], Survivors] = field(default_factory=dict)
    not_judged: dict[str, list[str]] = field(default_factory=dict)  # functions, by the remark


def read_survivors() -> CheckOutcome[Survivors]:
    """It imports the team's code, so call it in a child process."""
    at_import = _called_at_import()
    tally = _Tally()
    for path in sorted(shared_files(Path())):
        if path.suffix == ".py" and path.is_relative_to(PACKAGE):
            _count_file(path, at_import, tally)

    details = [tally.survivors[place] for place in sorted(tally.survivors)]
    all_are_killed = 0 < tally.total == tally.caught
    remarks = [remark.format(listed(names)) for remark, names in tally.not_judged.items()]
    status = passed_if(all_are_killed, Status.MEASURED)
    if settings_of().needs_full_marks:
        status = passed_if(all_are_killed and not remarks)
    summary = f"{tally.caught} of {tally.total} killed"
    return CheckOutcome("Mutants", status, summary, details=details, remarks=remarks)


def _called_at_import() -> set[tuple[Path, str]]:
    """Return the functions that the import calls. mutmut switches a mutant on only after that."""
    called = set()

    def note(frame: FrameType, *_: object) -> None:
        called.add((frame.f_code.co_filename, frame.f_code.co_qualname))

    sys.setprofile(note)
    import_answer()
    sys.setprofile(None)
    watchdog.allow(0)
    return {(Path(file), name) for file, name in called}


def _count_file(path: Path, at_import: set[tuple[Path, str]], tally: _Tally) -> None:
    from mutmut.configuration import config
    from mutmut.mutation.data import SourceFileMutationData
    from mutmut.stats import status_by_exit_code
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    if not config().should_mutate(path):
        return
    verdicts = SourceFileMutationData(path=path)
    verdicts.load()
    statuses: dict[str, dict[str, str]] = {}  # by function, and then by mutant
    for key, exit_code in verdicts.exit_code_by_key.items():
        function, owner = orig_function_and_class_names_from_key(key)
        name = f"{owner}.{function}" if owner else function
        statuses.setdefault(name, {})[key] = status_by_exit_code[exit_code]

    for name, node in _functions(ast.parse(path.read_bytes())).items():
        found = set(statuses.get(name, {}).values())
        if not _is_written(node):
            remark = NOT_WRITTEN if found else ""
        elif not found:
            remark = NO_MUTANTS
        elif (path.resolve(), name) in at_import and found == {"no tests"}:
            remark = ONLY_AT_IMPORT
        else:
            _count_function(path, node, statuses[name], tally)
            remark = NO_VERDICT if found - CAUGHT - SURVIVED else ""
        if remark:
            tally.not_judged.setdefault(remark, []).append(f"{name} in {path.name}")


def _count_function(path: Path, node: Function, statuses: dict[str, str], tally: _Tally) -> None:
    from mutmut.mutation.diff_apply import get_diff_for_mutant

    tally.total += len(statuses)
    for key, status in statuses.items():
        if status in CAUGHT:
            tally.caught += 1
        elif status in SURVIVED:
            line, code, change = _change(get_diff_for_mutant(key, path=path), path, node.lineno)
            group = Survivors(f"{path.as_posix()}:{line}", code, [])
            group = tally.survivors.setdefault((path, line), group)
            group.changes.append(change if status == "survived" else f"{change}  ({status})")


def _is_written(function: Function) -> bool:
    """Return whether it has more than the starter's docstring and raise NotImplementedError."""
    statements = function.body[1:] if ast.get_docstring(function) else function.body
    return list(map(ast.unparse, statements)) not in ([], ["raise NotImplementedError"])


def _functions(node: ast.AST, owner: str = "") -> dict[str, Function]:
    """Return each function, by a name such as Wordle.check."""
    functions = {}
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            functions[owner + child.name] = child
        elif isinstance(child, ast.ClassDef):
            functions |= _functions(child, f"{child.name}.")
        else:
            functions |= _functions(child, owner)
    return functions


def _change(diff: str, path: Path, first_line: int) -> tuple[int, str, str]:
    """Return the number of the line that a mutant changes, its code, and what that becomes."""
    _, _, hunk, *body = diff.split("\n")
    first = next(place for place, line in enumerate(body) if line.startswith(("-", "+")))
    code = body[first][1:].strip()
    # The diff counts from the function's start, or from a comment above it.
    about = first_line + int(re.findall(r"\d+", hunk)[0]) - 1 + first
    lines = enumerate(path.read_text("utf-8").split("\n"), start=1)
    alike = [number for number, line in lines if line.strip() == code]
    number = min(alike, key=lambda other: abs(other - about), default=about)
    change = " ".join(line[1:].strip() for line in body if line.startswith("+"))
    return number, code, change or "(removed)"
