"""Play the starter's own recipes, over a bare remote, and compare the record with what was done."""

import re

import pytest
from answers import HALF_RIGHT_SCORER, RIGHT_PICKER, RIGHT_SCORER
from pages import text
from workspace import DOCUMENT, PICKER, ROSTER, SCORER, Workspace

from dojo.review.account import read_account


class Team:
    def __init__(self, starter, tools):
        self.starter, self.desk, self.tools = starter, starter.root.parent, tools
        self.recipes = {
            section.partition("\n")[0]: re.findall(r"(?s)```\w+\n(.*?)```", section)
            for section in starter.read("docs/ways-of-working.md").split("\n## ")
        }
        self.share_and_clone, self.remote_turn = self.recipes["Several laptops"]

    def share(self, roster):
        self.starter.write("team.txt", roster)
        self.starter.git("commit", "--amend", "--no-edit", "--all")  # as make kata TEAM= leaves it
        self.starter.git("init", "--bare", self.desk / "remote.git")
        self.type(self.starter, self.share_and_clone.partition("git clone")[0])

    def laptop(self, name):
        clone = self.share_and_clone.splitlines()[-1].replace("our-kata", f"../{name}")
        self.type(self.starter, clone)
        laptop = Workspace(self.desk / name).with_tools(self.tools)
        laptop.git("config", "user.name", "First Driver")
        laptop.git("config", "user.email", "first@example.com")
        return laptop

    def type(self, laptop, commands):
        run = laptop.run("sh", "-ec", commands.replace("ADDRESS", str(self.desk / "remote.git")))
        assert run.returncode == 0, run.stdout
        return run.stdout


@pytest.fixture
def team(fresh, tools):
    return Team(fresh.with_tools(tools), tools)


def test_a_mob_at_one_screen(team):
    [hand_over] = team.recipes["Handing over"]
    team.starter.make("next")
    team.starter.write(SCORER, HALF_RIGHT_SCORER)
    team.type(team.starter, hand_over)
    team.starter.write(SCORER, "def broken(:")
    note = 'Don\'t `touch a` $(shell touch b) "$HOME" 100% #1'
    team.starter.make("turn", f"NOTE={note}")
    team.starter.solve().make("turn", "DRIVER=Ann")
    team.starter.make("turn", "REDO=yes", "DRIVER=Cy")
    said = " ".join(team.starter.make("team").split())
    assert said.startswith("3 turns by a mob of 3.")
    assert re.split(r"Turn \d:? ", re.sub(r"\d{4}-.*?\+0000, ", "", said))[1:3] == [
        "Mark the letters in the right place Ann Test, with Björn Test, Cy"
        " ends green, 9 of 24 examples pass tests ✗ code ✓ ",
        f"{note} Björn Test, with Cy, Ann Test ends amber, no count of examples tests code ! ",
    ]
    assert "Cy, with Ann Test, Björn Test ends green, 24 of 24 examples pass" in said


def test_a_team_undoes_two_red_turns_and_finishes_as_its_readme_says(team):
    ours = team.starter.solve()
    ours.make("next", "turn")
    ours.write("tests/test_too_much.py", "def test_it():\n    assert False")
    ours.make("turn")
    ours.write(SCORER, HALF_RIGHT_SCORER)
    ours.make("turn")
    [undo] = team.recipes["Undoing two red turns"]
    assert "\nGreen: 24 of 24" in team.type(ours, undo)

    ours.git("config", "user.name", "Ann Test")
    ours.git("config", "user.email", "ann@example.test")
    [finish] = re.findall(r"(?s)```sh\n(.*?)```", ours.read("README.md"))
    team.type(ours, finish)
    assert ours.git("status", "--porcelain") == ""
    assert "\n4 turns by a mob of 3.\n" in ours.read(DOCUMENT)
    assert read_account(ours.root).headline == "4 turns by a mob of 3"


def test_a_remote_pair_hands_over_broken_code_and_it_is_red_there_too(team):
    team.share(ROSTER.replace("Cy\n", ""))
    ann, bjorn = team.laptop("ann"), team.laptop("björn")
    ann.write(SCORER, HALF_RIGHT_SCORER)
    ann.make("next")
    ann.replace(SCORER, "hidden.upper()", "hidden")
    team.type(ann, team.remote_turn)
    bjorn.git("pull")
    said = bjorn.make("test", green=False)
    assert "\nRed: 4 examples fail. 7 of 24 pass." in said
    assert "driven by Björn" in team.type(bjorn, team.remote_turn)
    assert bjorn.make("team").startswith("2 turns by a pair.")


def test_two_pairs_split_compare_and_join(team, pages):
    roster, split, look, join, split_again = team.recipes["Separate solutions"]
    team.share(roster)
    left, right = team.laptop("left"), team.laptop("right")
    right.solve(HALF_RIGHT_SCORER)  # the two pickers are alike
    team.type(right, split.replace("left", "right"))
    team.type(left.solve(), split)

    assert re.findall(r"(?m)^[✓✗] \w+", team.type(left, look)) == ["✓ left", "✗ right"]
    page = pages.open(left.root / "build/compare.html")
    assert "Crew right: 1 turn by Third Driver and Fourth Driver" in text(page, "#entry-2")
    assert "not shown" not in text(page, "body")
    record = "2 turns by 4 people, in 2 crews."
    assert f"{record}\n" in team.type(left, join)
    assert record in left.git("show", "origin/main:docs/team-organization.md")
    assert left.make("team").startswith(record)

    for crew, laptop in {"left": left, "right": right}.items():
        team.type(laptop, split_again.replace("left", crew))
        laptop.append(SCORER, f"# {crew}\n")
        team.type(laptop, split.replace("left", crew))
    assert re.findall(r"(?m)^[✓✗] \w+", team.type(right, look)) == ["✓ left", "✓ right"]
    said = team.type(right, join)
    assert "4 turns by 4 people, in 2 crews.\n" in said
    assert said.count("\nTogether again\n") == 2


def test_a_board_of_two_cards(team):
    roster, work, merge = team.recipes["A task board"]
    team.share(roster)
    cards = {"picker": (PICKER, RIGHT_PICKER), "scorer": (SCORER, RIGHT_SCORER)}
    laptops = {card: team.laptop(card) for card in cards}
    for card, laptop in laptops.items():
        laptop.write(*cards[card])
        team.type(laptop, work.replace("picker", card))
    for card, laptop in laptops.items():
        team.type(laptop, merge.replace("picker", card))
    said = laptops["scorer"].make("spec", "team")
    assert "\n2 turns by 2 people, in 2 crews." in said
    assert "\nSecond Driver: crews picker, drove 1, navigated 0\n" in said
