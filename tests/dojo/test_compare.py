"""make compare judges with its own examples, and no entry can cost another anything."""

import re
import shutil

import pytest
from answers import HALF_RIGHT_SCORER, ONE_FILE, ONE_PASS_SCORER, scorer_with
from pages import text
from workspace import PROJECT, REPEATS, SCORER, Workspace

MUST_NOT_RUN = "raise SystemExit(open(__file__ + '.ran', 'w'))"


def verdicts(said):
    return dict(re.findall(r"(?m)^([✓✗] \S+) +(.*)", said))


def as_version_1_0(entry):
    """With a dojo of its own, and steps that need it."""
    shutil.rmtree(entry.root / ".dojo")
    (entry.root / "tests/steps/checking.py").unlink()
    entry.write("src/dojo/__init__.py", MUST_NOT_RUN)
    entry.write("tests/steps/attempts.py", "from dojo.comparison import MismatchError")
    entry.write("tests/test_proof.py", "from dojo.proof import prove")
    entry.write("tests/conftest.py", 'pytest_plugins = ["dojo.spec.binding", "steps.attempts"]')
    return entry


def test_a_jury_compares_what_lies_in_a_folder(starter, project, tmp_path, pages):
    def entry(name):
        return starter.copy(tmp_path / "teams" / name).solve()

    good = entry("<b>good")
    good.append(REPEATS, "| THOSE | there | TH..E | saved |\n")
    good.write("tests/test_ours.py", "def test_it(): pass")
    good.write("Makefile", "%:\n\ttouch ran")
    good.make("-f", starter.root / "Makefile", "turn")
    cheat = entry("cheat").solve(HALF_RIGHT_SCORER)
    (cheat.root / REPEATS).unlink()
    cheat.write("features/ours.feature", "Feature: Ours\nScenario: One\nThen nobody defined this")
    entry("hangs").solve(scorer_with("while True: pass"))
    entry("needs").solve("import no_such_library")
    old = as_version_1_0(entry("old").solve(ONE_PASS_SCORER))
    old.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n")
    shutil.rmtree(old.root / ".git")
    teams = Workspace(tmp_path / "teams")
    teams.write("one.py", ONE_FILE)
    teams.write("slides/talk.txt", "no code")
    before = {path: path.lstat().st_mtime_ns for path in teams.root.rglob("*")}

    run = project.dojo("compare", "--in", teams.root)
    lines = verdicts(run.stdout)
    assert list(lines) == [
        "✓ <b>good",
        "✗ cheat",
        "✗ hangs",
        "✗ needs",
        "✗ old",
        "✓ one.py",
        "✗ slides",
    ]
    assert lines["✗ cheat"].startswith("13 of 24 given examples pass; first to fail: ALTEN / alarm")
    assert "did not finish in time" in lines["✗ hangs"]
    assert "No module named 'no_such_library'" in lines["✗ needs"]
    assert lines["✗ old"].endswith("check breaks the rule for hidden AAAAB, guess AAABB")
    assert lines["✓ one.py"].startswith("12 of 12 given examples pass; the proof holds for check")
    assert "no kata" in lines["✗ slides"]
    assert {path: path.lstat().st_mtime_ns for path in teams.root.rglob("*")} == before

    page = pages.open(project.root / "build/compare.html")
    assert text(page, "thead th").startswith("✓ <b>good ✗ cheat")
    tested = [" ".join(cell.split()) for cell in page.locator(".tested td").all_inner_texts()]
    assert tested[0].startswith("1 example, 1 test added")
    assert "8 of 12 caught" in tested[0]
    assert tested[1].startswith("Not measured")
    assert tested[4].startswith("1 example added")
    assert "1 turn by a mob of 3" in text(page, ".team td")
    assert page.locator(".team .light.green").count() == 1
    assert page.locator(".codes article").count() == 6


def test_features_says_what_the_teams_were_given(solved, tmp_path):
    solved.copy(tmp_path / "teams/ours")
    said = solved.make("compare", f"IN={tmp_path / 'teams'}", "FEATURES=all")
    assert re.match(r"\d+ of 72 given", verdicts(said)["✗ ours"])


def test_in_a_starter_it_compares_the_branches_and_leaves_the_working_tree(starter):
    assert "No branch has work of its own" in starter.make("compare", green=False)
    starter.git("branch", "idle")
    starter.git("switch", "-c", "ours")
    starter.solve().commit("Solve it")
    starter.write(SCORER, "not committed")
    assert list(verdicts(starter.make("compare"))) == ["✓ ours"]
    assert starter.git("status", "--porcelain") == f"M {SCORER}"


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("IN=", "Name a folder"),
        ("IN=nowhere", "no folder nowhere"),
        ("IN=.", "is one solution"),
        ("FEATURES=x", "expected 'check'"),
    ],
)
def test_bad_input_gets_one_line(argument, cause):
    assert cause in Workspace(PROJECT).make("compare", argument, green=False)
