import pytest
from hypothesis import settings

from tests.browser.lab import JUPYTERLAB, Lab, Notebook7, chromium, server
from tests.browser.site import Site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser):
    with server(JUPYTERLAB) as running:
        yield Lab(*running, browser)


@pytest.fixture(scope="session")
def notebook7(lab):
    return Notebook7(lab.folder, lab.address, lab.token, lab.browser)


@pytest.fixture(scope="module")
def site(browser):
    with Site(browser) as running:
        yield running


@pytest.fixture(scope="module")
def host(request):
    """JupyterLab, or in `tests/browser` each host in turn."""
    return request.getfixturevalue(getattr(request, "param", "lab"))


@pytest.fixture(scope="module")
def shared_notebook(host):
    with host.notebook() as opened:
        yield opened


@pytest.fixture
def notebook(shared_notebook):
    """A notebook on a real host, whose page must raise no error and stay off the network."""
    shared_notebook.page.evaluate(
        "for (const key in localStorage) if (/^gearlab/.test(key)) localStorage.removeItem(key)"
    )
    shared_notebook.errors.clear()
    yield shared_notebook
    # Gears that were left turning would slow every later test.
    shared_notebook.command("notebook:clear-all-cell-outputs")
    assert shared_notebook.errors == []
    assert shared_notebook.outside_requests == []
