"""What differs between a team's starter and the repository with the reference answer."""

from dataclasses import dataclass
from pathlib import Path

from dojo.support.kit import PACKAGE


@dataclass(frozen=True)
class Settings:
    """The defaults are those of a starter."""

    has_a_team: bool = True  # which starts rules, refactors, takes turns and answers questions
    needs_full_marks: bool = False  # examples must catch every bug, and every mutant must be killed
    shows_every_example: bool = False  # or else the page folds the given examples that pass
    given_features: str = ""  # if there is no wheel to name them
    command_line: tuple[Path, ...] = ()  # code that the page does not show


REFERENCE = Settings(
    has_a_team=False,
    needs_full_marks=True,
    shows_every_example=True,
    given_features="brief",
    command_line=(PACKAGE / "cli", PACKAGE / "__main__.py"),
)


def settings_of(root: Path = Path()) -> Settings:
    return REFERENCE if (root / "tools/dojo/src/dojo").is_dir() else Settings()
