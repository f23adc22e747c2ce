import os
import signal
import sys

import pytest
from workspace import ROSTER, Workspace

from dojo import __main__ as commands
from dojo.loop import make_test
from dojo.starter.create import create
from dojo.support import child
from dojo.support.command import run_command
from dojo.support.limits import limits
from dojo.team.roster import read_roster

FROM_THE_OUTER_MAKE = ("MAKE", "MFLAGS", "READ_MAKEFILES", "TYPED_")
FROM_A_CI_SERVER = ("CI", "BUILD_NUMBER")  # with either, pytest prints every failure twice
NOT_INHERITED = (*FROM_THE_OUTER_MAKE, *FROM_A_CI_SERVER, "GIT_", "NO_COLOR", "PYTEST_X", "PYTHON")
PYTEST_WITH_LIMITS = """
from dojo.support.limits import limits
vars(limits).update({})
import pytest
raise SystemExit(pytest.main())
"""
NOT_IN_A_STARTER = ["-pno:hypothesispytest", "-pno:xdist"]


@pytest.fixture(scope="session", autouse=True)
def borrowed_laptop():
    """git has no identity and no settings, and pytest prints what it would outside CI."""
    for name in [name for name in os.environ if name.startswith(NOT_INHERITED)]:
        del os.environ[name]
    os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1", TZ="UTC", TERM="xterm")


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_works():
    """A shell starts a background job with Ctrl-C ignored, and every child would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def project(tmp_path):
    return Workspace.copy_of_project(tmp_path / "a [kata] folder")


@pytest.fixture(scope="session")
def new_starter(tmp_path_factory):
    """Return a function that copies a starter for three made-up people. Each kind is made once."""
    desk = Workspace(tmp_path_factory.mktemp("desk"))
    desk.write("roster.txt", ROSTER)

    def new_starter(root, features="brief", started=False):
        original = Workspace(desk.root / f"{features}-{started}")
        if not original.root.exists():
            create(original.root, read_roster(desk.root / "roster.txt"), features)
            if started:
                original.start_all().git("commit", "--amend", "--no-edit", "--all")
            original.git("gc", "--prune=now")  # a few packed files are quicker to copy
            for sample in original.root.glob(".git/hooks/*.sample"):
                sample.unlink()
        return original.copy(root)

    return new_starter


@pytest.fixture
def fresh(new_starter, tmp_path, monkeypatch):
    """A starter as make kata leaves it, with @todo on every scenario."""
    fresh = new_starter(tmp_path / "it's [a] $kata")
    monkeypatch.chdir(fresh.root)
    return fresh


@pytest.fixture
def starter(new_starter, tmp_path, monkeypatch):
    """A starter in which every rule is started."""
    starter = new_starter(tmp_path / "it's [a] $kata", started=True)
    monkeypatch.chdir(starter.root)
    return starter


@pytest.fixture
def bare(new_starter, tmp_path, monkeypatch):
    """A starter with FEATURES=none."""
    bare = new_starter(tmp_path / "ours", "none")
    monkeypatch.chdir(bare.root)
    return bare


@pytest.fixture
def solved(starter):
    return starter.solve()


@pytest.fixture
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
def dojo(monkeypatch, capfd, small_proof):
    """Return a function that runs a command in this process, and returns what it printed."""

    def dojo(*arguments, status=0, main=commands.main):
        with_limits = PYTEST_WITH_LIMITS.format(vars(limits))
        monkeypatch.setattr(
            make_test, "PYTEST", [sys.executable, "-I", "-c", with_limits, *NOT_IN_A_STARTER]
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
