import os
import signal

import pytest
from workspace import ROSTER, Workspace

from dojo.starter.create import create

FROM_THE_OUTER_MAKE = ("MAKE", "MFLAGS", "READ_MAKEFILES", "TYPED_")
FROM_A_CI_SERVER = ("CI", "BUILD_NUMBER")  # with either, pytest prints every failure twice
NOT_INHERITED = (*FROM_THE_OUTER_MAKE, *FROM_A_CI_SERVER, "GIT_", "NO_COLOR", "PYTEST_X", "PYTHON")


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

    def new_starter(root, features="brief"):
        if not (desk.root / features).exists():
            create(desk.root / features, desk.root / "roster.txt", features)
        return Workspace(desk.root / features).copy(root)

    return new_starter


@pytest.fixture
def fresh(new_starter, tmp_path, monkeypatch):
    """A starter as make kata leaves it, with @todo on every scenario."""
    fresh = new_starter(tmp_path / "it's [a] $kata")
    monkeypatch.chdir(fresh.root)
    return fresh


@pytest.fixture
def starter(fresh):
    """A starter in which every rule is started."""
    fresh.start_all().git("commit", "--amend", "--no-edit", "--all")
    return fresh


@pytest.fixture
def solved(starter):
    return starter.solve()
