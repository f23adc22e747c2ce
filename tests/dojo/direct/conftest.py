import re

import pytest

from dojo.support import supervisor
from dojo.support.limits import limits


@pytest.fixture(autouse=True)
def small_proof_and_measured_children(monkeypatch):
    monkeypatch.setattr(limits, "proof_cases", 3000)
    but_for_selftest = f"(?!COVERAGE_PROCESS_CONFIG)({supervisor.NOT_INHERITED.pattern})"
    monkeypatch.setattr(supervisor, "NOT_INHERITED", re.compile(but_for_selftest))


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(limits, "example_seconds", 0.5)
    monkeypatch.setattr(limits, "processor_seconds", 0.1)
