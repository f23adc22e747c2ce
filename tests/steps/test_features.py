from pathlib import Path

from pytest_bdd import scenarios

from dojo.spec.reader import feature_files

scenarios(*map(str, feature_files(Path(__file__).parents[2])))
