from dataclasses import replace

import pytest

import gearlab as gl
from gearlab.model.fit import obstacles_of
from tests.model.test_solver import train_of

ROW = {"gears": {"A": 20, "B": 20, "C": 20}, "meshes": [("A", "B"), ("B", "C")]}
STACK = {
    "gears": {"A": 12, "B": 36, "C": 10, "D": 40},
    "meshes": [("A", "B"), ("C", "D")],
    "shafts": [("B", "C")],
}
IN_LINE = {"A": (0, 0), "B": (24, 0), "C": (24, 0), "D": (49, 0)}
SUNS = {"gears": {"A": 27, "B": 27, "F": 20, "D": 33}, "shafts": [("B", "D")]}


@pytest.mark.parametrize(
    "train",
    [
        gl.simple_train(12, 30, 24),
        gl.compound_train((12, 36), (10, 40)),
        gl.planetary_train(18, 12, 42, planets=4),
        gl.planetary_train(20, 20, 60),
        gl.gallery.get("model t").train,
        gl.Train(**STACK, positions=IN_LINE),
        *(level.check(level.solutions()[0]).train for level in gl.LEVELS),
    ],
)
def test_a_sound_train_fits(train):
    assert (train.fit(), train.fit().ok) == ((), True)


@pytest.mark.parametrize(
    ("train", "obstacle"),
    [
        (gl.planetary_train(30, 23, 78), "needs 30 + 2·23 = 76"),
        (gl.planetary_train(20, 20, 60, planets=3), "60 + 20 = 80 is not a multiple of 3"),
        (gl.planetary_train(18, 12, 42, planets=10), "10 copies of planet would hit each other"),
        (gl.Train({"A": 30, "R": 20}, [("A", "R")], internal=["R"]), "cannot run inside it"),
        (gl.Train(**ROW, shafts=[("A", "B")]), "same axis"),
        (
            gl.Train(**SUNS, meshes=[("A", "B", "c"), ("F", "D", "c")]),
            "(27 + 27 = 54) must span the same distance as F and D (20 + 33 = 53)",
        ),
        (
            gl.Train(**ROW, positions={"A": (0, 0), "B": (20, 0), "C": (41, 0)}),
            "B and C are 21 apart, but mesh at 20",
        ),
        (
            gl.Train(**ROW, positions={"A": (0, 0), "B": (20, 0), "C": (4, 12)}),
            "A and C do not mesh, but their teeth collide",
        ),
        (
            gl.Train(**STACK, positions=IN_LINE, layers=dict.fromkeys("ABCD", 0)),
            "B and D do not mesh",
        ),
        (gl.Train(**STACK, positions=IN_LINE | {"C": (74, 0)}), "B and C should share an axis"),
        (gl.Train(**ROW, layers={"A": 0, "B": 1, "C": 1}), "A and B are in different layers"),
        (train_of("AB AC AD AE AF AG AH"), "No way was found"),
        (gl.simple_train(1, 40), "at least 6 teeth, so A"),
    ],
)
def test_an_obstacle_is_reported_and_the_train_still_solves(train, obstacle):
    assert any(obstacle in sentence for sentence in train.fit()), train.fit()
    assert not train.fit().ok
    assert train.solve().status in ("solved", "jammed", "underdetermined")


def test_a_reverted_train_needs_equal_tooth_sums():
    assert gl.compound_train((30, 70), (20, 80)).fit(reverted=True).ok
    (obstacle,) = gl.compound_train((12, 40), (10, 36)).fit(reverted=True)
    assert "(12 + 40 = 52)" in obstacle
    assert "(10 + 36 = 46)" in obstacle


def test_a_long_train_says_what_was_not_checked():
    assert "only up to 60 gears" in repr(gl.simple_train(*[20] * 61).fit())


@pytest.mark.parametrize(
    ("train", "obstacle"),
    [
        (gl.simple_train(12, 30), "A and B mesh, so"),
        (gl.simple_train(12, 30, 12), "A and C lie in one layer"),
        (gl.compound_train((10, 20), (10, 20), (10, 60)), "(10 + 60 = 70) span more than"),
    ],
)
def test_a_train_that_cannot_lead_back_to_its_driver_cannot_be_reverted(train, obstacle):
    (found,) = train.fit(reverted=True)
    assert obstacle in found
    assert train.fit().ok


def test_three_stages_that_close_a_triangle_can_be_reverted():
    assert gl.compound_train((10, 20), (10, 20), (10, 50)).fit(reverted=True).ok
    assert gl.planetary_train(18, 12, 42, held="carrier").fit(reverted=True).ok


def test_a_wheel_over_an_axle_is_mentioned_but_is_no_obstacle():
    fit = gl.compound_train((12, 90), (10, 30)).fit()
    assert fit.ok
    assert "B reaches over the axle of D" in repr(fit)
    assert "reaches" not in repr(gl.compound_train((10, 30), (12, 90)).fit())


def test_a_fit_is_true_just_when_the_train_fits():
    fits, misfits = (gl.planetary_train(30, planet, 78).fit() for planet in (24, 23))
    assert (bool(fits), len(fits), bool(misfits), len(misfits)) == (True, 0, False, 1)


def test_obstacles_are_the_same_only_if_their_facts_are():
    def obstacles(**teeth):
        return set(obstacles_of(gl.planetary_train(30, 23, 78).with_teeth(teeth).fit()))

    (ring,) = obstacles()
    assert replace(ring, sentence="In other words.") == ring
    assert ring not in obstacles(planet=22)
    assert ring in obstacles(planet=23)
