"""What one run of pytest reports to the judge."""

from dataclasses import dataclass, field

from dojo.support.failure import Failure


@dataclass
class Outcomes:
    """An outcome is a Failure, or None for a pass."""

    examples: dict[str, Failure | None] = field(default_factory=dict)  # by file and line
    tests: dict[str, Failure | None] = field(default_factory=dict)  # by pytest's id
    problems: list[Failure] = field(default_factory=list)  # why the examples did not run
    import_failures: dict[str, Failure] = field(default_factory=dict)  # by test file
    skipped_tests: int = 0
    printed: str = ""  # by the examples and tests that pass
    warnings: list[str] = field(default_factory=list)
