from pathlib import Path

from dojo.evidence.proof import prove


def test_check_and_score_follow_the_rule():
    proof = prove(["check", "score"], Path(__file__).parents[1])
    assert (proof.detail, proof.proved) == ("", ["check", "score"])
