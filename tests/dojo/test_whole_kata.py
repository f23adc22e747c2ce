"""A whole kata, from an empty folder to the record, through make and a real install."""

import re
import shutil
import sys

from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER
from workspace import PICKER, PROJECT, ROSTER, SCORER, Workspace

REPEATS = "features/brief/3_repeated_letters.feature"


def test_three_people_play_the_kata(tmp_path):
    desk = Workspace(tmp_path)
    desk.write("roster.txt", ROSTER)
    made = [f"DIR={tmp_path}/it's $new", f"TEAM={tmp_path}/roster.txt"]
    assert Workspace(PROJECT).run("make", "kata", *made).returncode == 0
    desk.git("clone", "it's $new", "our kata")
    shutil.rmtree(tmp_path / "it's $new")
    team = Workspace(tmp_path / "our kata")

    def make(*arguments, status=0):
        run = team.run("make", f"PYTHON={sys.executable}", *arguments)
        assert run.returncode == status, run.stdout
        return run.stdout

    first = make("test", status=2)
    assert "0 of 24 examples pass" in first
    assert "Next: features/brief/1_check_a_guess.feature" in first
    assert "Ann Test is driving" in first
    make("lint")

    team.write(SCORER, HALF_RIGHT_SCORER)
    assert "9 of 24 examples pass" in make("spec", status=2)
    assert make("check", "HIDDEN=ALTEN", "GUESS=alarm") == "ALa..\n"
    assert "Björn Test drives next" in make("turn")

    team.write(SCORER, "def broken(:\n")
    assert "Cy drives next" in make("turn")

    team.write(SCORER, RIGHT_SCORER)
    team.write(PICKER, RIGHT_PICKER)
    assert "all 115,975 patterns" in make("test")
    assert "Ann Test drives next" in make("turn")

    rows = re.findall(r"got through; try +(.*)", make("bugs", status=2))
    assert len(rows) == 7
    team.write(REPEATS, team.read(REPEATS) + "\n".join(rows))
    assert "catch 12 of 12" in make("bugs")
    assert '+        raise ValueError("XXThe words differ' in make("mutate", status=2)
    assert "Cy drives next" in make("turn", "DRIVER=björn")

    record = [
        re.split(r"  +", re.sub(r"\d{4}-.*?\+0000", "T", line))
        for line in make("team").splitlines()
    ]
    assert record[:12] == [
        [
            "4 turns by a mob of 3. Turn 3 finished the spec (24 examples)."
            " Turn 4 finished the spec again (31 examples)."
        ],
        [""],
        ["Person", "Drove", "Navigated"],
        ["Ann Test", "1", "3"],
        ["Björn Test", "2", "2"],
        ["Cy", "1", "3"],
        [""],
        ["Turn", "Ended", "Driver", "Navigators", "Passing", "Result", "Subject"],
        ["1", "T", "Ann Test", "Björn Test, Cy", "9/24", "red", "Solve 9 examples: 9 of 24 pass"],
        [
            "2",
            "T",
            "Björn Test",
            "Cy, Ann Test",
            "unknown",
            "unknown",
            "Hand over while the spec cannot run",
        ],
        [
            "3",
            "T",
            "Cy",
            "Ann Test, Björn Test",
            "24/24",
            "green",
            "Finish the spec: 24 of 24 pass",
        ],
        ["4", "T", "Björn Test", "Cy, Ann Test", "31/31", "green", "Add 7 examples: 31 of 31 pass"],
    ]
    assert team.git("status", "--porcelain") == "M docs/team-organization.md"
