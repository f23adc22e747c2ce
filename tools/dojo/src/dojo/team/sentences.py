"""What the record says in a sentence: its headline, the title of a lane, and the red lights."""

from dojo.support.terminal import listed, plural
from dojo.team.history import Commit, people_in
from dojo.team.people import Person
from dojo.team.record import Record
from dojo.team.story import Lane


def headline(record: Record) -> str:
    """Return the turns and the people in them. Plain commits count only if there is no turn."""
    commits = record.turns or [one for one in record.plain_commits if people_in([one])]
    if not commits:
        return "No turns or commits are recorded"
    crews = f", in {plural(len(record.crews), 'crew')}" if record.crews else ""
    return f"{_counted(commits)} by {_one_group(record) or _who(record, commits)}{crews}"


def short_headline(record: Record) -> str:
    if record.crews:
        return f"{_counted(record.turns)}, with {plural(len(record.crews), 'crew')}"
    return headline(record)


def title_of(record: Record, lane: Lane) -> str:
    """Return the title that a lane needs in a record that has crews."""
    if not lane.crew:
        return "Before the split" if lane.is_before_the_split else "After the split"
    commits = [entry.commit for entry in lane.entries]
    names = listed([record.name(person) for person in people_in(commits)])
    return f"Crew {lane.crew}: {_counted(commits)} by {names}"


def about_red_lights(record: Record) -> str:
    counts = [f"{plural(count, 'time')} {when}" for when, count in record.red_counts.items()]
    if not counts:
        return ""
    sentence = f"The light turned from green to red {', and '.join(counts)}."
    if unknown := sum(not (turn.runs and turn.runs[0].edit) for turn in record.turns):
        sentence += f" {plural(unknown, 'turn does', 'turns do')} not say what was edited."
    return sentence


def _one_group(record: Record) -> str:
    """Return "a pair" or "a mob of 3", if the turns are one line and all name those people."""
    turns_up_to: dict[str, int] = {}  # in the longest line that leads to each commit
    for commit in record.commits:
        before = max((turns_up_to.get(parent, 0) for parent in commit.parents), default=0)
        turns_up_to[commit.sha] = before + 1 if commit.is_turn else before
    people = people_in(record.turns)
    is_one_line = max(turns_up_to.values()) == len(record.turns)
    are_the_same = all(set(people_in([turn])) == set(people) for turn in record.turns)
    if not (is_one_line and are_the_same) or len(people) < 2 or _outsiders(record, people):
        return ""
    return "a pair" if len(people) == 2 else f"a mob of {len(people)}"


def _outsiders(record: Record, people: list[Person]) -> list[Person]:
    roster = record.roster.people
    return [person for person in people if roster and person not in roster]


def _who(record: Record, commits: list[Commit]) -> str:
    people = people_in(commits)
    outside = len(_outsiders(record, people))
    parts = []
    if len(people) > outside or not outside:
        parts.append(plural(len(people) - outside, "person", "people"))
    if outside:
        parts.append(f"{plural(outside, 'author')} not in team.txt")
    return " and ".join(parts)


def _counted(commits: list[Commit]) -> str:
    turns = sum(commit.is_turn for commit in commits)
    counts = {"turn": turns, "commit": len(commits) - turns}
    return listed([plural(number, noun) for noun, number in counts.items() if number])
