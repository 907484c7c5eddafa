"""Which hosts a browser test runs on, and the tabs that the tests share.

A test that takes `host`, `notebook` or `touchscreen` runs in JupyterLab in `make test`, and on a page in
the rehearsal unless it is marked `jupyter`. One that is marked `smoke` runs on a page in `make test`
too, and in Notebook 7 and on the static site in the rehearsal. `hosts("lab", SITE)` runs it on just
those hosts, of which `NOTEBOOK7` and `SITE` wait for the rehearsal. `rehearsal` leaves all its cases to
that. On a page, a test with many cases runs only its first and its last, unless it is `smoke`. To run
one file on pages: `.venv/bin/pytest -m page tests/browser/test_quiz.py`.

Loading JupyterLab takes longer than most tests do. So `notebook` and `touchscreen` are each one tab,
which is reset for every test: set its size or theme freely. Open another, with `host.notebook()`, only
to spoil it. Likewise a page that `show` writes takes over the Pyodide of the one before, and a reload
starts a new one.

The browser is the program that `CHROMIUM` names, or the `chromium` on the path, or else Playwright's
own.
"""

from contextlib import ExitStack, contextmanager
from functools import cache

import pytest

from tests.browser.slow import NOTEBOOK7, SITE


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    if "host" not in metafunc.fixturenames:
        return
    if chosen := marked("hosts"):
        metafunc.parametrize("host", chosen.args, indirect=True)
        return
    hosts = ["lab"]
    if not marked("jupyter"):
        later = [] if marked("smoke") else [pytest.mark.rehearsal]
        hosts.append(pytest.param("page", marks=[pytest.mark.page, *later]))
    if marked("smoke"):
        hosts += [NOTEBOOK7, SITE]
    metafunc.parametrize("host", hosts, indirect=True)


@pytest.fixture
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def shared_tab(lab):  # It takes `lab` so that its tabs close before that server stops.
    """A function that lends a host's tab, whose page must raise no error and stay off the network."""
    with ExitStack() as tabs:

        @cache
        def opened(host, has_touch):
            return tabs.enter_context(host.notebook(has_touch=has_touch))

        @contextmanager
        def lent(host, has_touch):
            tab = opened(host, has_touch)
            tab.errors.clear()
            tab.outside_requests.clear()
            yield tab
            try:
                tab.reset()
            except Exception:
                opened.cache_clear()  # So that one broken tab does not fail every later test.
                raise
            assert tab.errors == []
            assert tab.outside_requests == []

        yield lent


@pytest.fixture
def notebook(host, shared_tab):
    with shared_tab(host, has_touch=False) as tab:
        yield tab


@pytest.fixture
def touchscreen(host, shared_tab):
    with shared_tab(host, has_touch=True) as tab:
        yield tab
