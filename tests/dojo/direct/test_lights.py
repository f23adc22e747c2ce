"""The light of a run, what comes next, and what the loop remembers. No code runs here."""

import json

import pytest
from prepared import findings_of, run_of
from workspace import REPEATS

from dojo.judge.finding import Finding, Status
from dojo.judge.findings import Findings
from dojo.judge.light import Light, light_of, next_step
from dojo.loop import display
from dojo.loop.memory import MEMORY, MOST_LIGHTS, fingerprint, recall
from dojo.support.failure import Failure
from dojo.team.rotation import read_rotation

FAILS = {"tests/test_ours.py::test_it": Failure("no")}
RED_TEST = Finding("Tests", Status.FAILED, "0 of 1 pass", FAILS, [(*FAILS, False)])
RED_PROOF = Finding("Proof", Status.FAILED, "no", {"The proof: check": Failure("no")})
OURS = "| THOSE | there | TH..E | ours |\n"


@pytest.mark.parametrize(
    ("passing", "solved", "before", "light"),
    [
        (0, 0, None, "Red: nothing passes yet. 0 of 24 pass, 24 to do."),
        (1, 0, None, "Green: nothing is broken. 1 of 24 pass, 23 to do."),
        (9, 1, 6, "Green: 3 more examples pass, and nothing is broken. 9 of 24 pass, 15 to do."),
        (24, 3, 24, "Green: nothing is broken. 24 of 24 pass."),
        (
            1,
            3,
            3,
            "Red: this broke 2 examples (ALTEN / boost, ALTEN / alert). 1 of 24 pass, 21 to do.",
        ),
    ],
)
def test_broken_is_not_the_same_as_not_reached(starter, passing, solved, before, light):
    found = findings_of(run_of(starter, passing=passing, solved={"brief/1": solved}))
    assert display.light_line(light_of(found, before)) == light
    assert found.nothing_fails == (passing == 24)


@pytest.mark.parametrize(
    ("others", "light"),
    [
        ({"tests": RED_TEST}, "Red: 1 test of yours fails. 24 of 24 pass."),
        ({"proof": RED_PROOF}, "Red: the proof fails. 24 of 24 pass."),
        ({"coverage": Finding("Coverage", Status.FAILED)}, "Red: coverage is too low. 24 of"),
        ({"tests": Finding.stopped("Tests", "why")}, "Amber: the tests cannot run. 24 of 24"),
        ({"given": Finding.stopped("Examples", "why")}, "Amber: the code or the features cannot"),
        ({"tests": Finding("Tests", Status.PASSED, skipped=2)}, "24 pass. 2 tests are skipped."),
    ],
)
def test_the_other_checks_have_a_say(starter, others, light):
    assert light in display.light_line(light_of(findings_of(run_of(starter), **others)))


def test_next_is_the_first_of_what_is_missing_broken_ours_the_proofs_or_to_do(starter):
    def heading(failing, **others):
        run = run_of(starter, ["ALTEN / alarm", *failing], solved={"brief/1": 3})
        return next_step(findings_of(run, **others))[0]

    starter.append(REPEATS, OURS)
    both = {"tests": RED_TEST, "proof": RED_PROOF}
    assert heading([]).startswith(f"{REPEATS}:15 ")
    assert heading([], proof=RED_PROOF) == "The proof: check"
    assert heading([], **both) == "tests/test_ours.py::test_it"
    assert heading(["THOSE / there"], **both).startswith(f"{REPEATS}:29 ")
    assert heading(["THOSE / there", "ALTEN / boost"], **both).startswith("features/brief/1_")
    (starter.root / REPEATS).unlink()
    assert heading(["ALTEN / boost"], **both) == "Put back what was given"
    assert heading([], tests=Finding.stopped("Tests", "why")) == "Tests cannot run"


def test_the_checklist_tells_the_states_apart_without_colour(starter):
    starter.append(REPEATS, OURS)
    failing = ["ALTEN / boost", "ALTEN / alarm", "THOSE / there"]
    lines = display.checklist(findings_of(run_of(starter, failing, solved={"brief/1": 2})))
    assert "  ✓   1/1  A letter that is not in the word becomes a dot\n" in lines
    assert "  ✗   0/1  BROKEN: A letter in the wrong place becomes lowercase\n" in lines
    assert "  ·   1/2  to do: The right place takes priority\n" in lines
    assert "  ✗   2/3  FAILS: A letter is misplaced only while" in lines
    assert lines.endswith("\n\n✗ 22 of 25 examples pass: 24 given, 1 added")


def test_a_proofs_failure_says_what_the_proof_is(starter):
    said = display.what_next(findings_of(run_of(starter, passing=12), proof=RED_PROOF))
    assert said.startswith("Next: The proof: check\n  no\n  The proof compares your code with")


@pytest.mark.parametrize(
    ("no_color", "shown"), [("", "\x1b[32;1mGreen: a\x1b[0m"), ("1", "Green: a")]
)
def test_a_terminal_gets_colour_unless_told_otherwise(monkeypatch, no_color, shown):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert display.light_line(Light("Green", "a")) == shown


def log(starter, colour):
    memory = recall(read_rotation())
    memory.log(findings_of(run_of(starter, passing=2)), Light(colour, ""), fingerprint())
    memory.solved |= {"brief/1": 2}
    memory.save()
    return recall(read_rotation())


def test_a_light_is_logged_unless_it_and_the_files_are_unchanged(starter):
    assert [log(starter, colour).lights for colour in ("Red", "Red", "Green")] == ["R", "R", "RG"]
    starter.append("README.md", "prose")
    assert log(starter, "Green").lights == "RG"
    starter.write("words.txt", "crane")
    assert log(starter, "Green").lights == "RGG"


def test_only_the_latest_lights_are_kept(starter):
    memory = recall(read_rotation())
    memory.lights = "A" + "R" * (MOST_LIGHTS - 1)
    memory.save()
    assert log(starter, "Green").lights == "R" * (MOST_LIGHTS - 1) + "G"


def test_what_a_laptop_has_seen_is_filed_under_the_branch_and_its_last_turn(starter):
    log(starter, "Green")
    starter.git("switch", "-c", "other")
    assert recall(read_rotation()).solved == {}
    starter.git("switch", "main")
    assert recall(read_rotation()).solved == {"brief/1": 2}
    for solved in "brief/1=1 brief/2=5", "brief/2=4 brief/3=1":
        starter.commit(f"A turn\n\nKata-Solved: {solved}\nKata-Examples: 7/24")
    memory = recall(read_rotation())
    assert (memory.solved, memory.lights) == ({"brief/1": 1, "brief/2": 5, "brief/3": 1}, "")


ENTRY = {"branch": "main", "turn": ""}
DAMAGED = [{"main": 7}, {"main": {"new": 1}}, [1], None] + [
    {"main": ENTRY | part}
    for part in ({"solved": [1]}, {"solved": {"a": "b"}}, {"lights": "R\nX: y"}, {"passed": "1"})
]


@pytest.mark.parametrize("content", [b"", b"\xff\x00{", *map(json.dumps, DAMAGED)])
def test_a_damaged_memory_is_ignored(starter, content):
    starter.write(MEMORY, content)
    assert log(starter, "Red").lights == "R"


def test_a_memory_that_cannot_be_written_stops_nothing(starter):
    starter.write("build", "a file")
    assert log(starter, "Red").lights == ""


def test_the_loop_mentions_the_speed_only_if_it_is_slower_than_usual():
    usual, slow = (Finding("One check", s, "20 ms") for s in (Status.PASSED, Status.MEASURED))
    assert display.evidence(Findings(speed=usual)) == ""
    assert display.evidence(Findings(speed=slow)) == "• One check: 20 ms"
