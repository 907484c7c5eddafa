"""Leaving a slow test's repeats to `make rehearse`."""

import pytest

NOTEBOOK7 = pytest.param("notebook7", marks=[pytest.mark.rehearsal, pytest.mark.other_host])
SITE = pytest.param("site", marks=[pytest.mark.rehearsal, pytest.mark.other_host])


def rehearsed(cases, but):
    """Return a test's cases, of which `make test` runs only the first few."""
    later = (pytest.param(case, marks=pytest.mark.rehearsal) for case in cases[but:])
    return [*cases[:but], *later]
