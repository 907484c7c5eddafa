"""`fit()` on planets, against shapely and a layout that is worked out afresh here."""

import cmath
import math
import random
from collections import Counter
from itertools import combinations

import shapely

import gearlab as gl


def double_planets(sun, inner, outer, ring, count):
    gears = {"sun": sun, "inner": inner, "outer": outer, "ring": ring}
    meshes = [("sun", "inner", "arm"), ("inner", "outer", "arm"), ("outer", "ring", "arm")]
    return gl.Train(gears, meshes, internal=["ring"], held=["ring"], planets={"arm": count})


def disc(at, radius):
    return shapely.Point(at.real, at.imag).buffer(radius, quad_segs=256)


def tips_meet(planets, count):
    """Return whether the tips of any planet, given as (centre, teeth), meet another copy's."""
    copies = [
        [disc(at * cmath.rect(1, math.tau * n / count), teeth / 2 + 1) for at, teeth in planets]
        for n in range(count)
    ]
    return any(
        a.intersects(b) for one, other in combinations(copies, 2) for a in one for b in other
    )


def test_six_pairs_of_planets_run_into_each_other_and_three_do_not():
    assert double_planets(30, 18, 18, 78, 3).fit().ok
    crowded = double_planets(30, 18, 18, 78, 6)
    (said,) = crowded.fit()
    assert "each outer would hit another copy's inner" in said
    assert "would hit" in crowded._repr_svg_()


def test_double_planets_fit_just_when_shapely_finds_them_clear():
    rng, seen = random.Random(1), Counter()
    for _ in range(400):
        sun, inner, outer, count = *(rng.randint(12, n) for n in (50, 24, 24)), rng.randint(2, 8)
        ring = sun + count * rng.randint(40 // count, 80 // count)
        near, far, apart = (sun + inner) / 2, (ring - outer) / 2, (inner + outer) / 2
        cosine = (near**2 + far**2 - apart**2) / (2 * near * far)
        room = min(
            far - (sun + outer) / 2, ring / 2 - near - inner / 2
        )  # From the sun and the ring.
        if abs(cosine) < 1 and room > 2:
            planets = [(near, inner), (cmath.rect(far, math.acos(cosine)), outer)]
            fits = double_planets(sun, inner, outer, ring, count).fit().ok
            assert fits != tips_meet(planets, count), (sun, inner, outer, ring, count)
            seen[fits] += 1
    assert min(seen[True], seen[False]) > 40


def test_single_planets_fit_just_when_shapely_finds_them_clear():
    rng, seen = random.Random(2), Counter()
    for _ in range(300):
        sun, planet, count = rng.randint(10, 60), rng.randint(10, 40), rng.randint(2, 8)
        if 2 * (sun + planet) % count == 0:
            fits = gl.planetary_train(sun, planet, sun + 2 * planet, planets=count).fit().ok
            assert fits != tips_meet([((sun + planet) / 2, planet)], count), (sun, planet, count)
            seen[fits] += 1
    assert min(seen[True], seen[False]) > 20


def test_planets_that_may_stand_anywhere_are_put_between_the_copies():
    gears = {"sun": 60, "P": 12, "Q": 12, "ring": 84}
    meshes = [(end, planet, "arm") for planet in "PQ" for end in ("sun", "ring")]
    for count, fits in [(2, True), (4, True), (6, True), (12, False)]:
        train = gl.Train(gears, meshes, internal=["ring"], held=["sun"], planets={"arm": count})
        assert train.fit().ok == fits, count
