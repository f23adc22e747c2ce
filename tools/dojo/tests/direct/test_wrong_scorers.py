"""Each wrong scorer is wrong in its own way, and the benchmark's baseline is right."""

import pytest

from benchmarks.functions import PAIRS, textbook_check
from dojo.checks.wrong_scorers import WRONG_SCORERS
from dojo.proof.cases import patterns
from dojo.proof.rule import marks_by_rule

# For its own pair of words: the right result, the wrong one, and whether the brief misses it.
KNOWN = {
    "never counts": ("MAm..", "MAmma", False),
    "misplaced uses nothing": ("..e.d", "..eed", False),
    "correct uses every copy": ("S.E.e", "S.E..", False),
    "misplaced uses every copy": ("e..e.", "e....", False),
    "saves no copy": ("..a.E", "e.a.E", True),
    "correct comes too late": ("TH..E", "THe..", True),
    "compares first places": ("SEve.", "SEvE.", True),
    "repaints correct": ("Ad.R.", "ad.R.", True),
    "correct uses twice": ("rE.e.", "rE...", True),
    "stops at first copy": ("eE..E", ".E..E", True),
    "blanks the wrong copy": ("..Ee.", "..e..", True),
    "starts from the right": ("r..E.", "...Er", False),
}
FOUR_LETTER_PAIRS = [(pattern[:4], pattern[4:]) for pattern in patterns(8)]


@pytest.mark.parametrize("scorer", WRONG_SCORERS, ids=lambda scorer: scorer.name)
def test_a_wrong_scorer_makes_its_own_mistake_and_only_with_repeats(scorer):
    def agrees(pairs):
        return all(scorer.marks(*pair) == marks_by_rule(*pair) for pair in pairs)

    words = scorer.guess.upper(), scorer.hidden
    brief = [(guess.upper(), hidden) for hidden, guess in PAIRS]
    assert (marks_by_rule(*words), scorer.marks(*words), agrees(brief)) == KNOWN[scorer.name]
    assert agrees(pair for pair in FOUR_LETTER_PAIRS if all(len(set(w)) == 4 for w in pair))


def test_the_twelve_are_all_different():
    behaviours = {tuple(s.marks(*pair) for pair in FOUR_LETTER_PAIRS) for s in WRONG_SCORERS}
    assert len(behaviours) == len({(s.hidden, s.guess) for s in WRONG_SCORERS}) == 12


def test_the_benchmarks_baseline_is_a_right_scorer():
    assert all(textbook_check(*pair) == marks_by_rule(*pair) for pair in FOUR_LETTER_PAIRS)
