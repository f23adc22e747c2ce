"""What the loop says about the last run."""

import time

import pytest
from prepared import CUT_SHORT, run_of
from workspace import FIRST, SCORER

from dojo.loop.file_ids import read_file_ids
from dojo.loop.log import log_the_run

SPIRO = "ALTEN / spiro"  # started
BOOST = "ALTEN / boost"  # with @todo


@pytest.fixture
def after(fresh):
    """Return a function that gives the broken and the lost examples after one more run."""
    fresh.start_rules(1).commit("The first rule")

    def after(failing=(), **others):
        run = run_of(fresh, failing, **others)
        hindsight = log_the_run(run, time.time(), read_file_ids(), "")
        return [[one.words for one in some] for some in (hindsight.broken, hindsight.lost)]

    return after


def test_what_has_stopped_passing_is_named_until_it_passes_even_across_an_amber_run(after):
    assert after([SPIRO, BOOST]) == [[], []]
    after()
    assert after([SPIRO, BOOST]) == [[SPIRO], [BOOST]]
    after(**CUT_SHORT)
    assert after([SPIRO, BOOST]) == [[SPIRO], [BOOST]]
    assert after() == [[], []]


def test_the_feature_that_was_red_last_is_remembered_while_the_light_is_green(after, fresh):
    after([SPIRO])
    after()
    assert log_the_run(run_of(fresh), time.time(), read_file_ids(), "").last_red_file == FIRST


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
