"""The pytest plugin behind make test and make spec. The Makefile names it with -p.

pytest runs the team's own files. Afterwards, this plugin runs the proof and shows the light.
"""

import gc
import pickle
import sys
import time
from collections.abc import Generator
from pathlib import Path

import pytest

from dojo.loop import log, screen
from dojo.loop.file_ids import read_file_ids
from dojo.loop.memory import compare_with_the_last_run
from dojo.loop.result import Hindsight, Result
from dojo.loop.selection import Selection
from dojo.run.coverage import CoverageReader
from dojo.run.light import colour_of
from dojo.run.quiet import Quiet
from dojo.run.recorder import Recorder
from dojo.run.run import Run
from dojo.run.weak_tests import warnings_about_tests
from dojo.spec.reader import selected_examples
from dojo.spec.wording import CALLS
from dojo.support.child import RARE_COLLECTIONS
from dojo.support.colour import Colour
from dojo.support.command import INTERRUPTED, write_utf8
from dojo.support.errors import DojoError
from dojo.support.limits import limits
from dojo.support.make_arguments import check_make_arguments
from dojo.support.terminal import clear_screen, show
from dojo.team.rotation import read_rotation

WITH_ARGS = "With ARGS there is no light, and the proof does not run."
SKIPPED_BREAKPOINT = "make watch skips a breakpoint. To stop there, run make test."


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("dojo").addoption
    add("--examples-only", action="store_true", help="leave out the tests that are not examples")
    add("--dojo-only", default="", type=str.strip, help="the value of ONLY")
    add("--dojo-args", action="store_true", help="there are ARGS, so pytest prints its report")
    add("--dojo-watch", action="store_true", help="make watch has started this run")
    add("--dojo-save", help="write the result into this file, and show nothing")
    gc.set_threshold(RARE_COLLECTIONS)
    write_utf8()  # now, before pytest captures the output


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None]:
    gc.freeze()  # pytest ends by collecting garbage, and need not look through the imports
    try:
        check_make_arguments()
        loop = Loop(early_config)
    except DojoError as error:
        raise pytest.UsageError(str(error)) from None
    yield from loop.recorder.pytest_load_initial_conftests(early_config)


class Loop:
    def __init__(self, config: pytest.Config) -> None:
        options = config.known_args_namespace
        self.options = options
        is_selection = bool(options.dojo_only or options.dojo_args)
        self.is_whole = not (options.examples_only or is_selection)  # only such a run is logged
        self.began = time.time()
        self.files = read_file_ids() if self.is_whole else None
        self.run = Run.of_folder()
        self.run.with_tests = not options.examples_only
        self.run.is_selection = is_selection
        self.selected = selected_examples(self.run.spec, options.dojo_only)
        self.recorder = Recorder(self.run)
        self.coverage = None

        plugins = [self.recorder, Selection(self.recorder, self.selected), self]
        if options.dojo_args:
            if "--cov-fail-under" not in " ".join(config.invocation_params.args):
                options.cov_fail_under = 0  # a selection fails on coverage only if it asks to
        else:
            self.coverage = CoverageReader()
            plugins += [Quiet(), self.coverage]
        for plugin in plugins:
            config.pluginmanager.register(plugin)
        if options.dojo_watch:
            sys.breakpointhook = self._skip_breakpoint

    def _skip_breakpoint(self, *_: object, **__: object) -> None:
        if SKIPPED_BREAKPOINT not in self.run.warnings:
            self.run.warnings.append(SKIPPED_BREAKPOINT)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        status = yield
        if not self.coverage:
            return self._after_pytests_report(status)
        try:
            return self._report(config, self.coverage, status)
        except KeyboardInterrupt:
            return INTERRUPTED
        finally:
            self.coverage.close()
            gc.freeze()  # Python then exits without another look at every object

    def _after_pytests_report(self, status: int) -> int:
        reason = screen.what_pytest_cannot_know(self.run)
        notes = [*self.run.warnings, WITH_ARGS if self.run.with_tests and self.run.ran else ""]
        show("\n".join(filter(None, notes)), reason)
        return status or int(bool(reason))

    def _report(self, config: pytest.Config, coverage: CoverageReader, status: int) -> int:
        run = self.run
        if run.was_interrupted:
            show(f"The run was interrupted. {run.problems[-1].failure}")
            return INTERRUPTED
        self.recorder.require(self.selected, status)
        if run.with_tests and not run.was_cut_short:
            run.warnings += warnings_about_tests(self.recorder.collected_files)
            self._add_slower_checks(coverage)

        result = self._remember(config) if self.is_whole else Result(run)
        if self.options.dojo_save:
            Path(self.options.dojo_save).write_bytes(pickle.dumps(result))
        elif self.options.dojo_watch:  # make watch itself says who drives
            clear_screen()
            screen.show_result(result)
        else:
            screen.show_result(result)
            show(read_rotation().advice())
        return 0 if colour_of(run) is Colour.GREEN else 1

    def _add_slower_checks(self, coverage: CoverageReader) -> None:
        """They tell the team nothing while an example or a test fails."""
        run = self.run
        if colour_of(run) is not Colour.GREEN:
            return
        from dojo.proof.provers import prove  # only now, because a red run must be quick

        if not run.is_selection and (coverage.required or not run.to_do):
            run.coverage = coverage.finding()
        functions = [function for function in CALLS if run.passes_the_examples_of(function)]
        run.proofs = prove(functions, limits.proof_seconds)

    def _remember(self, config: pytest.Config) -> Result:
        run = self.run
        hindsight = Hindsight()
        if cache := getattr(config, "cache", None):
            hindsight = compare_with_the_last_run(cache, run, self.files)
        if not self.files:
            return Result(run, hindsight)
        line = log.RunLine(
            time=self.began,
            ended=time.time(),
            by_watch=self.options.dojo_watch,
            light=colour_of(run),
            example_fails=colour_of(run) is Colour.RED and bool(run.failed),
            files=self.files,
        )
        log.append(line)
        return Result(run, hindsight, line)
