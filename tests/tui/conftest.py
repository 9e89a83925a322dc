import gc

import pytest

from tests.support import meningitis


@pytest.fixture
def root(tmp_path):
    """An empty workspace."""
    folder = tmp_path.resolve() / "workspace"
    folder.mkdir()
    (folder / "carebench.toml").touch()
    return folder


@pytest.fixture
def case(root):
    """A valid case among the drafts."""
    return meningitis.write(root / "drafts")


@pytest.fixture(autouse=True)
def short_collections():
    """An app makes much garbage, and each collection would also walk all that earlier tests have loaded."""
    gc.freeze()
    yield
    gc.unfreeze()
