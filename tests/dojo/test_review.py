"""make review, with its page opened in Chromium and compared with the other targets' results."""

import platform
import re
import shutil

import pytest
from answers import HALF_RIGHT_SCORER, ONE_PASS_SCORER, RIGHT_SCORER, scorer_where
from pages import text
from workspace import DOCUMENT, REPEATS, SCORER

FIRST_FEATURE = "features/brief/1_check_a_guess.feature"
MARKUP = '<img src="x.png"><script>alert(1)</script>'


@pytest.fixture
def review(pages):
    def review(workspace, status):
        run = workspace.dojo("review")
        assert run.returncode == status, run.stdout
        assert run.stdout.endswith("\nOpen build/review.html in a browser.\n")
        page = pages.open(workspace.root / "build/review.html")
        assert page.title().startswith(workspace.root.name)
        assert page.locator("#summary .failed:is(article)").count() == status
        cards = [card.bounding_box() for card in page.locator("#summary article").all()]
        assert [(card["y"], card["y"] + card["height"] < 720) for card in cards] == 4 * [
            (cards[0]["y"], True)
        ]
        return page

    return review


def marked(page, status):
    return page.locator(f"[data-status='{status}']").count()


def test_a_green_page_shows_what_the_other_targets_report(project, review):
    project.git("init")
    project.commit("Everything")
    page, test = review(project, status=0), project.dojo("test").stdout

    origin = text(page, "#origin")
    assert f"Commit {project.git('rev-parse', 'HEAD')[:7]} Run on" in origin
    assert platform.python_version() in origin
    total, added = re.search(r"(\d+) examples pass: 24 given, (\d+) added", test).groups()
    assert marked(page, "passed") == page.locator("[data-status]").count() == int(total)
    works, tested, readable, team = page.locator("#summary article").all_inner_texts()
    assert "Given examples: 24 of 24 pass" in works
    assert f"Added examples: {added} of {added} pass" in works
    assert re.search("Proof: .*", test)[0] in works
    assert re.search("Tests: .*", test)[0] in tested
    assert re.search(r"Mutants: (\d\d+) of \1 killed", tested)
    assert "ruff: finds nothing" in readable
    assert "No mob or pair wrote the reference answer" in team
    assert re.search("Coverage: (.*);", test)[1] in text(page, "#tested")
    assert "Files not mutated: __init__.py" in text(page, "#tested")
    catches = re.findall(r"caught by (\S+ / \S+)", project.dojo("bugs").stdout)
    assert page.locator(".bugs a").all_inner_texts() == catches
    assert page.locator("#readable pre").first.text_content() == project.read(SCORER)

    written = " ".join(page.locator("#works").text_content().split())
    for feature in project.root.glob("features/*/*.feature"):
        for piece in re.split(r"[\n|]", feature.read_text("utf-8")):
            assert " ".join(piece.split()) in written

    # Going back up with the keyboard, no link may hide under the bar.
    page.locator(".bugs a").last.focus()
    page.mouse.wheel(0, 500)
    page.wait_for_timeout(300)
    for _ in range(11):
        page.keyboard.press("Shift+Tab")
        bar = page.locator("nav").bounding_box()
        assert page.locator(":focus").bounding_box()["y"] >= bar["y"] + bar["height"]


def test_a_red_page_shows_the_failures_and_each_turn_opens_its_change(starter, review):
    long_names = [f"Maximiliane Alexandrina Test-{end}" for end in ("One", "Two")]
    starter.write("team.txt", "\n".join(long_names))
    starter.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n")
    starter.make("turn")
    starter.write(SCORER, HALF_RIGHT_SCORER + "# padding\n" * 5000)
    starter.make("turn")
    starter.write("notes.txt", "not committed")
    page = review(starter, status=1)

    assert "with uncommitted changes" in text(page, "#origin")
    assert "10 of 25 examples pass: 24 given, 1 added" in starter.make("spec", green=False)
    assert "10 of 25 pass: 24 given, 1 added" in text(page, "#works")
    assert (marked(page, "passed"), marked(page, "failed")) == (10, 15)
    assert page.locator("tr:has(.tag)").get_attribute("id") == f"{REPEATS}:29"
    sides = page.locator(".sides").first.get_by_role("img").all()
    assert [side.get_attribute("aria-label") for side in sides] == [
        "A correct, L correct, A incorrect, R incorrect, M incorrect",
        "A correct, L correct, A misplaced, R incorrect, M incorrect",
    ]
    assert page.locator(".driver").all_inner_texts() == [
        f"1. {long_names[0]}",
        f"2. {long_names[1]}",
    ]
    assert "a win" not in text(page, "#record")
    page.locator(".turn a").first.click()
    assert "+| ALTEN | alten | ALTEN | a win |" in text(page, ".entry[open]")
    page.locator(".entry summary").last.click()
    assert "more lines: git show" in text(page, ".entry[open]")
    assert text(page, "#record").count("padding") < 80


def test_the_proof_decides_whether_it_works(starter, review):
    page = review(starter.solve(ONE_PASS_SCORER), status=1)
    assert "The proof fails" in text(page, "#summary .failed:is(article)")
    assert "hidden AAAAB, guess AAABB" in text(page, "#summary .failed:is(article)")
    assert "right place has priority" in text(page, "#works .failure")


def test_the_other_three_cards(starter, review):
    starter.solve("import os\n" + RIGHT_SCORER)
    starter.write(
        "tests/test_ours.py",
        "from wordle_kata import Wordle\n"
        "def test_it(): assert Wordle('THOSE').check('there') == 'TH..E'",
    )
    starter.replace(
        DOCUMENT,
        "stumble? Write your answer here.*",
        "stumble? Write your answer here.*\nDee, in *40* s.",
    )
    page = review(starter, status=0)

    summary = text(page, "#summary")
    assert "Tests: 1 of 1 pass" in summary
    assert "5 of 12 caught by examples, 3 more by tests" in summary
    killed, total = map(
        int, re.search(r"(\d+) of (\d+) mutants", starter.make("mutate", green=False)).groups()
    )
    assert f"{killed} of {total} killed" in summary
    assert page.locator(".survivors .gi").count() == total - killed
    assert "Longest function: score, 11 lines" in summary
    assert "scorer.py:1 `os` imported but unused" in text(page, "#readable .failure")
    assert "Read cold: “Dee, in 40 s.”" in summary
    assert "Questions: 1 of 4 answered" in summary
    assert text(page, ".question").count("unanswered") == 3
    assert "Write your answer" not in text(page, "#team")


def test_what_came_back_is_shown_in_words_and_with_its_spaces(starter, review):
    scorer = scorer_where().replace("if len(guess) != len(hidden)", "if False")
    starter.solve(
        scorer.replace("hidden=self.hidden)\n        )", 'hidden=self.hidden)\n        ) + " "')
    )
    failures = text(review(starter, status=1), ".sides")
    assert "ALe.t␣" in failures
    assert "R correct, O correct, L incorrect, L incorrect" in failures


def test_without_git_the_page_shows_the_written_record_and_a_wide_table_prints_whole(
    starter, review
):
    starter.make("turn", "team")
    shutil.rmtree(starter.root / ".git")
    link = f"https://example.test/{'long' * 40}"
    starter.append(
        DOCUMENT, f"\n## Board\n\n{'| column ' * 8}|\n{'|---' * 8}|\n| {link} {'| cell ' * 7}|"
    )
    page = review(starter, status=1)
    assert "There is no git history." in text(page, "#origin")
    assert "1 turn by a mob of 3." in text(page, "#summary")
    assert "Björn Test, Cy" in text(page, "#record")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 690, "height": 900})
    last = page.locator(".question td").last.bounding_box()
    assert last["x"] + last["width"] <= 690


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("features/new.feature", "Scenario: No feature", "features/new.feature:1 Gherkin cannot"),
        (SCORER, "def broken(:", "scorer.py:1 The code does not import"),
        (SCORER, "import os; os._exit(0)", "ended the run itself"),
        (SCORER, "while True: pass", "did not finish in time"),
    ],
)
def test_a_spec_that_cannot_run_is_not_shown_as_zero(starter, review, path, content, cause):
    starter.write(path, content)
    (starter.root / DOCUMENT).unlink()
    page = review(starter, status=1)
    assert cause in text(page, "#works .failure")
    assert marked(page, "not run") == 24
    assert "0 of" not in text(page, "body")


def test_what_people_typed_stays_text(starter, review):
    starter.replace(FIRST_FEATURE, "The words share no letter", MARKUP)
    starter.write(SCORER, HALF_RIGHT_SCORER.replace("NotImplementedError", f"OSError('{MARKUP}')"))
    starter.replace(
        DOCUMENT, "## Retro", f"{MARKUP}\n\n![a plan](plan.png) [task](brief.md)\n\n## Retro"
    )
    starter.commit(f"{MARKUP}\n\nKata-Examples: 1/2", author="A &amp; B <ab@example.test>")
    page = review(starter, status=1)
    for part in ".scenario > .title", ".sides", "#readable", ".markdown", ".entry", "#summary":
        assert MARKUP in text(page, part)
    assert "[image: a plan] task" in text(page, ".markdown")
    assert page.locator(".markdown [href]").count() == 0
    assert text(page, ".driver") == "1. A &amp; B"
