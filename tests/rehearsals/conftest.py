import pytest

from tests.browser.lab import ROOT
from tests.rehearsals.clean import run


@pytest.fixture(scope="module", autouse=True)
def _no_compiling():
    """Much of an install is spent in compiling modules that nothing will import."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_COMPILE", "0")
        yield


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A fresh clone, which holds only what is committed."""
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", ROOT, folder)
    return folder
