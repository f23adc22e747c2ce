"""One sentence on how a team worked, from who shared a keyboard, and when."""

from itertools import combinations, groupby

from dojo.support.terminal import listed, plural
from dojo.team.history import Commit, people_in
from dojo.team.lanes import Graph
from dojo.team.merges import Merge
from dojo.team.people import Person

NUMBERS = {2: "two", 3: "three", 4: "four"}


def headline(graph: Graph, merges: list[Merge]) -> str:
    work = [commit for commit in graph.commits if not commit.is_merge]
    turns = [commit for commit in work if commit.is_turn]
    if not work:
        return "No turns or commits are recorded"
    alone = "on separate cards"  # how people who worked alone did so
    if any(merge.set_aside or merge.mixed for merge in merges):
        alone = "with a solution each"
    if not turns:
        is_apart = len(by_crew(work)) > 1 and len(people_in(work)) > 1
        who = _apart(work, graph, alone) if is_apart else at_one_keyboard(work)
        return f"{count_of(work)} by {who}"
    told = [commit for commit in work if commit.is_turn or commit.crew]
    apart = [commit for commit in told if commit.crew]
    everyone = people_in(told)
    if len(by_crew(told)) == 1 or (len(by_crew(apart)) == 1 and _all_have(told, everyone)):
        return f"{count_of(told)} by {at_one_keyboard(told)}"
    phases: list[str] = []
    for is_apart, commits in groupby(told, key=lambda commit: bool(commit.crew)):
        who = _apart(apart, graph, alone) if is_apart else at_one_keyboard(list(commits))
        phase = f"together as {who}" if phases and not is_apart else who
        phases += [phase] if phase not in phases else []
    return f"{count_of(told)} by {', and then '.join(phases)}"


def count_of(work: list[Commit]) -> str:
    turns = sum(commit.is_turn for commit in work)
    counts = {"turn": turns, "commit": len(work) - turns}
    return listed([plural(count, noun) for noun, count in counts.items() if count])


def by_crew(commits: list[Commit]) -> dict[str, list[Commit]]:
    crews = dict.fromkeys(commit.crew for commit in commits)
    return {crew: [commit for commit in commits if commit.crew == crew] for crew in crews}


def at_one_keyboard(work: list[Commit]) -> str:
    turns = [commit for commit in work if commit.is_turn]
    people = people_in(work)
    count = plural(len(people), "person", "people") if len(people) > 1 else "one person"
    if not all(turn.knows_navigators for turn in turns):
        return f"at least {count}"
    if not turns and len(people) == 1:
        return "one author"
    keyboards = {frozenset(turn.people) for turn in turns}
    if any(one.isdisjoint(other) for one, other in combinations(keyboards, 2)):
        return f"{count}, at most {max(map(len, keyboards))} at a keyboard"
    if len(people) == 1 or not (set(people_in(turns)) == set(people) or _all_have(work, people)):
        return count
    return "a pair" if len(people) == 2 else f"a mob of {len(people)}"


def _all_have(work: list[Commit], people: list[Person]) -> bool:
    return all(set(commit.people) == set(people) for commit in work)


def _apart(work: list[Commit], graph: Graph, alone: str) -> str:
    lanes = list(by_crew(work).values())
    if len(lanes) == 1:
        return at_one_keyboard(work)
    groups = [frozenset(people_in(lane)) for lane in lanes]
    count = len(people_in(work))
    is_parallel = any(_side_by_side(one, other, graph) for one, other in combinations(lanes, 2))
    when = " in parallel" if is_parallel else ", one after the other"
    if len(set(groups)) == 1:
        who = f"{count} people" if count > 1 else "one person"
        return f"{who} on {len(lanes)} branches{when}"
    kinds = [at_one_keyboard(lane).replace("author", "person") for lane in lanes]
    if set(kinds) == {"one person"}:
        return f"{count} people {alone}"
    if set(kinds) == {"a pair"}:
        return f"{NUMBERS.get(len(set(groups)), len(set(groups)))} pairs{when}"
    if sum(map(len, groups)) > count:  # someone is in two lanes
        return f"{count} people on {len(lanes)} branches{when}"
    return f"{listed(kinds)}{when}"


def _side_by_side(one: list[Commit], other: list[Commit], graph: Graph) -> bool:
    """Unless one began, and stayed, where the other had ended."""
    return not any(
        graph.follows(later[0], earlier[-1])
        and later[0].time >= earlier[-1].time
        and not later[0].was_moved
        for earlier, later in [(one, other), (other, one)]
    )
