import shutil

import pytest
from pages import Pages
from workspace import PROJECT, ROSTER, Workspace

from dojo.support.limits import limits


@pytest.fixture
def project(tmp_path):
    return Workspace.copy_of_project(tmp_path / "a [kata] folder")


@pytest.fixture(scope="session")
def installed_starter(tmp_path_factory):
    """Made and installed once, as a facilitator would, for three made-up people."""
    desk = Workspace(tmp_path_factory.mktemp("desk"))
    desk.write("roster.txt", ROSTER)
    Workspace(PROJECT).make(
        "kata", f"DIR={desk.root}/it's [a] $kata", f"TEAM={desk.root}/roster.txt"
    )
    starter = Workspace(desk.root / "it's [a] $kata")
    starter.make("lint")
    return starter


@pytest.fixture
def starter(installed_starter, tmp_path):
    return installed_starter.copy(tmp_path / "our kata")


@pytest.fixture
def solved(starter):
    return starter.solve()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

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


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(limits, "example_seconds", 0.5)
    monkeypatch.setattr(limits, "processor_seconds", 0.1)
