"""The proof of pick_word. It is a few unit tests, so a team can paste the one that fails."""

import random
import runpy
from dataclasses import replace
from pathlib import Path

from dojo.proof.paste import to_paste
from dojo.proof.result import Proof
from dojo.support.answer import import_answer
from dojo.support.failure import Failure
from dojo.support.limits import CANNOT_RUN, limits, watchdog

TESTS = Path(__file__).with_name("picker_tests")
# Each is a file in that folder, with one test of the same name.
FAULTS_BY_TEST = {
    "test_a_word_that_fits_comes_back": "misses the word that fits, or changes its spelling",
    "test_nothing_fits": "does not raise a ValueError when no word fits",
    "test_rng_or_chance_decides": "does not follow rng, or does not vary without it",
    "test_every_word_can_come_up": "never picks some of the words",
    "test_a_long_list_is_read_to_its_end": "ignores a part of a long list",
}


def prove() -> Proof:
    for name, fault in FAULTS_BY_TEST.items():
        import_answer()  # anew, so that the test that is printed fails by itself too
        watchdog.allow(limits.test_seconds)
        file = TESTS / f"{name}.py"
        random.seed(0)  # as the given steps do, so even a picker that ignores rng gets one verdict
        try:
            runpy.run_path(str(file))[name]()
        except BaseException as error:
            source = file.read_text("utf-8").strip()
            paste = to_paste(Path(f"tests/{name}.py"), source)
            failure = Failure.of(error)
            if not failure.place:  # one of these tests has raised it
                failure = Failure.stated(str(error) if isinstance(error, AssertionError) else "")
            did_not_end = isinstance(error, CANNOT_RUN)
            return Proof(
                "pick_word", f"pick_word {fault}", replace(failure, paste=paste), did_not_end
            )
    return Proof("pick_word", f"pick_word passes all {len(FAULTS_BY_TEST)} checks")
