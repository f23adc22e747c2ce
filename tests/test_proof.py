import pytest

from dojo.evidence.proof import prove


def test_check_and_score_follow_the_rule_on_every_pattern_of_equal_letters():
    proof = prove()
    if proof.failure:
        pytest.fail(proof.failure, pytrace=False)  # a traceback could quote the spoilers
    assert proof.patterns == 115_975
