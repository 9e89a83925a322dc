import pytest

from authoring.llm import failures
from tests.support.runs import write_pool


@pytest.fixture
def pool(tmp_path, monkeypatch):
    """Two cases in the working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(failures, "FIRST_WAIT", 0)
    return write_pool(tmp_path / "cases", 2)
