"""The history of a made-up session: the team works together, splits into two crews, and joins."""

from itertools import count

from workspace import SCORER

PEOPLE = [f"{name} Test <{name.lower()}@example.test>" for name in ("Ann", "Bo", "Cy", "Dee")]
CREWS = {"left": PEOPLE[:2], "right": PEOPLE[2:]}
TEST_FIRST = ("RGGRGRGGRG", "TCCTCTCCTC")
TEST_LAST = ("GGRGGGGAGG", "CCCCTTCCCT")


def play_a_session(starter, runs=TEST_FIRST):
    """Make six turns together, two in each crew, a join that keeps left, and two more turns."""
    minutes = count(0, 4)

    def next_time():
        return {"GIT_AUTHOR_DATE": f"2020-02-02T10:{next(minutes):02}:00Z"}

    def turn(number, people, crew=""):
        driver = people[number % len(people)]
        trailers = [f"Co-authored-by: {person}" for person in people if person != driver]
        trailers += [f"Kata-Crew: {crew}"] if crew else []
        trailers += [f"Kata-Runs: {runs[0]}", f"Kata-Edits: {runs[1]}", "Kata-Examples: 9/24"]
        subject = f"Step {number + 1} {crew}".strip()
        starter.append(SCORER, f"# {subject}\n")
        starter.commit("\n".join([f"{subject}\n", *trailers]), driver, **next_time())

    starter.write("team.txt", "\n".join(PEOPLE))
    for number in range(6):
        turn(number, PEOPLE)
    for crew in CREWS:
        starter.git("branch", crew)
    for number in 6, 7:
        for crew, people in CREWS.items():
            starter.git("switch", crew)
            turn(number, people, crew)
    starter.git("switch", "main")
    as_ann = {"GIT_AUTHOR_NAME": "Ann Test", "GIT_AUTHOR_EMAIL": "ann@example.test"}
    starter.git("merge", "--no-ff", "--no-edit", "left", **as_ann, **next_time())
    starter.git("merge", "-s", "ours", "--no-edit", "right", **as_ann, **next_time())
    for number in 8, 9:
        turn(number, PEOPLE)
    return starter
