from workspace import PROJECT

from dojo.judge.judge import Check, judge


def test_check_and_score_follow_the_rule():
    proof = judge(PROJECT, Check.JUDGES_COPY | Check.PROOF).proof
    assert proof.summary == "check passes all 115,975 patterns; score passes all 115,975 patterns"
