"""Play the starter's own recipes, over a bare remote, and hold the record to what was done."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER
from pages import text
from workspace import PICKER, ROSTER, SCORER


class Team:
    def __init__(self, starter):
        self.starter, self.desk = starter, starter.root.parent
        sections = starter.read("docs/ways-of-working.md").split("\n## ")[1:]
        self.mob, self.apart, self.board, self.remote = (
            re.findall(r"(?s)```\w+\n(.*?)```", section) for section in sections
        )

    def share(self, roster):
        self.starter.write("team.txt", roster)
        self.starter.git("commit", "--amend", "--no-edit", "--all")  # as make kata TEAM= leaves it
        self.starter.git("init", "--bare", self.desk / "remote.git")
        self.type(self.starter, self.remote[0].partition("git clone")[0])

    def laptop(self, name):
        clone = self.remote[0].splitlines()[-1].replace("our-kata", f"../{name}")
        self.type(self.starter, clone)
        laptop = type(self.starter)(self.desk / name).with_tools_of(self.starter)
        laptop.git("config", "user.name", "First Driver")
        laptop.git("config", "user.email", "first@example.com")
        return laptop

    def type(self, laptop, commands):
        run = laptop.run("sh", "-ec", commands.replace("ADDRESS", str(self.desk / "remote.git")))
        assert run.returncode == 0, run.stdout
        return run.stdout


@pytest.fixture
def team(starter):
    return Team(starter)


def test_a_mob_at_one_screen(team):
    for scorer in HALF_RIGHT_SCORER, "def broken(:", RIGHT_SCORER:
        team.starter.write(SCORER, scorer)
        team.type(team.starter, team.mob[0])
    team.type(team.starter.solve(), team.mob[0])
    said = re.sub(r"  +", " | ", team.starter.make("team"))
    assert said.startswith("4 turns by a mob of 3. Turn 4 finished the spec (24 examples).")
    assert re.findall(r"\+0000 \| (.*)", said) == [
        "Ann Test | Björn Test, Cy | 9/24 | red | Solve 9 examples: 9 of 24 pass",
        "Björn Test | Cy, Ann Test | unknown | unknown | Hand over while the spec cannot run",
        "Cy | Ann Test, Björn Test | 20/24 | red | Solve 11 examples: 20 of 24 pass",
        "Ann Test | Björn Test, Cy | 24/24 | green | Finish the spec: 24 of 24 pass",
    ]


def test_a_remote_pair(team):
    team.share(ROSTER.replace("Cy\n", ""))
    laptops = [team.laptop("ann"), team.laptop("björn")]
    drivers = [team.type(laptop, team.remote[1]) for laptop in [*laptops, laptops[0]]]
    assert re.findall(r"driven by (\w+)", "".join(drivers)) == ["Ann", "Björn", "Ann"]
    assert laptops[0].make("team").startswith("3 turns by a pair.")


def test_two_pairs_split_compare_and_join(team, pages):
    roster, split, look, join = team.apart
    team.share(roster)
    left, right = team.laptop("left"), team.laptop("right")
    right.solve(HALF_RIGHT_SCORER)  # the two pickers are alike
    team.type(right, split.replace("left", "right"))
    team.type(left.solve(), split)
    right.make("team")

    compared = team.type(left, look)
    assert re.findall(r"(?m)^[✓✗] \w+", compared) == ["✓ left", "✗ right"]
    assert "+    raise NotImplementedError" in compared
    said = team.type(left, join)
    assert "driven by First Driver: Go on from the joined work: 24 of 24 pass" in said
    assert "3 turns by two pairs in parallel, and then together as a mob of 4." in said
    assert "A merge kept the code of left, and set the code of right aside." in said
    assert "right: 1 turn by Third Driver and Fourth Driver. No turn finished" in said
    assert re.findall(r"(?m)^[✓✗] \w+", left.make("compare")) == ["✓ left", "✗ right"]

    left.make("review")
    page = pages.open(left.root / "build/review.html")
    assert [lane.locator(".turn").count() for lane in page.locator(".lane").all()] == [1, 1, 1, 0]
    assert "set the code of right aside" in text(page, "#summary")


def test_a_board_of_two_cards(team):
    roster, work, merge = team.board
    team.share(roster)
    cards = {"check": (SCORER, RIGHT_SCORER), "pick": (PICKER, RIGHT_PICKER)}
    laptops = {card: team.laptop(card) for card in cards}
    for card, laptop in laptops.items():
        laptop.write(*cards[card])
        team.type(laptop, work.replace("pick", card))
    for card, laptop in laptops.items():
        team.type(laptop, merge.replace("pick", card))
    said = laptops["pick"].make("spec", "team")
    assert "\n2 turns by 2 people on separate cards.\n" in said
    assert "pick: 1 turn by Second Driver." in said
    assert "make turn" not in said
