"""The test module of the given examples: the judge's own tests/steps/test_features.py."""

from pytest_bdd import scenarios

from dojo.spec.binding import feature_paths

scenarios(*feature_paths())
