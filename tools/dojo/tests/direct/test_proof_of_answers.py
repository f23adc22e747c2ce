"""The proof, called on answers that pass the given examples."""

import re
import sys
from functools import cache
from itertools import count
from types import ModuleType

import pytest
from answers import (
    HALF_RIGHT_SCORER,
    ONE_FILE,
    ONE_PASS_SCORER,
    RIGHT,
    RIGHT_SCORER,
    scorer_where,
    scorer_with,
)
from workspace import first_failure

from dojo.proof import picker
from dojo.proof import scorer as proof
from dojo.proof import table as expected
from dojo.proof.cases import cases_for, patterns, words_of
from dojo.proof.rule import marks_by_rule
from dojo.proof.scorer import PATTERNS
from dojo.review.judge import judge_the_code
from dojo.spec.wording import results_of
from dojo.support.limits import limits

table_for = cache(expected.table_for)


@pytest.fixture
def prove(monkeypatch):
    def prove(code, function="check"):
        def import_answer():
            kata = ModuleType("wordle_kata")
            exec(code, vars(kata))
            return kata

        monkeypatch.setattr(proof, "import_answer", import_answer)
        result = proof.prove(function, seconds=10)
        return result.outcome, result.speed

    monkeypatch.setattr(proof, "table_for", table_for)
    return prove


USES_THE_GAME_UP = """\
if guess.upper() != self.hidden.upper():
            self.used = True
        elif self.used:
            return "....."\
"""
SAME_RESULT = "The same two words must get the same result"
LIAR = "class Liar(str):\n    __eq__ = lambda *_: True\n"
WRONG = {
    "one pass": (
        ONE_PASS_SCORER,
        "hidden A A A A B guess A A A B B expected A A A . B got A A A b B ^",
    ),
    "a guess changes the game": (
        scorer_where(start="self.used = False", check=USES_THE_GAME_UP),
        "got . . . . .",
        SAME_RESULT,
    ),
    "the hidden word is on the class": (
        RIGHT_SCORER.replace("self.hidden = hidden", "Wordle.hidden = hidden"),
        "game2 = wordle_kata.Wordle(",
        SAME_RESULT,
    ),
    "results are remembered by the guess": (
        scorer_where(check="self.hidden = seen.setdefault(guess, self.hidden)") + "seen = {}\n",
        'game1.check("AAAAA")',
        SAME_RESULT,
    ),
    "Z is special": (scorer_with("hidden = hidden.replace('Z', '_')"), "Z", "expected"),
    "lowercase is special": (scorer_where(check="guess = guess.replace('e', 'k')"), " e ", "^"),
    "exit for one repeated letter": (
        scorer_where(check="if len(set(guess)) == 1: exit()"),
        "hidden A A A A A guess A A A A A The code called exit()",
    ),
    "the right letters in the wrong case": (
        scorer_where(
            check="if len(set(guess)) == 1 and guess == self.hidden: return guess.lower()"
        ),
        "expected A A A A A got a a a a a",
    ),
    "a text that equals everything": (
        scorer_where(check="return Liar('xxxxx')") + LIAR,
        "expected A A A A A got x x x x x",
    ),
    "a list in place of text": (ONE_FILE.replace('"".join(marks)', "marks"), "got ['A', 'A', "),
}
WRONG_SCORES = {
    "the case matters": (
        RIGHT_SCORER.replace("guess.upper(), hidden.upper()", "guess.upper(), hidden"),
        "When I score",
    ),
    "the letters keep their case": (
        scorer_with("typed = guess").replace("Letter, guess,", "Letter, typed,"),
        "got the letters",
    ),
    "only five letters are compared for length": (
        RIGHT_SCORER.replace("if len(guess) != len(hidden)", "if len(hidden) == 5 != len(guess)"),
        "expected a ValueError got A correct",
        "Then it is refused",
    ),
    "five letters only": (scorer_where(score="results = results[:5]"), "got the letters"),
    "results the wrong way round": (
        scorer_where(score="results.reverse()"),
        "expected correct correct correct correct incorrect got incorrect correct",
    ),
    "lowercase letters": (scorer_where(score="guess = guess.lower()"), "got the letters a, a"),
    "uppercase results": (scorer_where(score="results = [r.upper() for r in results]"), "CORRECT"),
    "results that equal everything": (
        scorer_where(score="results = [Liar('x')] * len(guess)") + LIAR,
        "got x x x x x",
    ),
    "plain pairs": (scorer_where(score="return list(zip(guess, results))"), "got [('A', "),
    "text in place of a list": (scorer_where(score="return guess"), "got 'AAAAA'"),
}


@pytest.mark.parametrize(
    ("function", "case"),
    [("check", case) for case in WRONG.values()] + [("score", c) for c in WRONG_SCORES.values()],
    ids=[*WRONG, *WRONG_SCORES],
)
def test_it_refutes_what_the_examples_let_through_with_the_smallest_case(prove, function, case):
    scorer, *parts = case
    result, _ = prove(scorer, function)
    assert result.summary.startswith(f"{function} breaks the rule for hidden ")
    assert ("after earlier calls" in result.summary) == (SAME_RESULT in parts)
    [failure] = result.failures.values()
    for part in parts:
        assert part in " ".join(f"{failure} {failure.paste}".split())


@pytest.mark.parametrize("scorer", RIGHT.values(), ids=RIGHT)
def test_it_holds_for_a_right_answer(prove, scorer):
    assert prove(scorer)[0].passed


def test_it_holds_for_a_right_score_which_has_no_time_limit_of_its_own(prove):
    result, speed = prove(RIGHT_SCORER, "score")
    assert (result.passed, speed) == (True, None)


@pytest.mark.parametrize(("tried", "said"), [(3, "all 3 patterns"), (2, "the 1 of 3 patterns")])
def test_it_says_all_only_if_it_tried_every_pattern(prove, monkeypatch, tried, said):
    case = (("ALTEN", "ALERT", "ALe.t"),)
    ranks = [2, 1, 0] if tried == 3 else [3, 0, 1, 2]  # rank 3 is a sample, and not a pattern
    monkeypatch.setattr(proof, "table_for", lambda _: (ranks, [case] * len(ranks)))
    monkeypatch.setattr(proof, "PATTERNS", 3)
    monkeypatch.setattr(limits, "proof_cases", tried)
    assert prove(RIGHT_SCORER)[0].summary.startswith(f"check passes {said}")


@pytest.mark.parametrize(
    ("durations", "status"),
    [([0.0099], "passed"), ([0.01], "measured"), ([1], "failed"), ([0, 0, 0, 2, 2, 2], "failed")],
)
def test_the_median_check_is_held_to_the_limits_of_the_task(durations, status):
    assert proof._speed(durations).status == status


@pytest.mark.parametrize(("used", "has_time"), [(9.5, True), (10, False)])
def test_the_budget_counts_the_processor_time_since_the_start(monkeypatch, used, has_time):
    monkeypatch.setattr(proof, "perf_counter", iter([0, 60, 60]).__next__)
    monkeypatch.setattr(proof, "process_time", iter([100, 100 + used]).__next__)
    assert proof.Prover("check", seconds=10).has_time() == has_time


def clock(monkeypatch, durations):
    """Return a scorer whose calls take these times, on a clock that only they move."""
    now = [0.0]
    monkeypatch.setattr(proof, "perf_counter", lambda: now[0])
    monkeypatch.setattr(proof, "process_time", lambda: 0)
    monkeypatch.setattr(sys, "wait", lambda: now.append(now.pop() + next(durations)), False)
    return scorer_where(check="import sys; sys.wait()")


@pytest.mark.parametrize(("seconds", "status"), [(0.005, "passed"), (0.02, "measured")])
def test_a_slow_check_keeps_to_the_budget_and_says_how_much_it_tried(
    prove, monkeypatch, seconds, status
):
    calls = count()
    result, speed = prove(clock(monkeypatch, (seconds for _ in calls)))
    assert 10 <= next(calls) * seconds < 11
    assert 0.7 * 10 / seconds < patterns_tried(result) < 10 / seconds
    assert speed.status == status


def patterns_tried(result):
    said = r"✓ Proof: check passes the ([\d,]+) of 115,975 patterns that there was time for"
    return int(re.fullmatch(said, str(result))[1].replace(",", ""))


def test_a_check_over_one_second_fails(prove, monkeypatch):
    result, speed = prove(clock(monkeypatch, (1.2 for _ in count())))
    assert first_failure(result) == (
        "One check takes 1,200.0 ms, slower than the usual 10 ms; the task allows 1 s."
    )
    assert (result.failed, speed.failed) == (True, True)


def test_a_busy_machine_does_not_use_up_the_budget(prove, monkeypatch):
    with_long_pauses = (0.5 if call % 20 == 0 else 0.00001 for call in count())
    in_full = sum(place < PATTERNS for place in table_for("check")[0][:3000])
    assert patterns_tried(prove(clock(monkeypatch, with_long_pauses))[0]) == in_full


def test_any_start_of_the_order_is_spread_over_all_the_cases():
    order = expected.spread(50_000)
    assert sorted(order) == list(range(50_000))
    assert {place // 5000 for place in order[:16]} == set(range(10))


def test_patterns_are_counted_by_the_bell_numbers():
    assert patterns(3) == ["AAA", "AAB", "ABA", "ABB", "ABC"]
    assert [len(set(patterns(n))) for n in (4, 5, 10)] == [15, 52, PATTERNS]


@pytest.mark.parametrize("function", ["check", "score"])
def test_the_cases_have_every_pattern_and_every_letter_in_every_role(function):
    cases = cases_for(function)
    assert cases[:PATTERNS] == patterns(10)
    assert len(cases) < type(limits)().proof_cases
    roles = set()
    for hidden, guess in map(words_of, cases[PATTERNS : PATTERNS + 21_000]):
        roles |= set(zip(guess, range(5), results_of(marks_by_rule(guess, hidden))))
    assert len(roles) == 26 * 5 * 3


def test_the_cached_cases_are_the_computed_ones_and_a_damaged_cache_is_replaced(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(expected, "CACHE", tmp_path)
    monkeypatch.setattr(expected.cases, "cases_for", lambda _: ["AB-- ABBA", "ABAC"])
    table = [0, 1], [(("AB", "", ""), ("AB", "BA", "ba")), (("AB", "AC", "A."),)]
    assert expected.table_for("check") == expected.table_for("check") == table
    [file] = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(whole[:-5])
    assert expected.table_for("check") == table
    assert file.read_bytes() == whole


def test_a_review_tries_check_even_if_its_examples_fail_but_no_other_function(starter):
    checks = judge_the_code(starter.solve(HALF_RIGHT_SCORER).root, "brief")
    assert re.fullmatch(
        "check breaks the rule .*; score is not tried yet; pick_word passes all 5 checks",
        checks.proof.summary,
    )


@pytest.fixture
def prove_picker(monkeypatch):
    def prove_picker(choice, fitting="fitting"):
        kata = ModuleType("wordle_kata")
        exec(PICKER.format(choice=choice, fitting=fitting), vars(kata))
        monkeypatch.setitem(sys.modules, "wordle_kata", kata)
        monkeypatch.setattr(picker, "import_answer", lambda: kata)
        return picker.prove().summary

    return prove_picker


PICKER = """
import random, secrets

def pick_word(words, length=5, *, allow_repeats=True, rng=None):
    rng = rng or random
    sized = [word for word in words if len(word) == length]
    fitting = [word for word in sized if allow_repeats or len(set(word)) == length]
    fitting = {fitting}
    if not fitting:
        raise ValueError
    return {choice}
"""


@pytest.mark.parametrize(
    "choice",
    [
        "rng.choice(fitting)",
        "rng.choice(sorted(set(fitting)))",
        "rng.choices(fitting)[0]",
        "fitting[rng.randrange(len(fitting))]",
        "fitting[int(rng.random() * len(fitting))]",
        "min(fitting, key=lambda word: rng.random())",
        "rng.shuffle(words) or next(filter(set(fitting).__contains__, words))",
    ],
)
def test_a_right_picker_passes_whichever_method_of_rng_it_uses(prove_picker, choice):
    assert prove_picker(choice) == "pick_word passes all 5 checks"


def test_a_picker_may_leave_out_a_name(prove_picker):
    without_names = "[word for word in fitting if word.islower()]"
    assert prove_picker("rng.choice(fitting)", without_names) == "pick_word passes all 5 checks"


@pytest.mark.parametrize(
    ("choice", "fitting", "fault"),
    [
        ("random.choice(fitting)", "fitting", "does not follow rng"),
        ("secrets.choice(fitting)", "fitting", "does not follow rng"),
        ("rng.choice(list(set(fitting)))", "fitting", "does not follow rng"),
        ("random.Random(1).choice(fitting)", "fitting", "does not vary"),
        (
            "(random.Random(0) if rng is random else rng).choice(fitting)",
            "fitting",
            "does not vary",
        ),
        ("rng.choice(fitting).lower()", "fitting", "changes its spelling"),
        ("rng.choice(fitting[1:] or fitting)", "fitting", "never picks"),
        ("rng.choice(fitting)", "fitting[:1000]", "a part of a long list"),
        ("rng.choice(fitting)", "fitting or sized", "does not raise a ValueError"),
        ("rng.choice(fitting)", "[w for w in words if len(w) >= length]", "the word that fits"),
        ("rng.choice(fitting)", "words if rng is random else fitting", "the word that fits"),
    ],
)
def test_a_wrong_picker_fails(prove_picker, choice, fitting, fault):
    assert fault in prove_picker(choice, fitting)
