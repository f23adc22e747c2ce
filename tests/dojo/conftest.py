import pytest
from workspace import Workspace


@pytest.fixture
def project(tmp_path):
    return Workspace.copy_of_project(tmp_path / "a [kata] folder")
