import re
import signal
import sys

import pytest

from dojo import __main__ as commands
from dojo.support import supervisor
from dojo.support.command import run_command
from dojo.support.limits import limits


@pytest.fixture(autouse=True)
def small_proof(monkeypatch):
    monkeypatch.setattr(limits, "proof_cases", 3000)


@pytest.fixture
def measured_children(monkeypatch):
    """Coverage slows a child by half, so only the tests of what runs there ask for it."""
    but_for_selftest = f"(?!COVERAGE_PROCESS_CONFIG)({supervisor.NOT_INHERITED.pattern})"
    monkeypatch.setattr(supervisor, "NOT_INHERITED", re.compile(but_for_selftest))


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(limits, "example_seconds", 0.5)
    monkeypatch.setattr(limits, "processor_seconds", 0.1)


@pytest.fixture
def dojo(monkeypatch, capfd):
    """Return a function that runs a command in this process, and returns what it printed."""

    def dojo(*arguments, status=0, main=commands.main):
        monkeypatch.setattr(sys, "argv", ["dojo", *map(str, arguments)])
        monkeypatch.setattr(sys, "path", ["", *sys.path])
        handlers = {n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
        with pytest.raises(SystemExit) as stop:
            run_command(main)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        said, code = "".join(capfd.readouterr()), stop.value.code
        if isinstance(code, str):
            said, code = f"{said}{code}\n", 1
        assert code == status, said
        return said

    return dojo
