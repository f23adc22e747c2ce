"""Make a test of every scenario in features/."""

from pathlib import Path

from pytest_bdd import scenarios

FEATURES = Path(__file__).parents[2] / "features"

# The brief runs first, and then the other files. Editors' hidden files are left out.
brief = sorted(FEATURES.glob("brief/[!.]*.feature"))
others = sorted(set(FEATURES.rglob("[!.]*.feature")) - set(brief))
for feature_file in brief + others:
    scenarios(str(feature_file))
