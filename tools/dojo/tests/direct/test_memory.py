"""What the loop says about the last run."""

import json

import pytest
from prepared import CUT_SHORT, run_of
from workspace import FIRST, SCORER

from dojo.loop.file_ids import read_file_ids
from dojo.loop.memory import KEY, compare_with_the_last_run

SPIRO = "ALTEN / spiro"  # started
BOOST = "ALTEN / boost"  # with @todo


class Cache(dict):
    def set(self, key, value):
        self[key] = json.loads(json.dumps(value))


@pytest.fixture
def cache():
    return Cache()


@pytest.fixture
def after(fresh, cache):
    """Return a function that gives the broken and the lost examples after one more run."""
    fresh.start_rules(1).commit("The first rule")

    def after(failing=(), **others):
        run = run_of(fresh, failing, **others)
        hindsight = compare_with_the_last_run(cache, run, read_file_ids())
        return [[one.words for one in some] for some in (hindsight.broken, hindsight.lost)]

    return after


def test_what_has_stopped_passing_is_named_until_it_passes_even_across_an_amber_run(after, cache):
    assert after([SPIRO, BOOST]) == [[], []]
    after()
    assert after([SPIRO, BOOST]) == [[SPIRO], [BOOST]]
    after(**CUT_SHORT)
    assert after([SPIRO, BOOST]) == [[SPIRO], [BOOST]]
    assert after() == [[], []]
    assert cache[KEY]["feature"] == FIRST


def test_a_lost_example_that_is_then_started_was_not_broken_by_starting_it(after, fresh):
    after()
    after([BOOST])
    fresh.start_rules(1)
    assert after([BOOST]) == [[], []]


def test_another_branch_is_not_compared_with_this_one(after, fresh):
    fresh.git("switch", "-c", "ours")
    fresh.append(SCORER, "# solved")
    fresh.commit("Solve it")
    after()
    fresh.git("switch", "main")
    assert after([SPIRO, BOOST]) == [[], []]


@pytest.mark.parametrize("stored", [None, [1], {"files": {"a": 1}}])
def test_a_damaged_memory_is_ignored(after, cache, stored):
    cache[KEY] = stored
    assert after([SPIRO]) == [[], []]
