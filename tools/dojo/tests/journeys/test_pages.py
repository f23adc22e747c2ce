"""Both pages in Chromium: from a real review, and from prepared findings."""

import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from answers import RIGHT_SCORER
from pages import text
from prepared import review_of
from sessions import play_a_session
from workspace import DOCUMENT, REPEATS, SCORER

from dojo.review.page import save_page

TURN = "{}\n\nCo-authored-by: Cy <3d30f595@kata.invalid>\n{}\nKata-Examples: 9/24"
RUNS = "Kata-Runs: RAG\nKata-Edits: TCC"
WIDE_TABLE = (
    "| Turn | Driver | Navigators | Minutes | Outcome | Link |\n|-|-|-|-|-|-|\n"
    f"| 1 | Ann | Everybody | 5 | green | https://example.test/{'long' * 40} |\n"
)


def test_a_review_shows_what_the_terminal_says_and_is_not_red_for_survivors(installed, pages):
    installed.solve().append(REPEATS, "| THOSE | there | TH..E | saved |\n")
    said = installed.make("review")
    page = pages.open(installed.root / "build/review.html")
    cards = [card.bounding_box() for card in page.locator(".cards article").all()]
    assert [card["y"] + card["height"] < 720 for card in cards] == [True] * 4
    assert page.locator(".cards .failed:is(article)").count() == 0
    for name in "Given examples", "Proof", "Added examples", "Coverage", "Known bugs", "Mutants":
        assert re.search(f"{name}: .*", said)[0] in text(page, ".cards")
    killed, total = map(int, re.search(r"(\d+) of (\d+) killed", said).groups())
    assert page.locator(".survivors .gi").count() == total - killed > 0
    assert page.locator("#readable .code").first.text_content() == installed.read(SCORER)
    assert page.locator(".example .verdict.passed").count() == 25

    # Going back up with the keyboard, no link may hide under the bar.
    page.locator("nav a").nth(1).click()
    assert (
        page.locator("#tested h3").bounding_box()["y"]
        >= page.locator("nav").bounding_box()["height"]
    )


@pytest.fixture
def comparison(starter, pages):
    """Ten entries, each with 18 turns, a long line of code and a wide table."""
    starter.solve(f"{RIGHT_SCORER}        {'word ' * 60}\n").append(DOCUMENT, WIDE_TABLE)
    starter.append(REPEATS, "| THOSE | there | TH..E | our reason |\n")
    for number in range(18):
        starter.commit(TURN.format(f"Step {number}", RUNS), "Ann Test <ann@example.test>")
    right, wrong = review_of(starter), review_of(starter, failing=["ALTEN / alarm"])
    reviews = [replace(one, name=f"Team-{n}") for n, one in enumerate([right, wrong] * 5)]
    save_page(Path("build/compare.html"), reviews=reviews)
    return pages.open(starter.root / "build/compare.html")


def test_ten_entries_and_their_four_points_fit_a_projector(comparison):
    rows = comparison.locator(".overview tbody tr")
    last = rows.last.bounding_box()
    assert (rows.count(), last["y"] + last["height"] <= 720) == (10, True)
    assert [row.locator("td").count() for row in rows.all()] == [4] * 10
    assert rows.last.locator(".light").count() == 10
    assert "44 more" in rows.last.inner_text()
    sizes = "nodes => nodes.map(node => parseFloat(getComputedStyle(node).fontSize))"
    assert min(rows.locator("a, b").evaluate_all(sizes)) >= 20
    assert min(rows.locator("small").evaluate_all(sizes)) >= 16
    rows.nth(3).locator("th a").click()
    assert comparison.evaluate(NAMES_IN_VIEW)[0] == "Team-3"


def test_eight_entries_with_long_names_fit_a_projector_at_110_percent(solved, pages):
    reviewed = review_of(play_a_session(solved))
    names = ["the-magnificent-mob-from-the-third-floor-2026", "Pair programming with Ann and Bo"]
    reviews = [replace(reviewed, name=name) for name in [*names, "red", "blue"] * 2]
    save_page(Path("build/compare.html"), reviews=reviews)
    page = pages.open(solved.root / "build/compare.html")
    page.set_viewport_size({"width": 1164, "height": 655})
    last = page.locator(".overview tbody tr").last.bounding_box()
    assert last["y"] + last["height"] <= 655
    box = page.locator(".overview .light").first.bounding_box()
    assert box["width"] == box["height"] > 14


def test_a_turns_lights_are_large_and_in_two_rows_and_paper_has_every_light_and_example(
    solved, pages
):
    save_page(Path("build/review.html"), [review_of(play_a_session(solved))])
    page = pages.open(solved.root / "build/review.html")
    red, green, *_ = (one.bounding_box() for one in page.locator(".entry .light").all()[:2])
    assert red["width"] == green["height"] >= 32
    assert red["y"] + red["height"] <= green["y"]
    assert not page.locator(".folded").is_visible()
    page.locator(".fold summary").click()
    assert page.locator(".folded").is_visible()
    page.locator(".fold summary").click()
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 690, "height": 1000})
    assert page.locator(".folded .example:visible").count() == 24
    card = page.locator(".cards article").last
    last_light = card.locator(".light").last.bounding_box()
    assert last_light["x"] + last_light["width"] < sum(
        card.bounding_box()[k] for k in ("x", "width")
    )


def test_the_teams_answers_and_its_first_turn_share_a_projected_screen(solved, pages):
    solved.replace(DOCUMENT, "## Our decisions", "We were a mob.\n\n## Our decisions")
    save_page(Path("build/review.html"), [review_of(play_a_session(solved))])
    page = pages.open(solved.root / "build/review.html")
    page.locator("nav a").last.click()
    first_turn = page.locator(".entry").first.bounding_box()
    assert (
        page.locator(".answers").bounding_box()["y"] < first_turn["y"] < 720 - first_turn["height"]
    )


@pytest.mark.parametrize("width", [360, 800, 1280])
def test_the_bar_with_a_long_name_covers_no_heading_that_a_link_leads_to(solved, pages, width):
    reviewed = replace(review_of(solved), name="the-magnificent-mob-from-the-third-floor-2026")
    save_page(Path("build/compare.html"), reviews=[reviewed] * 2)
    page = pages.open(solved.root / "build/compare.html")
    page.set_viewport_size({"width": width, "height": 720})
    page.locator("#entry-1 .cards a").nth(1).click()
    bar = page.locator("#entry-1 .name").bounding_box()
    assert page.locator("#entry-1-tested h3").bounding_box()["y"] >= bar["y"] + bar["height"]


NAMES_IN_VIEW = """[...document.querySelectorAll(".name h2, .overview tbody th a")]
    .filter(name => {
        const box = name.getBoundingClientRect();
        return name.contains(document.elementFromPoint(box.x + 2, box.y + box.height / 2));
    }).map(name => name.textContent)"""


@pytest.mark.parametrize("width", [360, 1000, 1280])
def test_a_name_is_in_view_wherever_one_has_scrolled(comparison, width):
    comparison.set_viewport_size({"width": width, "height": 720})
    for part in "#entry-4 .python .line", "#entry-4 .entry", "#scorer-4 .line":
        comparison.locator(part).last.evaluate("node => node.scrollIntoView({block: 'center'})")
        assert "Team-3" in comparison.evaluate(NAMES_IN_VIEW)
    heading = comparison.locator("#entry-1 .markdown th").nth(2).bounding_box()
    assert heading["height"] < 40  # whole words, on one line

    pieces = (
        comparison.locator("#entry-1 .code.python")
        .first.locator(".line")
        .last.evaluate(
            "line => { const all = new Range(); all.selectNodeContents(line);"
            " return [...all.getClientRects()].map(box => [box.y, box.x]) }"
        )
    )
    top, start = pieces[0]
    wrapped = [x for y, x in pieces if y > top + 5]
    assert min(wrapped) > start + 8 * 6  # further in than its eight spaces


def test_on_paper_each_page_has_a_name_and_the_additions_and_drivers_can_be_read(comparison):
    printed = subprocess.run(
        ["pdftotext", "-layout", "-", "-"], input=comparison.pdf(), capture_output=True
    )
    first, *others, _ = printed.stdout.decode().split("\f")
    assert all(f"Team-{number}" in first for number in range(10))
    for page in others:
        assert re.search(r"Team-\d", "".join(page.strip().splitlines()[:4]))
    everything = " ".join("".join(others).split())
    assert everything.count("our reason") == 10
    assert everything.count("Ann Test, with Cy") == 180


def test_a_turn_opens_its_change_from_the_keyboard(comparison):
    comparison.locator("#entry-1 .entry summary").first.focus()
    comparison.keyboard.press("Enter")
    assert "+| THOSE | there | TH..E | our reason |" in text(comparison, ".entry[open]")


def test_side_by_side_each_scorer_has_its_whole_name(solved, pages):
    names = [f"wordle-kata-autumn-2026-example-org-team-{team}" for team in ("blue", "red")]
    save_page(Path("build/compare.html"), [replace(review_of(solved), name=n) for n in names])
    page = pages.open(solved.root / "build/compare.html")
    page.set_viewport_size({"width": 1164, "height": 655})  # 1280 by 720, at 110%
    is_whole = "nodes => nodes.map(node => node.scrollWidth <= node.clientWidth)"
    assert page.locator(".name h2").evaluate_all(is_whole) == [True] * 4


def test_on_paper_the_words_of_a_teams_table_stay_whole(solved, pages):
    row = "| Who decided | Decision | Alternatives | Reasoning | Consequences |\n"
    table = row + "|-|-|-|-|-|\n" + f"| Ann | yes | no | {'we all agreed ' * 30}| few |\n\n"
    solved.replace(DOCUMENT, "## Our decisions", "The card quotes this.\n\n## Our decisions")
    solved.replace(DOCUMENT, "## Retrospective", f"{table}## Retrospective")
    save_page(Path("build/review.html"), [review_of(solved)])
    pdf = pages.open(solved.root / "build/review.html").pdf()
    printed = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout
    assert set(re.findall(r"\w+", row)) <= set(printed.decode().split())


def test_on_a_phone_the_bar_shows_the_end_of_a_long_name(solved, pages):
    reviewed = replace(review_of(solved), name="the-magnificent-mob-from-the-third-floor-2026")
    save_page(Path("build/compare.html"), reviews=[reviewed] * 2)
    page = pages.open(solved.root / "build/compare.html")
    page.set_viewport_size({"width": 360, "height": 720})
    assert page.locator("#entry-1 h2").first.evaluate("h2 => h2.scrollWidth <= h2.clientWidth")
