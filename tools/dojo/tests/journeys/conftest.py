import fcntl
import shutil

import pytest
from pages import Pages
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def tools(new_starter, tmp_path_factory):
    """Return one starter's .venv, installed once for all workers, as a facilitator would."""
    shared = tmp_path_factory.getbasetemp().parent
    with (shared / "tools.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "first").exists():
            new_starter(shared / "first").make("lint", PIP_USER="1")
    return shared / "first/.venv"


@pytest.fixture
def installed(starter, tools):
    return starter.with_tools(tools)


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium")
    assert program, "These tests need Chromium: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )


@pytest.fixture
def pages(browser):
    with browser.new_context(offline=True) as context:
        yield Pages(context)
