import pytest


@pytest.fixture(autouse=True)
def every_proof_is_small(small_proof):
    """The journeys run the whole proof."""
