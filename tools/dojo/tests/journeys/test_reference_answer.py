from workspace import PROJECT

from dojo.review.judge import judge_the_code


def test_the_three_functions_pass_the_whole_proof():
    assert judge_the_code(PROJECT, "brief").proof.summary.split("; ") == [
        "check passes all 115,975 patterns",
        "score passes all 115,975 patterns",
        "pick_word passes all 5 checks",
    ]
