"""Units as people type them, and what happens when π enters."""

import math
from fractions import Fraction as F

import pint
import pytest
import sympy

import gearlab as gl
from gearlab.common.pi import PI

PAIR = gl.simple_train(20, 60)
BIKE = gl.drive(gl.Chain(40, 20), gl.Wheel("27 in"))
SPINNING = gl.drive(gl.Wheel("2 m"))
PINT = pint.UnitRegistry()


def test_the_fraction_for_pi_is_close_and_both_its_terms_are_prime():
    assert abs(sympy.Rational(PI) / sympy.pi - 1).n(30) < 1e-19
    assert sympy.isprime(PI.numerator)
    assert sympy.isprime(PI.denominator)


@pytest.mark.parametrize(
    "typed",
    [
        *["600 rpm", "600RPM", " 600  r.p.m. ", "600 rev/min", "600 revs per minute", "600/min"],
        *[
            "600 1/min",
            "600 min⁻¹",
            "600 min^-1",
            "600 min–1",
            "6e2rpm",
            "10 rev/s",
            "10 Hz",
            "10 turns a second",
        ],
        *["36 000 turns an hour", "3600 deg/s", "3600°/s", "3600 degrees per second", "600\xa0rpm"],
        *[
            "600 rpm clockwise",
            "600 rpm, CW",
            "1200/2 rpm",
            "36'000 rev/h",
            "600 ｒｐｍ",
            "20π rad/s",
            "20 pi rad/s",
        ],
    ],
)
def test_one_speed_as_people_type_it(typed):
    speed = PAIR.solve({"A": typed}).speed("B", "rpm")
    assert (speed, type(speed)) == (-200, F)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        *[("mph", "mph"), ("km/h", "km/hour"), ("kph", "kph"), ("ms⁻¹", "m/s"), ("fpm", "ft/min")],
        *[
            ("inches per second", "in/s"),
            ("mm/min", "mm/min"),
            ("cm/s", "cm/s"),
            ("rad/s", "rad/s"),
        ],
        *[("Nm", "N*m"), ("N·m", "N*m"), ("N.mm", "N*mm"), ("kNm", "kN*m"), ("lb in", "lbf*in")],
        *[("ft-lb", "lbf*ft"), ("kgf cm", "kgf*cm"), ("lbs", "lbf"), ("kN", "kN"), ("HP", "hp")],
        *[("kW", "kW"), ("watts", "W"), ("deg/s", "deg/s"), ("rph", "turn/hour")],
    ],
)
def test_every_size_agrees_with_pint(ours, theirs):
    """A wheel of radius 1 m at 1 rad/s under 1 N m has 1 of everything, in SI."""
    motion, one = SPINNING.solve({"A": "1 rad/s"}), PINT.Quantity(1.0, theirs)
    is_load = "[mass]" in one.dimensionality
    read = motion.loads({"A": 1}).at if is_load else motion.speed
    assert float(read("A", ours)) == pytest.approx(1 / one.to_base_units().magnitude, rel=1e-12)
    assert read("A", one.units) == read("A", ours)


def test_a_pint_quantity_will_do_for_text():
    bike = gl.drive(gl.Chain(40, 20, pitch=0.5 * PINT.inch), gl.Wheel(27 * PINT.inch))
    assert bike == gl.drive(gl.Chain(40, 20, pitch='0.5"'), gl.Wheel("27 in"))
    motion = bike.solve({"A": 50 * PINT.rpm})
    assert (motion.unit, motion.speeds["C"]) == ("rpm", 100)
    assert motion.loads({"A": 10 * PINT.N * PINT.m}, 90 * PINT.percent).torques["C"] == F("-4.5")
    assert bike.solve({"A": PINT.Quantity(10, "Hz")}).speed("A", "rpm") == 600


def test_speeds_are_in_the_first_unit_and_a_bare_zero_goes_with_any():
    free = gl.planetary_train(18, 12, 42, held=None)
    motion = free.solve({"ring": 0, "sun": "10 rev/s"})
    assert (motion.unit, motion.speeds["carrier"]) == ("rev/s", 3)
    assert free.solve({"sun": "10 rev/s", "ring": "600 rpm"}).speeds["carrier"] == 10
    assert (PAIR.solve().unit, PAIR.solve().speed("B")) == (None, F(-1, 3))
    assert PAIR.solve({"A": "1 rpm"}) != PAIR.solve({"A": "1 rad/s"})


def test_a_result_is_a_float_just_when_pi_is_left_in_it():
    motion = BIKE.solve({"C": "36 km/h"})
    assert (motion.unit, motion.speed_ratio) == ("rpm", 2)
    assert {type(speed) for speed in motion.speeds.values()} == {F}
    exact = [motion.speed("C", "m/s"), motion.speed("A", "rad/s")]
    assert (exact, set(map(type, exact))) == ([10, F(10) / F("0.6858")], {F})
    assert type(motion.speed("A", "rpm")) is float
    assert motion.speed("A", "rpm") == pytest.approx(300 / 0.6858 / math.pi, rel=1e-15)
    assert repr(motion) == "<Motion solved: A at ≈139.2 rpm, C at ≈278.5 rpm>"
    mixed = gl.differential(12, 60).solve({"pinion": "1000 rpm", "left": "-20 rad/s"})
    assert [type(mixed.speed(m, "rpm")) for m in ("crown", "left", "right")] == [F, float, float]


@pytest.mark.parametrize(
    ("speeds", "status"),
    [
        ({"A": "50 rpm", "C": "8.03 mph"}, "solved"),
        ({"C": "8.03 mph", "A": "50 rpm"}, "solved"),
        ({"A": "50 rpm", "B": "10.47 rad/s"}, "solved"),
        ({"A": "50 rpm", "C": "8.05 mph"}, "jammed"),
        ({"A": "50 rpm", "C": "-8.03 mph"}, "jammed"),
        ({"A": "50 rpm", "B": "100.01 rpm"}, "jammed"),
        ({"C": "8.03 mph", "A": "50 rpm", "B": "100.01 rpm"}, "jammed"),
    ],
)
def test_speeds_that_only_pi_sets_apart_need_agree_to_one_part_in_1000(speeds, status):
    assert BIKE.solve(speeds).status == status


def test_what_gives_a_rim_its_size():
    chain = gl.drive(gl.Chain(40, 20, pitch="0.5 in")).solve({"A": "60 rpm"})
    assert [chain.speed(sprocket, "in/s") for sprocket in "AB"] == [20, 20]
    for module in (2, "2 mm", "0.2 cm"):
        motion = gl.Train({"A": 50}, module=module).solve({"A": "10 rad/s"})
        assert motion.speed("A", "m/s") == F(1, 2)
    assert gl.Train({"A": 50}, module="1 mm").solve({"A": "10 rad/s"}).speed("A", "m/s") == F(1, 4)


def test_lengths_and_pitches_as_questions_give_them():
    assert gl.drive(gl.Wheel("18-in.")) == gl.drive(gl.Wheel(radius='9"'))
    assert gl.drive(gl.Rack(20, "100 teeth per metre")) == gl.drive(gl.Rack(20, "10 mm"))


@pytest.mark.parametrize("typed", ["5 mol", "4.2 seconds per turn"])
def test_a_unit_that_needs_converting_is_not_taken_for_a_slip_in_spelling(typed):
    with pytest.raises(gl.GearlabError, match="which is not known. Give it in"):
        PAIR.solve().loads({"A": typed})


def test_words_and_tables_carry_the_unit():
    motion = BIKE.solve({"A": "50 rpm"})
    assert "With A at 50 rpm, C turns clockwise at 100 rpm" in motion.message
    assert motion.message.endswith("The rim of C moves at ≈8.032 mph.")
    assert all(text in motion._repr_html_() for text in ("Speed (rpm)", ">Ø27 in<"))
    gate = gl.drive((12, 36), gl.Rack(15, "4 mm")).solve()
    assert gate.message.endswith("The rack on C moves 20 mm for each turn of A.")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (
            lambda: PAIR.solve({"A": "600 rmp"}),
            'speed of A has the unit "rmp".*nearest in spelling: rpm',
        ),
        (lambda: PAIR.solve({"A": "6 furlongs"}), "known. Give it in a unit such as rpm, rev/s"),
        (
            lambda: PAIR.solve({"A": "600 N m"}),
            "of A cannot be in .*torque. Use a unit such as rpm",
        ),
        (lambda: PAIR.solve({"A": "1,500 rpm"}), "ambiguous"),
        (lambda: PAIR.solve({"A": "-5 rpm anticlockwise"}), "both a minus sign and a direction"),
        (lambda: PAIR.solve({"A": "5 m" + "**9" * 30}), "is not known"),
        (lambda: PAIR.solve({"A": "5 rpm", "B": 3}), 'B has no unit.*"3 rpm"'),
        (lambda: PAIR.solve({"B": "30 km/h"}), "B has no size.*gl.Wheel.*module"),
        (lambda: BIKE.solve({"A": "5 rpm"}).speed("A", "mph"), "A has no size.*chain a pitch"),
        (lambda: BIKE.solve({"A": "5 rpm"}).speed("B", "mph"), 'name "C", which is on its shaft'),
        (lambda: gl.drive(gl.Rack(9)).solve({"A": "5 m/s"}), "give its rack a pitch"),
        (lambda: BIKE.solve({"A": 50}).speed("C", "mph"), r'no unit.*\{"A": "50 rpm"\}'),
        (lambda: BIKE.solve({"A": "5 rpm"}).speed("C", "mm"), "a unit of length.*ask=.distance"),
        (lambda: BIKE.solve({"A": "5 rpm"}).speed("C", 7), "needs a unit such as rpm"),
        (lambda: BIKE.solve({"A": "5 rpm"}).speed("D", "mph"), "members are A, B and C"),
        (lambda: gl.differential(9, 40).solve().speed("left"), "left is not known.*1 more input"),
        (lambda: PAIR.solve().loads({"A": "5 mn"}), '"mn", which is not known'),
    ],
)
def test_a_bad_unit_names_the_member_and_what_to_give(ask, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        ask()


@pytest.mark.parametrize(
    "typed", ["0.5M", "0.5 M", "0,5M", "M0.5", "m0.5", "Mod 0.5", "0.5 module"]
)
def test_a_module_as_shops_write_it_is_in_millimetres(typed):
    for module in (typed, {"A": typed}):
        gear = gl.Train({"A": 20}, module=module)
        assert gear.solve({"A": "60 rpm"}).speed("A", "mm/s") == pytest.approx(10 * math.pi)


@pytest.mark.parametrize("typed", ["0.002 m", "0.002m"])
def test_a_module_in_metres_is_still_in_metres(typed):
    assert gl.Train({"A": 20}, module=typed).solve({"A": "1 Hz"}).speed(
        "A", "m/s"
    ) == pytest.approx(0.04 * math.pi)


@pytest.mark.parametrize("typed", ["0.5m", "0.002M"])
def test_a_module_that_could_be_either_is_refused(typed):
    with pytest.raises(gl.GearlabError, match=r'ambiguous. Write "[\d.]+ mm"'):
        gl.Train({"A": 20}, module=typed)


def test_a_pitch_as_shops_write_it_is_not_taken_for_metres():
    with pytest.raises(gl.GearlabError, match="a rack's module and for a belt's pitch"):
        gl.Rack(20, pitch="1M")
