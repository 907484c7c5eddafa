from collections import defaultdict

import pytest
from hypothesis import settings

from tests.browser.lab import JUPYTERLAB, Lab, Notebook7, chromium, server
from tests.browser.pages import Pages
from tests.browser.site import Site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.register_profile("few", settings.get_profile("seeded"), max_examples=10)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Drop the cases that only repeat, on a slower host, what JupyterLab runs in full.

    In Chromium, a page keeps a test's first and last case. In Firefox and WebKit, a page and the
    site keep only the smoke tests.
    """
    repeats, on_pages = set(), defaultdict(list)
    for item in items:
        if not hasattr(item, "callspec") or any(map(item.get_closest_marker, ("smoke", "hosts"))):
            continue
        if item.callspec.params.get("host") == "page":
            on_pages[item.function].append(item)
        if item.callspec.params.get("address") in ("site", "page"):
            repeats.add(item)
    repeats.update(item for cases in on_pages.values() for item in cases[1:-1])
    config.hook.pytest_deselected(items=list(repeats))
    items[:] = [item for item in items if item not in repeats]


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


@pytest.fixture(scope="session")
def site(browser):
    with Site(browser) as running:
        yield running


@pytest.fixture(scope="session")
def page(browser, tmp_path_factory):
    return Pages(browser, tmp_path_factory.mktemp("pages"))


@pytest.fixture(scope="module")
def host(lab):
    """JupyterLab. `tests/browser` has its own `host` and `notebook`, for each host in turn."""
    return lab


@pytest.fixture(scope="module")
def shared_notebook(host):
    with host.notebook() as opened:
        yield opened


@pytest.fixture
def notebook(shared_notebook):
    """A notebook on a real host, whose page must raise no error and stay off the network."""
    shared_notebook.errors.clear()
    yield shared_notebook
    shared_notebook.clear()
    assert shared_notebook.errors == []
    assert shared_notebook.outside_requests == []
