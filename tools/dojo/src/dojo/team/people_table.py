"""The table of who drove, who navigated and who committed."""

from dojo.team.history import people_in
from dojo.team.people import Person
from dojo.team.record import Record


def people_table(record: Record) -> list[list[str]]:
    turns = record.turns
    plain = record.plain_commits
    people = people_in(turns + plain)
    table = {"Person": [record.name(person) for person in people]}
    if record.crews or record.roster.crews:
        table["Crews"] = [", ".join(_crews_of(record, person)) for person in people]
    if turns:
        table["Drove"] = [str(sum(turn.author == p for turn in turns)) for p in people]
        table["Navigated"] = [_navigated(record, person) for person in people]
    if plain:
        table["Commits"] = [str(sum(p in commit.people for commit in plain)) for p in people]
    return [list(table), *map(list, zip(*table.values()))]


def _crews_of(record: Record, person: Person) -> list[str]:
    by_turns = [crew for crew, turns in record.crews.items() if person in people_in(turns)]
    by_roster = [crew for crew, members in record.roster.crews.items() if person in members]
    return list(dict.fromkeys(by_turns + by_roster))


def _navigated(record: Record, person: Person) -> str:
    number = sum(person in turn.co_authors for turn in record.turns)
    if all(turn.knows_navigators or turn.author == person for turn in record.turns):
        return str(number)
    return f"at least {number}" if number else "unknown"
