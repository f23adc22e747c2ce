"""The code that a reviewer reads, and what ruff finds in it."""

import tokenize
from dataclasses import dataclass
from pathlib import Path

from dojo.support.check_outcome import CheckOutcome, Status, passed_if
from dojo.support.errors import DojoError
from dojo.support.failure import Failure
from dojo.support.kit import BESIDE_A_SCORER, PACKAGE
from dojo.support.ruff import run_ruff
from dojo.support.settings import settings_of
from dojo.support.team_files import files_of, is_test_file, shared_files
from dojo.support.terminal import listed, plural

GIVEN_FILES = [PACKAGE / "__init__.py", *BESIDE_A_SCORER]  # they count once they hold a function
MOST_BYTES = 200_000  # of one file


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    is_picker: bool = False


def read_code(
    root: Path, code_folder: Path, scorer: Path
) -> tuple[CheckOutcome[Source], CheckOutcome[str]]:
    """Helper modules count too, or moving code into one would make the answer look smaller."""
    files, remarks = _files_to_show(root, code_folder)
    files.sort(key=lambda file: (file != scorer, file.name != "picker.py"))
    sources: dict[Path, Source] = {}
    for file in files:
        try:
            with tokenize.open(root / file) as source:  # it obeys a coding line, as Python does
                text = source.read()
        except (OSError, SyntaxError, UnicodeError) as error:
            failure = Failure.stated(f"{file.as_posix()} cannot be read: {error}")
            return CheckOutcome.stopped("Code", failure), CheckOutcome("ruff")
        if "def " in text or file not in GIVEN_FILES:
            name = file.as_posix().removeprefix(f"{PACKAGE.as_posix()}/")
            is_picker = file.name == "picker.py" and file != scorer
            sources[root / file] = Source(name, text, is_picker)
    if not sources:
        summary = "there is none"
        return CheckOutcome("Code", Status.NOT_MEASURED, summary, remarks=remarks), CheckOutcome(
            "ruff"
        )
    lines = sum(len(source.text.splitlines()) for source in sources.values())
    summary = f"{plural(lines, 'line')} in {plural(len(sources), 'file')}"
    code = CheckOutcome("Code", Status.MEASURED, summary, {}, list(sources.values()), remarks)
    return code, _ruff(list(sources))


def _files_to_show(root: Path, code_folder: Path) -> tuple[list[Path], list[str]]:
    """Return the files, and a remark for each kind of file that is left out."""
    files = [
        file
        for file in files_of(root)
        if file.suffix == ".py" and file.is_relative_to(code_folder) and not is_test_file(file)
    ]
    shared = shared_files(root)
    left_out = {
        "git would not share it": [file for file in files if file not in shared],
        "it is too large": [file for file in files if (root / file).stat().st_size > MOST_BYTES],
        "it is the command line, which the kata does not ask for": [
            file for file in files if any(map(file.is_relative_to, settings_of(root).command_line))
        ],
    }
    remarks = []
    for reason, some in left_out.items():
        if some:
            names = listed([file.as_posix() for file in some])
            remarks.append(f"Some code is not shown, because {reason}: {names}.")
            files = [file for file in files if file not in some]
    return files, remarks


def _ruff(files: list[Path]) -> CheckOutcome[str]:
    """Return what ruff finds by the judge's settings, which are the same for every team."""
    try:
        violations = run_ruff(files, "--config=pyproject.toml")
    except DojoError as error:
        return CheckOutcome.stopped("ruff", Failure.of(error))
    found = [f"{file.name}:{line}  {message}" for file, line, _, message in violations]
    summary = plural(len(found), "finding") if found else "finds nothing"
    return CheckOutcome("ruff", passed_if(not found), summary, details=found)
