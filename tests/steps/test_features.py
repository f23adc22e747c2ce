"""Make a test of every scenario in features/."""

from contextlib import suppress
from pathlib import Path

from pytest_bdd import scenarios
from pytest_bdd.exceptions import NoScenariosFound

FEATURES = Path(__file__).parents[2] / "features"

# The brief runs first, and then the other files. Editors' hidden files are left out.
brief = sorted(FEATURES.glob("brief/[!.]*.feature"))
others = sorted(set(FEATURES.rglob("[!.]*.feature")) - set(brief))
for feature_file in brief + others:
    with suppress(NoScenariosFound):  # a file may hold only a rule with @todo, as a note for later
        scenarios(str(feature_file))
