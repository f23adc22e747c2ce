"""make review, with its page opened in Chromium and compared with the other targets' results."""

import platform
import re
import shutil

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER
from playwright.sync_api import sync_playwright
from workspace import PICKER, SCORER

FIRST_FEATURE = "features/brief/1_check_a_guess.feature"
TEAM_PAGE = "docs/team-organization.md"
MARKUP = '<img src="x.png"><script>alert(1)</script>'


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    assert program, "These tests need Chromium: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )


@pytest.fixture
def review(browser):
    """Runs make review, and opens the page. What must hold for every page is checked here."""

    def review(workspace, status):
        run = workspace.dojo("review")
        assert run.returncode == status, run.stdout
        assert run.stdout.endswith("\nOpen build/review.html in a browser.\n")
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((workspace.root / "build/review.html").as_uri())
        assert requests == [page.url]
        assert page.locator("script, img, link, iframe").count() == 0
        assert page.evaluate(
            """[...document.querySelectorAll("a[href^='#']")].every(
                link => document.getElementById(decodeURIComponent(link.hash.slice(1))))"""
        )
        for width in 360, 800, 1280:
            page.set_viewport_size({"width": width, "height": 720})
            assert page.evaluate("document.documentElement.scrollWidth") == width
        cards = [card.bounding_box() for card in page.locator("#summary article").all()]
        assert [(card["y"], card["y"] + card["height"] < 720) for card in cards] == 4 * [
            (cards[0]["y"], True)
        ]
        return page

    with browser.new_context(offline=True) as context:
        yield review


def text(page, selector):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())


def marked(page, status):
    return page.locator(f"[data-status='{status}']").count()


def figures(pattern, run):
    return re.search(pattern, run.stdout)[1]


def test_a_green_page_shows_what_the_other_targets_report(project, review):
    project.git("init")
    project.commit("Everything")
    page, test = review(project, status=0), project.dojo("test")

    origin = text(page, "#origin")
    assert f"Commit {project.git('rev-parse', 'HEAD')[:7]} Run on" in origin
    assert platform.python_version() in origin
    examples = int(figures(r"(\d+) examples pass", test))
    assert (marked(page, "passed"), page.locator("[data-status]").count()) == (examples, examples)
    summary = text(page, "#summary")
    assert f"{examples} of {examples} pass" in summary
    assert "The brief: 24 of 24" in summary
    assert "ms; the brief asks for under 10 ms" in summary
    assert figures(r"(all [\d,]+ patterns)", test) in summary
    assert figures(r"(\d+ passed)", test) in summary
    assert re.search(r"Mutants: (\d\d+) of \1 killed", summary)
    assert figures("Coverage: (.*);", test) in text(page, "#tested")
    catches = re.findall(r"caught by (\S+ / \S+)", project.dojo("bugs").stdout)
    assert page.locator(".bugs a").all_inner_texts() == catches
    assert page.locator("#readable pre").first.text_content() == project.read(SCORER)
    assert "No turns are recorded." in text(page, "#record")
    assert page.locator("svg").count() == 0

    written = page.locator("#works").text_content()
    for feature in project.root.glob("features/*/*.feature"):
        for piece in re.split(r"[\n|]", feature.read_text("utf-8")):
            assert " ".join(piece.split()) in " ".join(written.split())


def test_a_red_page_shows_the_failures_and_the_turns(starter, review):
    starter.dojo("turn")
    starter.commit("mob next [ci-skip] [ci skip] [skip ci]", author="Dee Test <dee@example.test>")
    starter.write(SCORER, HALF_RIGHT_SCORER)
    starter.dojo("turn", "--driver", "Cy")
    starter.write("notes.txt", "not committed")
    page = review(starter, status=1)

    assert "with uncommitted changes" in text(page, "#origin")
    assert figures(r"(\d+ of \d+) examples", starter.dojo("spec")) == "9 of 24"
    assert (marked(page, "passed"), marked(page, "failed")) == (9, 15)
    assert text(page, ".headline").startswith("9 of 24 pass Not measured")
    assert text(page, "#tested").count("Not run, as the features are not green.") == 5
    sides = page.locator(".sides").first.get_by_role("img").all()
    assert [side.get_attribute("aria-label") for side in sides] == [
        "A correct, L correct, A incorrect, R incorrect, M incorrect",
        "A correct, L correct, A misplaced, R incorrect, M incorrect",
    ]
    assert page.locator(".turn .colour").all_text_contents() == ["red", "unknown", "red"]
    assert page.locator(".label.person").all_text_contents() == [
        *["Ann Test", "Björn Test", "Cy", "Dee Test"]
    ]
    assert [t.locator(".role text").all_text_contents() for t in page.locator(".turn").all()] == [
        ["drives", "navigates", "navigates"],
        ["unknown", "unknown", "unknown", "drives"],
        ["navigates", "navigates", "drives"],
    ]
    assert "writes the record here" not in text(page, "#team")


def test_green_features_do_not_hide_weak_evidence(starter, review):
    starter.write(
        SCORER,
        RIGHT_SCORER.replace("guess, hidden = ", "assert guess != 'AAAAB'; guess, hidden = "),
    )
    starter.write(PICKER, RIGHT_PICKER)
    page = review(starter, status=0)

    assert "3 checks failed" in text(page, "#summary")
    assert "guess AAAAB" in text(page, "#tested .failure")
    assert text(page, ".bugs").count("got through") == 7
    killed, total = map(int, figures(r"(\d+ of \d+) mutants", starter.dojo("mutate")).split(" of "))
    assert f"{killed} of {total} killed" in text(page, "#summary")
    assert page.locator(".survivor").count() == total - killed
    assert '+ raise ValueError("XXThe words differ' in text(page, ".survivor")


def test_an_untouched_starter_without_git_or_a_team_page(starter, review):
    shutil.rmtree(starter.root / ".git")
    (starter.root / TEAM_PAGE).unlink()
    page = review(starter, status=1)
    assert marked(page, "failed") == 24
    assert "There is no git history." in text(page, "#origin")
    assert "One check: NotImplementedError" in text(page, "#summary")
    assert "cannot be read" in text(page, "#team")


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("features/new.feature", "Scenario: No feature", "features/new.feature:1 Gherkin cannot"),
        (SCORER, "def broken(:", "scorer.py:1 The code does not import"),
        (SCORER, "import os; os._exit(0)", "ended without a result"),
        (SCORER, "while True: pass", "did not finish within 20 s"),
    ],
)
def test_a_spec_that_cannot_run_is_not_shown_as_zero(starter, review, path, content, cause):
    starter.write(path, content)
    page = review(starter, status=1)
    assert cause in text(page, "#works .failure")
    assert marked(page, "not run") == 24
    assert "0 of" not in text(page, "body")


def test_what_people_typed_stays_text(starter, review):
    starter.replace(FIRST_FEATURE, "The words share no letter", MARKUP)
    starter.write(SCORER, HALF_RIGHT_SCORER.replace("NotImplementedError", f"OSError('{MARKUP}')"))
    starter.replace(
        TEAM_PAGE, "## Our", f"{MARKUP}\n\n![a plan](plan.png) [task](brief.md)\n\n## Our"
    )
    starter.commit(f"{MARKUP}\n\nKata-Examples: 1/2", author="A &amp; B <ab@example.test>")
    page = review(starter, status=1)
    for part in ".scenario > .title", ".sides", "#readable", ".markdown", "#record table":
        assert MARKUP in text(page, part)
    assert "[image: a plan] task" in text(page, ".markdown")
    assert page.locator(".markdown [href]").count() == 0
    assert page.locator(".label.person").all_text_contents() == ["A &amp; B"]
