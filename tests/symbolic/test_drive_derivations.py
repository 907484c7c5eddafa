"""Derivations of belts, chains, worms, racks and bevels."""

from fractions import Fraction as F

import pytest
import sympy

import gearlab as gl
from tests.drives import EVERY_JOINT, HUMPAGE, in_a_row, tangle

BIKE = gl.drive(gl.Chain(40, 20), gl.Wheel("27 in"))


def test_every_step_of_a_random_drive_holds_for_its_speeds():
    derived = 0
    for seed in range(40):
        train, given, _ = tangle(seed)
        motion = train.solve(given)
        if motion.status != "solved":
            continue
        working = gl.derive(motion)
        sizes = {**train.gears, **train.diameters}
        values = {working.teeth[name]: sympy.Rational(size) for name, size in sizes.items()}
        assert working.speed_ratio.subs(values) == motion.speed_ratio, seed
        for law in (law for step in working.steps for law in step.equations):
            speeds = {s: motion.speeds[s.name[2:]] for s in law.free_symbols if s.name[0] == "ω"}
            assert (law.lhs - law.rhs).subs(values).subs(speeds).simplify() == 0, (seed, law)
        derived += 1
    assert derived > 20


def test_parity_agrees_with_the_speeds():
    signs = []
    for train in (train for train in map(in_a_row, range(40)) if not train.planets):
        signs.append(gl.derive_parity(train).sign)
        assert signs[-1] * train.solve().speed_ratio > 0
    assert set(signs) == {1, -1}


def test_parity_speaks_only_of_the_joints_that_are_there():
    said = str(gl.derive_parity(gl.drive(gl.Belt(1, 2, crossed=True), gl.Chain(9, 9))))
    assert "A crossed belt reverses the direction." in said
    assert "A chain keeps the direction." in said
    assert "mesh" not in said


def test_each_joint_states_its_law():
    said = str(gl.derive(EVERY_JOINT))
    laws = ["belt does not slip", "chain's links", "bevel pair", "each start", "by one pitch"]
    assert [law for law in laws if law not in said] == []
    assert "ω_B = -d_A*ω_A/d_B" in said
    assert "diameters, in mm" in said


def test_a_bevel_planets_spin_is_not_taken_from_the_carriers():
    working = gl.derive(HUMPAGE.solve({"B": 1000, "C": 0}))
    n = working.teeth
    expected = n["B"] * (n["F"] * n["D"] - n["C"] * n["E"]) / (n["F"] * n["D"] * (n["B"] + n["C"]))
    assert sympy.simplify(working.speed_ratio - expected) == 0
    assert working.steps[-1].equations[0].rhs == F(25, 2)


@pytest.mark.parametrize(
    ("given", "line"),
    [
        (
            {"A": "50 rpm"},
            r"\pi \times 27\ \text{in} \times 100\ \text{rpm} \approx 8.032\ \text{mph}",
        ),
        (
            {"C": "30 km/h"},
            r"\frac{30\ \text{km/h}}{\pi \times 27\ \text{in}} \approx 232.1\ \text{rpm}",
        ),
        ({"A": "1/3 rev/s"}, r"\frac{2}{3}\ \text{rev/s} \approx 0.6667\ \text{rev/s}"),
    ],
)
def test_the_working_carries_the_units(given, line):
    assert line in gl.derive(BIKE.solve(given))._repr_markdown_()


def test_the_fraction_for_pi_is_never_shown():
    car = gl.differential(12, 60).solve({"pinion": "1000 rpm", "left": "-21 rad/s"})
    for working in map(gl.derive, [car, BIKE.solve({"C": "30 km/h"})]):
        shown = f"{working!r} {working} {working._repr_markdown_()}"
        assert not any(
            word.isdigit() and len(word) > 12
            for word in shown.replace("{", " ").replace("}", " ").replace("*", " ").split()
        )
        assert "rpm" in str(working)


def test_a_coefficient_is_kept_apart_from_the_number_after_it():
    motion = gl.planetary_train(18, 12, 42, held=None).solve({"sun": 3, "ring": 2})
    assert r"\frac{2 \cdot 42 + 3 \cdot 18}" in gl.derive(motion)._repr_markdown_()


@pytest.mark.parametrize(
    ("train", "kinds"),
    [
        (gl.Train({"A": 12, "B": 40}, [("A", "B")], internal="B"), {"ring"}),
        (gl.drive(gl.Chain(40, 20), gl.Belt(10, 20)), {"chain", "shaft", "belt"}),
        (gl.compound_train((12, 20), (10, 30)), {"external", "shaft"}),
    ],
)
def test_parity_speaks_only_of_the_joints_on_its_way(train, kinds):
    said = str(gl.derive_parity(train))
    assert {
        kind for kind in ("external", "ring", "shaft", "chain", "belt") if kind in said
    } == kinds
