"""The proof, make bugs and make mutate can each fail, and for the right reason."""

import shutil

import pytest
from workspace import SCORER

from dojo.evidence.bench import PAIRS, textbook_check
from dojo.evidence.proof import patterns
from dojo.evidence.spoilers.rule import marks_by_rule
from dojo.evidence.spoilers.wrong_scorers import WRONG_SCORERS

# For its own pair of words: the right result, the wrong one, and whether the brief misses it.
KNOWN = {
    "never counts": ("MAm..", "MAmma", False),
    "misplaced spends nothing": ("..e.d", "..eed", False),
    "correct spends every copy": ("S.E.e", "S.E..", False),
    "misplaced spends every copy": ("e..e.", "e....", False),
    "saves no copy": ("..a.E", "e.a.E", True),
    "correct comes too late": ("TH..E", "THe..", True),
    "compares first places": ("SEve.", "SEvE.", True),
    "repaints correct": ("Ad.R.", "ad.R.", True),
    "correct spends twice": ("rE.e.", "rE...", True),
    "stops at first copy": ("eE..E", ".E..E", True),
    "blanks the wrong copy": ("SEve.", "Sev..", True),
    "starts from the right": ("..e.d", "...ed", False),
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
    assert len(behaviours) == 12


def test_the_benchmarks_baseline_is_a_right_scorer():
    assert all(textbook_check(*pair) == marks_by_rule(*pair) for pair in FOUR_LETTER_PAIRS)


def test_patterns_are_counted_by_the_bell_numbers():
    assert patterns(3) == ["AAA", "AAB", "ABA", "ABB", "ABC"]
    assert [len(set(patterns(n))) for n in (4, 5, 10)] == [15, 52, 115_975]


@pytest.mark.parametrize(
    ("old", "new", "function"),
    [
        ("    return marks\n", "    return marks.replace('AAAA.', 'AAAAb')\n", "check"),
        ("    marks = _marks(guess, ", "    marks = _marks(guess.replace('AB', 'AA'), ", "score"),
    ],
)
def test_the_proof_finds_what_the_features_miss_and_quotes_no_spoiler(project, old, new, function):
    project.replace(SCORER, old, new)
    for run in project.dojo("test"), project.python("-m", "pytest", "tests/test_proof.py"):
        assert run.returncode == 1
        assert f"{function} breaks the rule" in run.stdout
        assert "hidden A A A A A guess A A A A B expected" in " ".join(run.stdout.split())
        assert "spoilers" not in run.stdout


def test_bugs_refuses_to_judge_red_features(project):
    project.replace(SCORER, 'marks += "."', 'marks += "?"')
    for command in "bugs", "mutate":
        run = project.dojo(command)
        assert (run.returncode, "features are red" in run.stdout) == (1, True)


def test_bugs_refuses_features_that_a_right_scorer_fails(project):
    shutil.rmtree(project.root / "features/beyond")
    project.replace(SCORER, "    return marks\n", "    return marks.replace('....t', '.....')\n")
    project.replace("features/brief/1_check_a_guess.feature", "....t", ".....")
    bugs = project.dojo("bugs")
    assert (bugs.returncode, "A right scorer fails features/brief/1_" in bugs.stdout) == (1, True)


def test_a_crash_is_no_catch(project):
    wrong_scorers = "src/dojo/evidence/spoilers/wrong_scorers.py"
    project.replace(wrong_scorers, "_misplaced_if_in(hidden, guess, hidden)", "1 / 0")
    bugs = project.dojo("bugs")
    assert bugs.returncode == 1
    assert "got through" in bugs.stdout.splitlines()[0]


def test_a_surviving_mutant_fails_and_shows_its_diff(project):
    project.replace("pyproject.toml", ', "*/picker.py", "*/words.py"', "")
    project.replace("features/beyond/1_tricky_repeats.feature", '"latex"', '"later"')
    mutate = project.dojo("mutate")
    assert mutate.returncode == 1
    assert '-    unmatched = ""\n+    unmatched = "XXXX"' in mutate.stdout
