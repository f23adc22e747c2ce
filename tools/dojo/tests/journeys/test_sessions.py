"""Several steps of the loop in a row, each a real run of pytest."""

from answers import HALF_RIGHT_SCORER, ONE_PASS_SCORER, RIGHT_PICKER, scorer_with
from logs import logged
from workspace import PICKER, REPEATS, SCORER

DRIVER = "Ann Test is driving the first turn. Hand over with make turn after 5 minutes.\n"


def rows_on_a_small_screen(said):
    return sum(len(line) // 80 + 1 for line in said.splitlines())


def test_a_red_step_a_green_step_and_a_regression(fresh, dojo):
    assert dojo("next").startswith("Started: A letter that is not in the word becomes a dot\n")
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    green = dojo("test")
    assert fresh.tags_left == 16  # only make next changes a feature file
    assert green.endswith(
        "\nGreen: 9 of 24 examples pass, and 15 are to do.\n"
        f"Refactor now. Before you add new behaviour, run make next.\n\n{DRIVER}"
    )
    red = dojo("next")
    assert red == (
        "Removed @todo from 7 examples that pass already.\n"
        "Started: The right place takes priority\n\n"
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


def test_a_script_that_does_not_touch_the_tags_gets_0_only_when_every_example_passes(fresh, dojo):
    fresh.write(SCORER, HALF_RIGHT_SCORER)
    dojo("spec", status=1)
    assert "\nRed: nothing is started. 9 of 24 examples pass.\n" in dojo("test", status=1)
    fresh.solve()
    dojo("spec")
    said = dojo("next")
    assert "\nNothing is left to start.\n" in said
    assert "\nGreen: 24 of 24 examples pass.\nRefactor now." in said
    assert (fresh.tags_left, logged()) == (0, ("RGG", "CCT"))


def test_a_crew_starts_the_rules_of_its_own_card(fresh, dojo):
    assert "ONLY=9 matches none of these feature files" in dojo("test", "--only=9", status=1)
    assert "Started: Any word that fits can be picked" in dojo("next", "--only=5")
    fresh.write(PICKER, RIGHT_PICKER)
    fresh.start_all().git("restore", "features/brief/[1-4]*")
    said = dojo("next", "--only=5")
    assert "Nothing is left to start with ONLY=5.\n\nPick a word\n" in said
    assert "Green: 4 of 24 examples pass, and 20 are to do." in said


def test_an_example_with_the_tag_that_passed_before_is_named_until_it_passes(fresh, dojo):
    fresh.start_rules(1).write(SCORER, HALF_RIGHT_SCORER)
    dojo("test")
    fresh.replace(SCORER, "hidden.upper()", "hidden")
    fresh.commit("Even a commit does not hide it")
    for _ in range(2):
        assert (
            "! 2 examples with @todo fail now, but passed before: alten / ALERT, AlTeN / alert"
            "\n\nGreen: 7 of 24"
        ) in dojo("test")


def test_a_failure_that_git_brought_is_not_blamed_on_an_edit(fresh, dojo):
    fresh.start_rules(4).write(SCORER, HALF_RIGHT_SCORER)
    dojo("test")
    fresh.replace(SCORER, "hidden.upper()", "hidden")
    fresh.commit("Pulled from another laptop")
    assert "Red: 2 examples fail." in dojo("test", status=1)


def test_if_the_teams_own_steps_fail_the_light_is_not_green(solved, dojo):
    solved.replace("tests/steps/checking.py", "result == expected", "result != expected")
    assert "\nRed: 12 examples fail." in dojo("test", status=1)
    solved.git("restore", "tests")
    solved.write("tests/steps/scoring.py", "")
    assert "\nAmber: a step is not defined." in dojo("test", status=1)


def test_the_proof_is_explained_as_soon_as_check_passes_its_examples(fresh, dojo):
    scorer = ONE_PASS_SCORER.replace("    if len(guess)", "    1 / 0\n    if len(guess)")
    fresh.start_rules(3).write(SCORER, scorer)
    said = dojo("test", status=1)
    assert said.startswith("\nRed: the proof fails. 12 of 24 examples pass.\n")
    assert "\nNext: The proof: check breaks the rule for hidden AAAAB, guess AAABB\n" in said
    assert "The descriptions in features/brief/ state all that the proof checks." in said
    assert rows_on_a_small_screen(said) <= 22


def test_a_proof_that_does_not_end_is_amber_with_its_words(starter, dojo, short_limits):
    starter.solve(scorer_with("while guess == 'AAAAA': pass"))
    said = dojo("test", status=1)
    assert said.startswith("\nAmber: the proof of check does not end.")
    assert 'When I guess "AAAAA"' in said


def test_coverage_is_a_gate_where_the_settings_say_so_but_not_for_a_selection(solved, dojo):
    solved.append(SCORER, "def unused():\n    return 1\n")
    solved.replace("pyproject.toml", '"--tb=short"', '"--cov-report=xml"')
    solved.append("pyproject.toml", "[tool.coverage.report]\nfail_under = 100")
    said = dojo("test", status=1)
    assert f"{solved.line_of(SCORER, 'return 1')} never runs\n\nRed: coverage is too low." in said
    assert (solved.root / "coverage.xml").exists()
    assert dojo("test", "-k", "alarm").endswith("and the proof does not run.\n")
    assert "FAIL Required" in dojo("test", "-k", "alarm", "--cov-fail-under=100", status=1)
    assert logged() == ("R", "C")


def test_args_go_to_pytest_which_prints_its_own_report(fresh, dojo):
    fresh.start_rules(5).write(SCORER, HALF_RIGHT_SCORER)
    dojo("test", status=1)
    said = dojo("test", "--lf", "--durations=3", "--cov-report=html", status=1)
    assert "rerun previous 2 failures" in said
    assert "slowest 3 durations" in said
    assert (fresh.root / "htmlcov/index.html").exists()
    assert "Red" not in said
    assert "1 failed" in dojo("test", "--sw", status=1)


def test_a_selection_ignores_the_tag_only_if_all_of_it_has_the_tag(fresh, dojo):
    fresh.start_rules(1).replace(SCORER, "raise NotImplementedError", 'return "....."')
    assert "3 of 24 examples were selected, and 1 passed." in dojo("spec", "--only=1")
    said = dojo("spec", "-k", "alarm", status=1)
    assert "1 failed" in said
    assert said.endswith("All the selected examples have @todo, so the tag is ignored.\n")


def test_args_that_select_everything_do_not_start_the_kata(fresh, dojo):
    fresh.write("features/ours.feature", "Feature: A\nScenario: B\nThen nothing")
    fresh.write(
        "tests/steps/ours.py", "from pytest_bdd import then\n@then('nothing')\ndef _(): ..."
    )
    fresh.write("tests/test_ours.py", "import what_make_spec_does_not_need")
    assert "Next: run make next." in dojo("spec", "-q", status=1)


def test_print_shows_a_sample_when_green_and_the_next_examples_when_red(starter, dojo):
    starter.solve(scorer_with("print(f'saw {guess}\\n' * 2000)"))
    said = dojo("spec")
    assert said.startswith("\nprinted:\n  saw spiro\n")
    assert len(said.splitlines()) < 60
    starter.solve(scorer_with("print('saw', guess); guess = guess.replace('AG', 'IG')"))
    said = dojo("spec", status=1)
    assert "  printed:\n    saw AGREE\n" in said
    assert "saw JEWEL" not in said
