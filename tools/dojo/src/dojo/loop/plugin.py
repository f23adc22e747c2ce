"""The pytest plugin behind make test and make spec. The Makefile names it with -p.

pytest runs the team's own files. Afterwards, this plugin runs the proof and shows the light.
"""

import gc
import sys
import time
from collections.abc import Generator

import pytest

from dojo.loop import screen
from dojo.loop.file_ids import read_file_ids
from dojo.loop.log import Hindsight, log_the_run
from dojo.loop.selection import Selection
from dojo.loop.whole_run import add_warnings_and_proofs
from dojo.run.coverage import CoverageReader, ignore_the_gate_of_the_settings
from dojo.run.pass_or_fail import colour_of
from dojo.run.pytest_internals import Quiet, early_options
from dojo.run.pytest_run import PytestRun
from dojo.run.recorder import Recorder, require_a_whole_run
from dojo.spec.reader import selected_examples
from dojo.support.child import RARE_COLLECTIONS
from dojo.support.command import INTERRUPTED, write_utf8
from dojo.support.errors import DojoError
from dojo.support.make_arguments import check_make_arguments
from dojo.support.terminal import Colour, clear_screen, show
from dojo.team.rotation import read_rotation

WITH_ARGS = "With ARGS there is no light, and the proof does not run."
SKIPPED_BREAKPOINT = "make watch skips a breakpoint. To stop there, run make test."


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("dojo").addoption
    add("--examples-only", action="store_true", help="leave out the tests that are not examples")
    add("--dojo-only", default="", type=str.strip, help="the value of ONLY")
    add("--dojo-args", action="store_true", help="there are ARGS, so pytest prints its report")
    add("--dojo-watch", action="store_true", help="make watch has started this run")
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
        options = early_options(config)
        self.options = options
        self.began = time.time()
        is_selection = bool(options.dojo_only or options.dojo_args)
        is_logged = not (options.examples_only or is_selection)
        self.files = read_file_ids() if is_logged else None
        self.run = PytestRun.of_folder()
        self.run.with_tests = not options.examples_only
        self.run.is_selection = is_selection
        self.run.required = selected_examples(self.run.spec, options.dojo_only)
        self.recorder = Recorder(self.run)

        plugins = [self.recorder, Selection(self.run), self]
        if options.dojo_args:
            ignore_the_gate_of_the_settings(config)
        else:
            plugins += [Quiet(), CoverageReader(self.run)]
        for plugin in plugins:
            config.pluginmanager.register(plugin)
        if options.dojo_watch:
            sys.breakpointhook = self._skip_breakpoint

    def _skip_breakpoint(self, *_: object, **__: object) -> None:
        if SKIPPED_BREAKPOINT not in self.run.warnings:
            self.run.warnings.append(SKIPPED_BREAKPOINT)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self) -> Generator[None, int, int]:
        status = yield
        if self.options.dojo_args:
            return self._after_pytests_report(status)
        try:
            return self._show_the_light(status)
        except KeyboardInterrupt:
            return INTERRUPTED
        finally:
            gc.freeze()  # Python then exits without another look at every object

    def _after_pytests_report(self, status: int) -> int:
        reason = screen.what_pytest_cannot_know(self.run)
        notes = [*self.run.warnings, WITH_ARGS if self.run.with_tests and self.run.ran else ""]
        show("\n".join(filter(None, notes)), reason)
        return status or int(bool(reason))

    def _show_the_light(self, status: int) -> int:
        run = self.run
        if run.was_interrupted:
            show(f"The run was interrupted. {run.problems[-1].failure}")
            return INTERRUPTED
        require_a_whole_run(run, status)
        add_warnings_and_proofs(run)
        hindsight = Hindsight()
        rotation = read_rotation()
        by_watch = self.options.dojo_watch
        if self.files:
            hindsight = log_the_run(run, self.began, self.files, rotation.crew, by_watch=by_watch)

        if by_watch:  # make watch itself says who drives
            clear_screen()
            screen.show_run(run, hindsight)
        else:
            screen.show_run(run, hindsight)
            show(rotation.advice())
        return 0 if colour_of(run) is Colour.GREEN else 1
