"""What make test adds once pytest has ended: the warnings about the tests, and the proof."""

from dojo.run.light import colour_of
from dojo.run.run import Run
from dojo.run.weak_tests import warnings_about_tests
from dojo.spec.wording import CALLS
from dojo.support.colour import Colour
from dojo.support.limits import limits


def add_warnings_and_proofs(run: Run) -> None:
    if not run.with_tests or run.was_cut_short:
        return
    run.warnings += warnings_about_tests(run.collected_files)
    if colour_of(run) is Colour.GREEN:
        from dojo.proof.provers import prove  # only now, because a red run must be quick

        functions = [function for function in CALLS if run.passes_the_examples_of(function)]
        run.proofs = prove(functions, limits.proof_seconds)
