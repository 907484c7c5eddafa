"""The search against a vectorised brute force, timed in turns within one run."""

import subprocess
import sys
from fractions import Fraction
from math import gcd, pi, sin
from statistics import median
from time import perf_counter

import numpy as np
import pytest

from gearlab.search.teeth.find_teeth import find_teeth
from gearlab.search.trains.find_trains import find_trains
from tests.search.shapes import wolfrom

pytestmark = pytest.mark.bench

FOUR_STAGES = {
    "6.931": {"reduction": "6.931"},
    "1, all ties": {"reduction": 1},
    "12, coprime": {"reduction": 12, "coprime": True},
    "15.9, max_stage=2": {"reduction": "15.9", "max_stage": 2},
    "out of reach": {"reduction": 10**6},
}


def brute_force():
    """Try all 49⁴ trains of Sandgren's problem, in place, and keep only the best."""
    teeth = np.arange(12.0, 61.0)
    products = np.outer(teeth, teeth).ravel()
    errors = products[:, None] / products
    errors -= 1 / 6.931
    driving, driven = divmod(np.abs(errors, out=errors).argmin(), len(products))
    return products[driving] / products[driven]


def sandgren():
    return find_trains(speed_ratio="1/6.931", stages=2, teeth=range(12, 61))


def seconds(call):
    start = perf_counter()
    call()
    return perf_counter() - start


def in_turns(ours, rounds, calls):
    """Return the median times of `ours` and of the brute force, each the best of a few calls."""
    runs = [
        (min(seconds(ours) for _ in range(calls)), min(seconds(brute_force) for _ in range(3)))
        for _ in range(rounds)
    ]
    return map(median, zip(*runs, strict=True))


def test_sandgren_against_brute_force():
    assert float(sandgren()[0].achieved) == brute_force()
    ours, theirs = in_turns(sandgren, rounds=25, calls=3)
    print(
        f"\nSandgren: {ours * 1e3:.2f} ms, {theirs / ours:.1f} times faster than brute force"
        f" ({theirs * 1e3:.1f} ms)",
        end="",
    )
    assert theirs / ours >= 5


@pytest.mark.parametrize("name", FOUR_STAGES)
def test_four_stages(name):
    asked = {"stages": 4, "teeth": range(15, 101), **FOUR_STAGES[name]}
    ours, theirs = in_turns(lambda: find_trains(**asked), rounds=7, calls=1)
    megabytes = peak_bytes(f"import gearlab; gearlab.find_trains(**{asked!r})") / 1e6
    print(
        f"\nfour stages, {name}: {ours * 1e3:.0f} ms, {ours / theirs:.1f} times the brute force,"
        f" {megabytes:.0f} MB",
        end="",
    )
    assert ours / theirs <= 50
    assert megabytes < 500


WOLFROM = dict.fromkeys(["sun", "p1", "p2"], range(12, 61)) | dict.fromkeys(
    ["r1", "r2"], range(12, 201)
)


def makers_loop(spacing_first):
    """Return the ten best Wolfrom reducers for 500:1, with both rings worked out from the fit."""
    designs = []
    for sun in range(12, 61):
        for p1 in range(12, 61):
            for p2 in range(12, 61):
                r1, r2 = sun + 2 * p1, sun + p1 + p2
                spaced = (sun + r1) % 3 == 0 and (r1 * p2 - r2 * p1) % (3 * gcd(p1, p2)) == 0
                if p1 == p2 or (spacing_first and not spaced):
                    continue
                reduction = (1 + Fraction(r1, sun)) / (1 - Fraction(r1 * p2, p1 * r2))
                error = abs(abs(reduction) - 500)
                if spaced and (sun + p1) * sin(pi / 3) > max(p1, p2) + 2:
                    designs.append((error, sun + p1 + p2 + r1 + r2, (sun, p1, p2, r1, r2)))
    return [counts for *_, counts in sorted(designs)[:10]]


@pytest.mark.parametrize("spacing_first", [False, True])
def test_a_wolfrom_reducer_against_a_makers_loop(spacing_first):
    def search():
        return find_teeth(wolfrom(), WOLFROM, reduction=500)

    assert [tuple(design.teeth.values()) for design in search()] == makers_loop(spacing_first)
    runs = [
        (min(seconds(search) for _ in range(3)), seconds(lambda: makers_loop(spacing_first)))
        for _ in range(7)
    ]
    ours, theirs = map(median, zip(*runs, strict=True))
    imports = "import gearlab; from tests.search.shapes import wolfrom"
    megabytes = (
        peak_bytes(f"{imports}; gearlab.find_teeth(wolfrom(), {WOLFROM}, reduction=500)") / 1e6
    )
    print(
        f"\nWolfrom, spacing first {spacing_first}: {ours * 1e3:.1f} ms, {theirs / ours:.1f} times"
        f" faster than the loop ({theirs * 1e3:.0f} ms), {megabytes:.0f} MB",
        end="",
    )
    assert theirs / ours >= 20
    assert megabytes < 500


def peak_bytes(search):
    """Return the peak resident size of a whole new process that makes one search."""
    # getrusage would count the peak of this process too, since a child inherits it.
    program = f"{search}\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    if sys.platform != "linux":
        pytest.skip("Peak memory is read from /proc.")
    return int(subprocess.check_output([sys.executable, "-c", program])) * 1024
