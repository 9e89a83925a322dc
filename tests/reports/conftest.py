import pytest

from tests.support.runs import write_pool


@pytest.fixture
def cases(tmp_path, monkeypatch):
    """Three cases in the working directory."""
    monkeypatch.chdir(tmp_path)
    return write_pool(tmp_path / "cases", 3)
