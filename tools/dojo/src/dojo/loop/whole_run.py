"""The run of make test for make next and make turn, which need its outcomes and show them later."""

from dojo.loop.after_pytest import add_warnings_and_proofs
from dojo.run.coverage import CoverageReader
from dojo.run.run import Run
from dojo.run.start import run_pytest

ONE_DAY = 24 * 60 * 60  # make test has no limit by the clock, and the light must be the same


def whole_run() -> Run:
    run = run_pytest(Run.of_folder(), "--cov", plugins=[CoverageReader], seconds=ONE_DAY)
    add_warnings_and_proofs(run)
    return run
