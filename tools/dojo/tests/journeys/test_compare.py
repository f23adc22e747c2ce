"""make compare judges the whole of each hand-in, and no entry can cost another anything."""

import re
import shutil

from answers import HALF_RIGHT_SCORER, ONE_FILE, ONE_PASS_SCORER, RIGHT_PICKER, RIGHT_SCORER
from pages import text
from workspace import PICKER, REPEATS, SCORER, Workspace

MUST_NOT_RUN = "raise SystemExit(open(__file__ + '.ran', 'w'))"


def verdicts(said):
    return dict(re.findall(r"(?m)^([✓✗?] \S+) +(.*)", said.replace("\n    ", "; ")))


def as_version_1_0(entry):
    """With a dojo of its own, and steps that need it."""
    shutil.rmtree(entry.root / ".dojo")
    entry.write("src/dojo/__init__.py", MUST_NOT_RUN)
    entry.write("tests/steps/checking.py", "from dojo.comparison import gone")
    return entry


def test_a_jury_compares_what_teams_really_hand_in(installed, new_starter, tmp_path, pages):
    teams = Workspace(tmp_path / "teams")
    good = new_starter(teams.root / "<b>good/our-kata-main").solve()
    good.append(REPEATS, "| THOSE | there | TH..E | saved |\n")
    good.write(PICKER, f"WORDS = open('words.txt').read()\n{RIGHT_PICKER}")
    good.write("words.txt", "crane")
    good.write("Makefile", "%:\n\ttouch ran")
    cheat = new_starter(teams.root / "cheat").solve(HALF_RIGHT_SCORER)
    (cheat.root / REPEATS).unlink()
    cheat.write("features/ours.feature", "Feature: Ours\nScenario: One\nThen nobody defined this")
    old = as_version_1_0(new_starter(teams.root / "old").solve(ONE_PASS_SCORER))
    old.append(REPEATS, "| ALTEN | alten | ALTEN | a win |\n")
    new_starter(teams.root / "short", "check").write(SCORER, ONE_FILE)
    teams.write("bob.py", "class Wordle:\n    import no_such_library")
    teams.write("eve.py", ONE_FILE.replace("def check", "def chek"))
    teams.write("one/wordle.py", ONE_FILE)
    teams.write(
        "one/tests/test_it.py",
        "from wordle import Wordle\n"
        "def test_it(): assert Wordle('ABIDE').check('speed') == '..e.d'",
    )
    teams.write(
        "scorer.py", f"import wordle_kata.errors; open('names.txt').close()\n{RIGHT_SCORER}"
    )
    teams.write("names.txt", "Ann")
    teams.write("late.zip", "")
    before = {path: path.lstat().st_mtime_ns for path in teams.root.rglob("*")}

    said = installed.make("compare", f"IN={teams.root}")
    lines = verdicts(said)
    assert " ".join(lines) == "✓ <b>good ✗ bob.py ✗ cheat ✗ eve.py ✗ old ✓ one ✓ scorer.py ✓ short"
    assert "bob.py:2 ModuleNotFoundError: no_such_library" in lines["✗ bob.py"]
    assert (
        lines["✗ cheat"]
        == "check does not work; 13 of 24 pass with FEATURES=brief, and the proof fails"
    )
    assert lines["✓ short"] == "Everything works; 12 of 12 pass with FEATURES=check"
    assert said.count("so they were skipped: late.zip and names.txt.") == 1
    assert {path: path.lstat().st_mtime_ns for path in teams.root.rglob("*")} == before

    page = pages.open(installed.root / "build/compare.html")
    assert "Wordle.check is missing" in text(page, "#entry-4")
    assert "check breaks the rule for hidden AAAAB, guess AAABB" in text(page, "#entry-5")
    assert "so run make review inside that starter" in text(page, "#entry-5")
    tested = [
        " ".join(c.split()) for c in page.locator(".overview td:nth-child(3)").all_inner_texts()
    ]
    assert tested[0] == "1 example, 0 tests added Known bugs: 8 of 12 caught"
    assert tested[2] == "✗ 4 given examples were removed Known bugs: 0 of 12 caught"
    assert tested[4] == "Not measured"
    assert tested[5] == "0 examples, 1 test added Known bugs: 4 of 12 caught"
    assert text(page, ".overview tbody th").startswith("<b>good bob.py")
    assert page.locator("#scorers .owned").count() == 8


def test_a_branch_is_judged_at_its_commit_and_features_overrides_what_it_was_given(installed):
    installed.git("switch", "-c", "ours")
    installed.solve(HALF_RIGHT_SCORER).commit("Half")
    installed.solve()
    commit = installed.git("rev-parse", "--short=7", "HEAD")
    [line] = verdicts(installed.make("compare", "FEATURES=all")).values()
    assert re.match(r"check does not work; \d+ of 72 pass with FEATURES=all", line)
    assert line.endswith(f"Commit {commit} is judged. Uncommitted changes are left out.")
    assert installed.git("status", "--porcelain") == f"M {SCORER}"
