"""make bugs and make mutate can each fail, and for the right reason."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_SCORER, scorer_where
from workspace import REPEATS, SCORER

from dojo.evidence.bench import PAIRS, textbook_check
from dojo.evidence.cases import PATTERNS, patterns, trials
from dojo.evidence.spoilers.rule import marks_by_rule
from dojo.evidence.spoilers.wrong_scorers import WRONG_SCORERS
from dojo.spec.phrases import results_of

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


def test_patterns_are_counted_by_the_bell_numbers():
    assert patterns(3) == ["AAA", "AAB", "ABA", "ABB", "ABC"]
    assert [len(set(patterns(n))) for n in (4, 5, 10)] == [15, 52, 115_975]


@pytest.mark.parametrize("function", ["check", "score"])
def test_the_proof_keeps_every_pattern_and_sees_every_letter_in_every_role(function):
    (_, plain), (_, renamed), *_ = trials(function)
    assert len({call[1:] for call in plain}) == PATTERNS == 115_975
    roles = {
        (letter, place, result)
        for _, hidden, guess in renamed
        for place, (letter, result) in enumerate(
            zip(guess, results_of(marks_by_rule(guess, hidden)))
        )
    }
    assert len(roles) == 26 * 5 * 3


@pytest.mark.parametrize("target", ["bugs", "mutate"])
def test_red_features_cannot_judge(starter, target):
    assert "features are red" in starter.solve(HALF_RIGHT_SCORER).make(target, green=False)


def test_bugs_refuses_features_that_a_right_scorer_fails(starter):
    starter.solve(scorer_where(check="if self.hidden + guess == 'GROWNwrong': return '.....'"))
    starter.append(REPEATS, "| GROWN | wrong | ..... | oops |")
    assert f"A right scorer fails {REPEATS}:29" in starter.make("bugs", green=False)


def test_bugs_names_the_mistake_and_two_words_and_leaves_the_result_to_the_team(solved):
    said = solved.make("bugs", green=False)
    pairs = re.findall(r"got through; try (\w+) / (\w+)\n    \w", said)
    results = [marks_by_rule(guess.upper(), hidden) for hidden, guess in pairs]
    assert len(set(pairs)) == 7
    assert "|" not in said
    assert not any(result in said for result in results)
    solved.append(REPEATS, "".join(f"|{h}|{g}|{r}|why|\n" for (h, g), r in zip(pairs, results)))
    assert "catch 12 of 12" in solved.make("bugs")


@pytest.mark.parametrize(
    ("check", "is_a_catch"), [("assert {} == 'E'", True), ("{{'E': 1}}[{}]", False)]
)
def test_a_wrong_result_is_a_catch_and_a_crash_is_not(solved, check, is_a_catch):
    last_step = check.format("Wordle('THOSE').check('there')[4]")
    solved.write("features/ours.feature", "Feature: Ours\nScenario: One\nThen all is well")
    solved.write(
        "tests/steps/ours.py",
        "from pytest_bdd import then\nfrom wordle_kata.scorer import Wordle\n"
        f"@then('all is well')\ndef well(): {last_step}",
    )
    said = solved.make("bugs", green=False)
    assert ("✓ correct comes too late" in said) == is_a_catch


def test_survivors_fit_one_screen_and_the_teams_tests_kill_them(solved):
    solved.append(SCORER, "".join(f"\n\ndef add_{n}(a):\n    return a + 1\n" for n in range(9)))
    said = solved.make("mutate", green=False)
    line = solved.line_of(SCORER, "raise ValueError")
    assert f'✗ {line}  raise ValueError("The words differ in length")\n    4 survivors' in said
    assert "more lines of code; make review shows them all" in said
    assert len(said.splitlines()) <= 24
    assert solved.run(".venv/bin/python", "-m", "pytest", ".").returncode == 0

    solved.write(
        "tests/test_ours.py",
        "import pytest, wordle_kata\ndef test_message():\n"
        "    with pytest.raises(ValueError, match='^The words differ in length$'):\n"
        "        wordle_kata.score(guess='a', hidden='')",
    )
    assert line not in solved.make("mutate", green=False)


def test_a_function_without_mutants_is_named(starter):
    starter.solve(
        "from functools import cache\n" + RIGHT_SCORER.replace("def score", "@cache\ndef score")
    )
    said = starter.make("mutate", green=None)
    assert "No mutants in scorer.py's score:" in said
    assert "Files not mutated: __init__.py, errors.py, results.py." in said


def test_here_the_features_alone_kill_the_scorers_mutants_and_none_may_be_left_out(project):
    project.replace("pyproject.toml", ', "*/picker.py", "*/words.py"', "")
    project.replace("pyproject.toml", ', "tests/unit"', "")
    project.append(SCORER, "\n\ndef nothing_to_change() -> None:\n    pass\n")
    mutate = project.dojo("mutate")
    assert "No mutants in scorer.py's nothing_to_change:" in mutate.stdout
    assert re.search(r"✗ (\d\d+) of \1 mutants killed", mutate.stdout)
    assert mutate.returncode == 1
