import pytest

from tests.browser.lab import ROOT
from tests.rehearsals.clean import run


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A fresh clone, which holds only what is committed."""
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", ROOT, folder)
    return folder
