"""The commands of the loop, called on a real starter."""

import re
import sys

import pytest
from answers import HALF_RIGHT_SCORER, ONE_PASS_SCORER, RIGHT_PICKER, scorer_with
from test_memory import logged
from workspace import FIRST, PICKER, REPEATS, SCORER, TAG

from dojo.support.finding import Catch, Finding, Status, Survivors
from dojo.loop.memory import MEMORY
from dojo.loop.round_two import bugs_report, mutants_report

DRIVER = "Ann Test is driving the first turn. Hand over with make turn after 5 minutes.\n"


def rows_on_a_small_screen(said):
    return sum(len(line) // 80 + 1 for line in said.splitlines())


def test_a_red_step_a_green_step_and_a_regression(fresh, dojo):
    assert "\nRed: nothing is started. 0 of 24 examples pass.\n\nNext: run make next." in dojo(
        "test", status=1
    )
    assert dojo("next").startswith("\nStarted: A letter that is not in the word becomes a dot\n")
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    green = dojo("test")
    assert "\nRemoved @todo from 3 rules whose examples pass already:\n" in green
    assert green.endswith(
        "\nGreen: 9 of 24 examples pass, and 15 are to do.\n"
        f"Refactor now. Before you add new behaviour, run make next.\n\n{DRIVER}"
    )
    red = dojo("next")
    assert red == (
        "\nStarted: The right place takes priority\n\n"
        "Repeated letters\n"
        "  ✗  0/2  The right place takes priority\n"
        "  ·  1/2  to do: A letter is lowercase only if the hidden word has a copy left\n\n"
        "Red: 2 examples fail. 9 of 24 pass.\n\n"
        f"Next: {fresh.line_of(REPEATS, 'alarm')}  The right place takes priority\n"
        "  hidden    A L T E N\n"
        "  guess     a l a r m\n"
        "  expected  A L . . .\n"
        "  got       A L a . .\n"
        "                ^\n"
        f"  because   the first A takes ALTEN's only A\n\n{DRIVER}"
    )
    fresh.replace(SCORER, "hidden.upper()", "hidden")
    regression = dojo("test", status=1)
    assert "Red: this broke 2 examples (alten / ALERT, AlTeN / alert), and 2 others" in regression
    assert "this broke 2 examples" in dojo("test", status=1)
    assert logged() == ("RGRR", "TCTC")
    assert max(map(rows_on_a_small_screen, [green, red])) <= 22  # the prompt takes two


def test_make_next_changes_nothing_while_the_light_is_red_or_amber(fresh, dojo):
    fresh.start_rules(1)
    said = dojo("next", status=1)
    assert said.startswith("\nNo rule was started, because the light is red.")
    assert f"Next: {FIRST}:12 " in said
    fresh.write(SCORER, "def oops(:")
    assert "the light is amber" in dojo("next", status=1)
    assert fresh.tags_left == 10


def test_a_script_that_does_not_touch_the_tags_gets_0_only_when_every_example_passes(fresh, dojo):
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    dojo("spec", status=1)
    dojo("test", status=1)
    fresh.solve()
    dojo("spec")
    assert "\nGreen: 24 of 24 examples pass.\n" in dojo("test")
    assert fresh.tags_left == 11
    assert "\nNothing is left to start.\n" in dojo("next")
    assert (fresh.tags_left, logged()) == (0, ("RG", "CC"))


def test_a_crew_starts_the_rules_of_its_own_card(fresh, dojo):
    assert "ONLY=9 matches none of these feature files" in dojo("next", "--only=9", status=1)
    assert "Started: Any word that fits can be picked" in dojo("next", "--only=5")
    fresh.write(PICKER, RIGHT_PICKER)
    said = dojo("next", "--only=5")
    assert "Nothing is left to start with ONLY=5.\n\nPick a word\n" in said
    assert "Green: 4 of 24 examples pass, and 20 are to do." in said


def test_the_light_follows_from_the_files_whatever_the_laptop_remembers(fresh, dojo):
    fresh.start_rules(4).write(SCORER, HALF_RIGHT_SCORER)
    fresh.commit("The last green turn")
    fresh.solve()
    dojo("test")
    fresh.git("stash")
    assert "Green: 9 of 24" in dojo("test")
    assert "Red: 2 examples fail." in dojo("next")  # they passed once, but nothing broke them

    fresh.replace(REPEATS, "  Rule: The right", f"{TAG}  Rule: The right")
    fresh.replace(SCORER, "hidden.upper()", "hidden")
    (fresh.root / MEMORY).unlink()
    assert "Red: 2 examples fail." in dojo("test", status=1)


def test_a_failure_that_git_brought_is_not_blamed_on_an_edit(solved, dojo):
    dojo("test")
    solved.replace(PICKER, "ValueError", "TypeError")
    solved.commit("Pulled from another laptop")
    assert "Red: 2 examples fail." in dojo("test", status=1)


def test_an_endless_loop_is_amber_even_in_an_example_that_is_to_do(fresh, dojo, short_limits):
    fresh.start_rules(1).solve(scorer_with("while guess == 'JEWEL': pass"))
    said = dojo("test", status=1)
    assert said.startswith("\nAmber: the code or the features cannot run.")
    assert "(SIEGE / JEWEL)" in said


def test_the_proof_is_explained_as_soon_as_check_passes_its_examples(fresh, dojo):
    scorer = ONE_PASS_SCORER.replace("    if len(guess)", "    1 / 0\n    if len(guess)")
    fresh.start_rules(3).write(SCORER, scorer)
    said = dojo("test", status=1)
    assert "\nRed: the proof fails. 12 of 24 examples pass.\n" in said
    assert "\nNext: The proof: check breaks the rule for hidden AAAAB, guess AAABB\n" in said
    assert fresh.tags_left == 8


def test_a_warning_stands_next_to_the_light(solved, dojo):
    solved.write("tests/test_ours.py", "def test_it():\n    len('a') == 2\n")
    assert "Write assert in front of it.\n\nGreen: " in dojo("test")


def test_a_proof_that_ends_the_run_fails_with_its_words(starter, dojo):
    starter.solve(scorer_with("if guess == 'AAAAA': import os; os._exit(0)"))
    assert "during check with hidden AAAAA, guess AAAAA" in dojo("test", status=1)


def test_print_shows_a_sample_when_green_and_the_next_examples_when_red(starter, dojo):
    starter.solve(scorer_with("print(f'saw {guess}\\n' * 2000)"))
    said = dojo("spec")
    assert said.startswith("\nprinted:\n  saw spiro\n")
    assert len(said.splitlines()) < 60
    starter.solve(scorer_with("print('saw', guess); guess = guess.replace('AG', 'IG')"))
    said = dojo("spec", status=1)
    assert "  printed:\n    saw AGREE\n" in said
    assert "saw JEWEL" not in said


def test_check_prints_a_result_or_a_refusal(solved, dojo):
    assert dojo("check", "ALTEN", "alert") == "ALe.t\n"
    solved.solve(scorer_with("import wordle_kata; raise wordle_kata.InvalidWordError('No.')"))
    assert dojo("check", "ALTEN", "alert", status=2) == "No.\n"
    assert dojo("check", "", "", status=1).startswith("Error: Give two words")


@pytest.mark.parametrize(
    ("command", "scorer", "said"),
    [
        ("bugs", HALF_RIGHT_SCORER, "Known bugs are not measured until the examples pass. Run"),
        ("mutate", "import os; os._exit(0)", "The code ended the run itself"),
    ],
)
def test_round_two_says_why_it_cannot_start(starter, dojo, command, scorer, said):
    starter.solve(scorer)
    assert f"Error: {said}" in dojo(command, status=1)


def test_bugs_gives_the_count_and_the_words_of_three_that_were_missed():
    catches = [Catch("name", "A mistake.", f"pair {number}") for number in range(5)]
    catches[0] = Catch("name", "A mistake.", "pair 0", "an example")
    said = bugs_report(Finding("Known bugs", Status.MEASURED, "1 of 5 caught", {}, catches))
    assert said.startswith("• Known bugs: 1 of 5 caught\n")
    assert "still pass with 4 of them" in said
    assert re.findall(r"pair \d|mistake", said) == ["pair 1", "pair 2", "pair 3"]


def test_survivors_fit_one_screen():
    lines = [Survivors(f"a.py:{n}", "a + 1", ["a - 1", "a + 2"]) for n in range(30)]
    said = mutants_report(Finding("Mutants", Status.MEASURED, "0 of 60 killed", {}, lines))
    assert said.startswith("✗ a.py:0  a + 1\n    2 survivors, such as: a - 1\n")
    assert "... and 23 more lines of code; make review shows them all\n• Mutants: 0 of 60" in said
    assert len(said.splitlines()) <= 24


def test_a_tool_that_does_not_load_gets_one_line(starter, dojo, monkeypatch):
    monkeypatch.setitem(sys.modules, "watchfiles", None)
    monkeypatch.delitem(sys.modules, "dojo.loop.watch", raising=False)
    assert re.fullmatch(r"Error: .*watchfiles.*install.log says why.\n", dojo("watch", status=1))


def test_only_the_commands_that_run_pytest_take_its_arguments(starter, dojo):
    assert "unrecognized arguments: -k" in dojo("bugs", "-k", status=2)


def test_an_example_that_is_to_do_hides_no_failure_from_pytests_x(fresh, dojo):
    fresh.start_rules(1).replace(SCORER, "raise NotImplementedError", 'return "....."')
    fresh.replace("features/brief/5_pick_a_word.feature", TAG, "")
    assert "Next: features/brief/5_" in dojo("test", "-x", status=1)


def test_args_that_select_everything_do_not_start_the_kata(fresh, dojo):
    fresh.write("features/ours.feature", "Feature: A\nScenario: B\nThen nothing")
    fresh.write(
        "tests/steps/ours.py", "from pytest_bdd import then\n@then('nothing')\ndef _(): ..."
    )
    assert "Next: run make next." in dojo("spec", "-q", status=1)


def test_a_file_that_a_test_writes_is_no_edit_but_one_that_it_reads_is(solved, dojo):
    writes = "import time\ndef test_it(): open('tests/out.txt', 'w').write(str(time.time()))"
    solved.write("tests/test_ours.py", writes)
    dojo("test")
    dojo("test")
    solved.write("tests/cases.txt", "ALTEN alert")
    dojo("test")
    assert logged() == ("GG", "BT")
