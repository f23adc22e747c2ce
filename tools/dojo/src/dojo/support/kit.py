"""Where the judge keeps its own copy of the features, the given steps and the settings."""

from pathlib import Path

from dojo.support.errors import DojoError

DOJO = Path(__file__).resolve().parents[1]
# A starter's wheel has the copy inside. Elsewhere, the repository around dojo is the original.
KIT = DOJO / "kit" if (DOJO / "kit").is_dir() else DOJO.parents[3]
NOTE = "dojo/kit/given.txt"  # in the wheel: which features the team was given

# Where dojo is in this repository, and where it was in the starters of release 1.0.
DOJO_FOLDERS = ["tools/dojo", "src/dojo"]
PACKAGE = Path("src/wordle_kata")
STEPS = Path("tests/steps")
BINDER = STEPS / "test_features.py"
# The others import refusals. It comes first, or pytest could not rewrite its asserts.
GIVEN_STEP_MODULES = [
    f"tests.steps.{name}" for name in ("refusals", "checking", "scoring", "picking")
]
BESIDE_A_SCORER = [PACKAGE / "errors.py", PACKAGE / "results.py"]  # a scorer may import them
FEATURES = {"check": "brief/[123]_*.feature", "brief": "brief/*.feature", "all": "*/*.feature"}


def valid_features(typed: str) -> str:
    if typed not in ("", "none", *FEATURES):
        raise DojoError(f"FEATURES is {typed!r}; expected 'none', 'check', 'brief' or 'all'.")
    return typed


def judged_on(features: str) -> str:
    """Return the set by which to judge a team. One that was given no example gets check's."""
    return "check" if features == "none" else features


def given_files(features: str) -> list[Path]:
    if features == "none":
        return []
    return sorted((KIT / "features").glob(FEATURES[features]))


def given_steps() -> list[Path]:
    return [path for path in sorted((KIT / STEPS).glob("*.py")) if path != KIT / BINDER]
