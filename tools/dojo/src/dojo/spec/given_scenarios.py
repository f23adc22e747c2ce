"""The test module of the given examples: the judge's own tests/steps/test_features.py."""

from pytest_bdd import scenarios

from dojo.spec.bdd import current_config, spec_of

scenarios(*spec_of(current_config()).files)
