import signal
import sys

import pytest

from dojo import __main__ as commands
from dojo.loop import start
from dojo.support import child
from dojo.support.command import run_command
from dojo.support.limits import limits

PYTEST_WITH_LIMITS = """
from dojo.support.limits import limits
vars(limits).update({})
import pytest
raise SystemExit(pytest.main())
"""
NOT_IN_A_STARTER = ["-pno:hypothesispytest", "-pno:xdist"]


@pytest.fixture(autouse=True)
def small_proof(monkeypatch):
    monkeypatch.setattr(limits, "proof_cases", 3000)


@pytest.fixture
def measured_children(monkeypatch):
    """Coverage slows a child by half, so only the tests of what runs there ask for it."""
    monkeypatch.setattr(child, "FOR_PYTEST", ("PYTEST_",))


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(limits, "example_seconds", 0.4)


@pytest.fixture
def dojo(monkeypatch, capfd):
    """Return a function that runs a command in this process, and returns what it printed."""

    def dojo(*arguments, status=0, main=commands.main):
        with_limits = PYTEST_WITH_LIMITS.format(vars(limits))
        monkeypatch.setattr(
            start, "PYTEST", [sys.executable, "-I", "-c", with_limits, *NOT_IN_A_STARTER]
        )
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
