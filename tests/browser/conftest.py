"""A test that takes `host` or `notebook` runs on every host, and on a page unless it needs `jupyter`.

`make test` runs all of them in JupyterLab and on a page, and those marked `short_pass` on the other
hosts too. `make rehearse` runs the rest, and the survey of legibility on a page, which opens hundreds.
"""

import pytest


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        marked, later = metafunc.definition.get_closest_marker, [pytest.mark.rehearsal]
        hosts = {"lab": []} | dict.fromkeys(
            ["notebook7", "site"], [] if marked("short_pass") else later
        )
        if not marked("jupyter"):
            hosts["page"] = later if metafunc.module.__name__.endswith("legibility") else []
        params = [pytest.param(name, marks=marks) for name, marks in hosts.items()]
        metafunc.parametrize("host", params, indirect=True, scope="module")
