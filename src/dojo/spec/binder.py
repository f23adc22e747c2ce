"""The judge's own tests/steps/test_features.py, which a team cannot change."""

from pytest_bdd import scenarios

from dojo.spec.binding import feature_paths

scenarios(*feature_paths())
