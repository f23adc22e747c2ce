"""What the pages say, drawn from prepared findings, without a browser."""

import re
import shutil
from pathlib import Path

import pytest
from markupsafe import Markup, escape
from prepared import CUT_SHORT, checks_of, review_of
from sessions import play_a_session
from test_log import log
from workspace import DOCUMENT, PICKING, PROJECT, REPEATS, SCORER, Workspace

from dojo.proof.result import Proof
from dojo.review import changes
from dojo.review.account import read_account
from dojo.review.markup import from_markdown
from dojo.review.page import ReviewedSolution, save_page
from dojo.review.solution_checks import SolutionChecks
from dojo.run.pytest_run import PytestRun
from dojo.spec.reader import read_spec
from dojo.support.check_outcome import CheckOutcome, Status
from dojo.support.failure import Failure
from dojo.support.settings import REFERENCE
from dojo.team.history import read_commits

MARKUP = '<img src="x.png"><script>alert(1)</script>'


def html_of(reviewed, page="review"):
    save_page(Path(f"build/{page}.html"), [reviewed])
    return Path(f"build/{page}.html").read_text("utf-8").partition("</head>")[2]


def words_of(reviewed, page="review"):
    return Markup(re.sub("<(td|pre|p)\\b", r" <\1", html_of(reviewed, page))).striptags()


def test_the_review_of_this_repository_has_every_word_of_its_features(starter):
    checks = checks_of(Workspace(PROJECT))
    written = words_of(
        ReviewedSolution("here", "brief", checks, read_account(PROJECT), [], REFERENCE)
    )
    assert "A way of working A team works as a mob" in written
    assert "The record:" not in written
    assert "and writes each test first.</p>" in Path("build/review.html").read_text("utf-8")
    assert "<details" not in Path("build/review.html").read_text("utf-8")
    for feature in read_spec(PROJECT).features:
        for piece in re.split(r"[\n|]", (PROJECT / feature.path).read_text("utf-8")):
            assert " ".join(piece.split()) in written


def test_an_entrys_section_has_why_it_fails_what_it_added_its_words_and_its_record(starter):
    starter.append(REPEATS, "| THOSE | there | TH..E | our reason |\n")
    starter.replace("features/brief/1_check_a_guess.feature", '"....t"', '"WRONG"')
    starter.replace(DOCUMENT, "## Our decisions", "We were a mob.\n\n## Our decisions")
    starter.commit("Old\n\nKata-Tests: 0/1\nKata-Examples: 3/24", "Cy <3d30f595@kata.invalid>")
    starter.commit("New\n\nKata-Runs: RAG\nKata-Examples: 9/24", "Cy <3d30f595@kata.invalid>")
    bugs = CheckOutcome("Known bugs", Status.MEASURED, "8 of 12 caught", {}, [])
    reviewed = review_of(starter, ["ALTEN / alarm"], bugs=bugs)
    html, words = html_of(reviewed, "compare"), words_of(reviewed, "compare")
    assert "expected  A L . . .\ngot       A L a . .\n              ^" in html
    assert "THOSE there TH..E our reason THERE ✓ passed" in words
    assert html.count('example">') == 1
    for part in "✗ 1 given example was changed", "We were a mob.", "Known bugs: 8 of 12 caught":
        assert part in words
    old, new = (
        re.findall(r'class="light (\w+)', entry)
        for entry in re.findall("(?s)<summary.*?</summary", html)
    )
    assert (old, new) == ([], ["red", "amber", "green"])
    assert "3 of 24 examples pass, 1 of 1 test failing" in words


def test_a_spec_that_cannot_run_is_not_shown_as_zero(starter):
    (starter.root / DOCUMENT).unlink()
    words = words_of(
        ReviewedSolution(
            "ours", "brief", SolutionChecks(PytestRun(**CUT_SHORT)), read_account(starter.root)
        )
    )
    assert "Does not run" in words
    assert "Given examples cannot run why" in words
    assert f"there is no {DOCUMENT}" in words
    assert "0 of" not in words


def test_a_team_that_was_given_no_examples_is_shown_so(new_starter, tmp_path, monkeypatch):
    bare = new_starter(tmp_path / "ours", "none")
    monkeypatch.chdir(bare.root)
    for page in "review", "compare":
        words = words_of(review_of(bare), page)
        assert "These are the judge's own examples" in words
        assert "0 examples, 0 tests added" in words
        assert "FEATURES" not in words


@pytest.mark.parametrize("page", ["review", "compare"])
def test_each_light_stands_in_the_row_of_what_was_edited(starter, page):
    starter.commit("One\n\nKata-Runs: GRGRA\nKata-Edits: CTCB-\nKata-Examples: 9/24")
    html = html_of(review_of(starter), page)
    [turn] = re.findall("(?s)<summary>\\s*<span class=.story.*?</summary", html)
    assert re.findall('aria-label="(.*?)"', turn) == [
        "green after an edit to the code",
        "red after an edit to the tests",
        "green after an edit to the code",
        "red after an edit to both",
        "amber",
    ]


def test_runs_after_the_last_turn_are_mentioned(starter):
    starter.commit("One\n\nKata-Examples: 9/24")
    assert "in no turn" not in words_of(review_of(starter))
    log(starter, "R", "T")
    assert "in no turn: 1 test run is not" in words_of(review_of(starter))


def test_the_given_examples_that_pass_are_folded_and_those_that_fail_are_not(starter):
    shown, folded = html_of(review_of(starter, ["ALTEN / alarm"])).split('<details class="fold">')
    assert (shown.count('example">'), folded.count('example">')) == (1, 23)
    assert "23 given examples that pass" in folded


def test_an_added_example_that_is_to_do_is_not_shown_as_a_failure(fresh):
    fresh.append(REPEATS, "| THOSE | there | TH..E | our reason |\n")
    words = words_of(review_of(fresh, ["THOSE / there"]))
    assert "our reason THERE · to do" in words
    assert "failed" not in words


def test_a_link_may_be_defined_in_another_section(starter):
    starter.replace(DOCUMENT, "## Our decisions", "See [our board][b].\n\n## Our decisions")
    starter.replace(DOCUMENT, "## The record", "[b]: https://example.test/b\n\n## The record")
    reviewed = review_of(starter)
    assert '<a href="https://example.test/b">our board</a>' in html_of(reviewed)
    assert reviewed.account.answered[0].summary == "1 of 4 answered"


def row_of(reviewed):
    return words_of(reviewed, "compare").partition("All solutions")[0]


def test_a_team_has_one_verdict_in_its_row_its_bar_its_card_and_side_by_side(solved):
    only_check = review_of(solved, ["RONJA / ROLIG", "No word has the wanted length"])
    wrong_check = review_of(solved, ["ALTEN / alarm"], wrong=["check"])
    assert words_of(only_check, "compare").count("Only check works") == 4
    assert words_of(wrong_check, "compare").count("check does not work") == 4
    html = html_of(review_of(solved, wrong=["score"]), "compare")
    assert '<td class="failed" data-label="It works">' in html


def test_a_row_names_the_proof_if_that_fails(solved):
    assert "24 of 24 examples, and the proof fails" in row_of(review_of(solved, wrong=["check"]))
    assert "proof" not in row_of(review_of(solved))


def test_each_deleted_example_is_listed_or_counted(starter):
    (starter.root / PICKING).unlink()
    starter.replace(REPEATS, "AGREE", "AGREED")
    words = words_of(review_of(starter))
    assert (words.count("Restore the given example"), "... and 2 more" in words) == (3, True)


def test_a_description_is_plain_text_and_is_there_even_if_only_some_examples_pass(starter):
    starter.write("features/ours.feature", "Feature: A\n2*3*4 __init__\nScenario: B\nThen it is")
    starter.replace(DOCUMENT, "## Our decisions", "## About `check`")
    html = html_of(review_of(starter, ["ALTEN / alarm"]))
    assert "<p>2*3*4 __init__</p>" in html
    assert "<h4>About check</h4>" in html
    assert "Each letter of the hidden word matches at most one" in html


def test_the_teams_answers_and_then_the_key_come_before_its_turns(starter):
    starter.replace(DOCUMENT, "## Our decisions", "We were a mob.\n\n## Our decisions")
    starter.commit("9 of 24 examples pass\n\nKata-Runs: RG\nKata-Edits: TC\nKata-Examples: 9/24")
    section = words_of(review_of(starter)).partition("4. The team was organised")[2]
    texts = ["We were a mob.", "A light is a test run", "name in bold drove", "Turn 1"]
    places = list(map(section.index, texts))
    assert places == sorted(places)
    assert section.count("9 of 24") == 1


@pytest.mark.parametrize("page", ["review", "compare"])
def test_the_key_comes_before_the_first_light(starter, page):
    starter.commit("One\n\nKata-Runs: RG\nKata-Edits: TC\nKata-Examples: 9/24")
    html = html_of(review_of(starter), page)
    assert html.index("A light is a test run") < html.index("rows-of-lights")


def test_git_reads_no_huge_file_for_the_changes(starter):
    starter.write("tests/words.txt", "crane\n" * 200_000)
    starter.commit("Add a list")
    [change] = changes.changes_of(read_commits([])).values()
    assert change["tests/words.txt"].startswith("Not shown, because it is large")


def test_the_comparison_says_what_it_leaves_out(starter):
    picks = [example.title for example in read_spec(starter.root).examples[-4:]]
    reviewed = review_of(play_a_session(starter), picks)
    assert "110 more" in row_of(reviewed)
    assert "... and 1 more" in words_of(reviewed, "compare")


def test_side_by_side_has_all_the_scoring_code_and_no_picker(solved):
    solved.write("src/wordle_kata/marking.py", "def the_algorithm(): ...")
    side_by_side = words_of(review_of(solved), "compare").partition("The scorers side by side")[2]
    assert ("the_algorithm" in side_by_side, "pick_word" in side_by_side) == (True, False)


def test_a_change_to_a_scorer_in_the_top_folder_is_shown(starter):
    starter.write("wordle.py", "class Wordle: ...")
    starter.commit("Start")
    [change] = changes.changes_of(read_commits([])).values()
    assert list(change) == ["wordle.py"]


def test_what_people_typed_stays_text(starter):
    starter.replace("features/brief/1_check_a_guess.feature", "The words share no letter", MARKUP)
    starter.append(SCORER, f"# {MARKUP}")
    starter.replace(
        DOCUMENT, "## Retro", f"{MARKUP}\n\n![a plan](plan.png) [task](brief.md)\n\n## Retro"
    )
    starter.commit(f"{MARKUP}\n\nKata-Examples: 1/2", author="A &amp; B <ab@example.test>")
    reviewed = review_of(starter)
    reviewed.checks.sealed.proofs = [
        Proof("check", MARKUP, Failure(summary=MARKUP, paste=f"\n\n{MARKUP}"))
    ]
    html = html_of(reviewed) + html_of(
        ReviewedSolution(MARKUP, "brief", reviewed.checks, reviewed.account), "compare"
    )
    assert not re.search('<script|<img|brief.md"', html)
    assert html.count(escape("<script>")) >= 12
    assert "[image: a plan]" in html
    assert "A &amp;amp; B" in html


def test_the_questions_are_counted_and_a_heading_in_a_code_block_is_code(starter):
    starter.replace(DOCUMENT, "## Retro", "Dee, in *40* s.\n\n```\n## A board\n```\n\n## Retro")
    starter.append(DOCUMENT, "A note below the record answers no question.")
    account = read_account(starter.root)
    assert [heading for heading, _ in account.answers][2:4] == [
        "What a new reader said",
        "Retrospective",
    ]
    assert account.answered[0].summary == "1 of 4 answered"
    assert account.answers[2][1] == "Dee, in *40* s.\n\n```\n## A board\n```"


def test_without_git_the_written_record_is_shown_with_the_reason(starter, dojo, monkeypatch):
    starter.commit("One\n\nKata-Examples: 1/2", "Cy <3d30f595@kata.invalid>")
    dojo("team")
    assert read_account(starter.root).commit.endswith(", with uncommitted changes")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert "dubious ownership" in read_account(starter.root).remarks[1]
    shutil.rmtree(".git")
    words = words_of(review_of(starter))
    assert "From the team's document 1 turn by 1 person. There is no git history." in words
    assert "Turn 1" in words
    monkeypatch.delenv("GIT_TEST_ASSUME_DIFFERENT_OWNER")
    starter.git("init")
    starter.git("commit", "--allow-empty", "-m", "A copy", GIT_AUTHOR_DATE="2020-02-02T10:00Z")
    assert (
        read_account(starter.root).remarks[1]
        == "The git history in this folder does not have these turns."
    )


def test_changes_are_cut_to_what_a_page_can_hold(starter, monkeypatch):
    for number in range(changes.MOST_FILES + 1):
        starter.write(f"tests/test_{number}.py", "x" * 500)
    starter.append(SCORER, "# padding\n" * 5000)
    for message in "Large", "Empty", "Last":
        starter.commit(message)
    commits = read_commits([])
    large = changes.changes_of(commits)[commits[0].sha]
    assert list(large)[-2:] == [SCORER, "2 more files"]
    assert large["tests/test_8.py"].splitlines()[1] == "+" + "x" * (changes.WIDEST - 1)
    assert len(large[SCORER].splitlines()) == changes.MOST_LINES + 1
    assert large[SCORER].endswith(f"more lines: git show {commits[0].sha[:7]}")
    monkeypatch.setattr(changes, "MOST_CHARACTERS", 10)
    assert list(changes.changes_of(commits[::-1])) == [commits[0].sha]
    monkeypatch.setattr(changes, "MOST_COMMITS", 1)
    assert list(changes.changes_of(commits)) == [commits[-1].sha]


def test_a_teams_headings_stand_below_those_of_the_page():
    assert from_markdown("# One\n##### Five") == "<h3>One</h3>\n<h6>Five</h6>\n"
