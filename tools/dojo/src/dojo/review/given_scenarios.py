"""The test module of the sealed run: the judge's own tests/steps/test_features.py."""

from pytest_bdd import scenarios

from dojo.review.sealed import FILES

scenarios(*FILES)
