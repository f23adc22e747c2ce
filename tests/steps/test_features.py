from pytest_bdd import scenarios

from dojo.spec.binding import feature_paths

scenarios(*feature_paths())
