from pathlib import Path

from dojo.judge.judge import Check, judge


def test_check_and_score_follow_the_rule():
    proof = judge(Path(__file__).parents[1], Check.JUDGES_COPY | Check.PROOF).proof
    assert proof.summary == "check passes all 115,975 patterns; score passes all 115,975 patterns"
