"""A test that takes `host` or `notebook` runs on every host.

`make test` runs all of them in JupyterLab, and those marked `short_pass` on the other hosts too.
`make rehearse` runs the rest.
"""

import pytest


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        marks = (
            [] if metafunc.definition.get_closest_marker("short_pass") else [pytest.mark.rehearsal]
        )
        others = [pytest.param(name, marks=marks) for name in ("notebook7", "site")]
        metafunc.parametrize("host", ["lab", *others], indirect=True, scope="module")
