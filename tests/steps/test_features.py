"""Make a test of every scenario in features/."""

from pathlib import Path

from pytest_bdd import scenarios

FEATURES = Path(__file__).parents[2] / "features"

# File by file, so that they run in the order of their names. Editors' hidden files are left out.
for feature_file in sorted(FEATURES.rglob("[!.]*.feature")):
    scenarios(str(feature_file))
