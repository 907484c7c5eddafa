"""Parts as they are sold: units, tyres, reducers, screws, belts and chains."""

import math
import re
from fractions import Fraction as F

import pytest
from shapely import Point

import gearlab as gl
from tests.model.test_units import PINT

PAIR = gl.simple_train(20, 60)


def diameter(*size, **named):
    return float(gl.drive(gl.Wheel(*size, **named)).diameters["A"])


@pytest.mark.parametrize(
    ("typed", "number", "theirs"),
    [
        *[("15 oz-in", 15, "ozf*in"), ("15 in-oz", 15, "ozf*in"), ("100 mNm", 100, "mN*m")],
        *[("100 mN·m", 100, "mN*m"), ("2 MNm", 2, "MN*m"), ("20kgcm", 20, "kgf*cm")],
        *[("20 kg-cm", 20, "kgf*cm"), ("35 g cm", 35, "gf*cm"), ("35 gf.cm", 35, "gf*cm")],
        *[("42 Ncm", 42, "N*cm"), ("3 PS", 3, "metric_horsepower"), ("5 mW", 5, "mW")],
        *[("5 MW", 5, "MW"), ("5 milliwatts", 5, "mW")],
    ],
)
def test_a_load_from_a_data_sheet_is_what_pint_makes_it(typed, number, theirs):
    loads = PAIR.solve({"A": "1 rad/s"}).loads({"A": typed})
    expected = PINT.Quantity(number, theirs).to_base_units().magnitude
    assert float(loads.at("A", "N m")) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("typed", "number", "theirs"),
    [
        *[(f"3000 {unit}", 3000, "rpm") for unit in ("tours/minute", "tr/min", "U/min")],
        *[(typed, math.pi / 2, "rad/s") for typed in ("π/2 rad/s", "pi/2 rad/s", "0.5π rad/s")],
        *[
            ("2 rev/day", 2, "turn/day"),
            ("2 rev/week", 2, "turn/week"),
            ("1 rev/year", 1, "turn/gregorian_year"),
        ],
    ],
)
def test_a_speed_is_what_pint_makes_it_as_a_given_and_as_an_answer(typed, number, theirs):
    rpm = PINT.Quantity(number, theirs).to("rpm").magnitude
    assert float(PAIR.solve({"A": typed}).speed("A", "rpm")) == pytest.approx(rpm, rel=1e-9)
    question = gl.question(PAIR, "speed", given={"A": f"{-3 * rpm:.12g} rpm"})
    assert question.check(typed).correct
    assert not gl.question(PAIR, "speed", given={"A": f"{-4 * rpm:.12g} rpm"}).check(typed).correct


def test_case_tells_milli_from_mega_in_an_answer():
    question = gl.question(PAIR, "load", given={"A": "1 rpm"}, loads={"A": "0.5 W"}, unit="W")
    assert [question.check(f"500 {unit}").correct for unit in ("mW", "MW")] == [True, False]


# The circumferences that CatEye publishes for its cycle computers, which are measured on loaded tyres.
@pytest.mark.parametrize(
    ("size", "measured"),
    [
        *[("700x20C", 2086), ("23-622", 2096), ("700 x 25c", 2105), ("700×28C", 2136)],
        *[("29x2.1", 2288), ("29 x 2.3", 2326)],
    ],
)
def test_a_bicycle_tyre_is_within_half_a_per_cent_of_a_published_table(size, measured):
    assert math.pi * diameter(size) == pytest.approx(measured, rel=0.005)


def test_a_tyre_is_read_from_its_wall():
    assert [diameter(size) for size in ("700x28C", "28-622", "225/50VR16")] == [678, 678, 631.4]
    assert diameter("P205/55 R16 91V") == diameter("205/55R16") == 631.9
    assert round(diameter(circumference="2136 mm"), 1) == 679.9


def test_a_period_is_in_any_unit_of_time():
    orrery = gl.simple_train(25, 47).solve({"A": "1 rev/year"})
    assert orrery.period("B", "days") == F("365.2425") * 47 / 25
    assert PAIR.solve({"A": "60 rpm"}).period("B") == 3


@pytest.mark.parametrize(
    "build",
    [
        lambda module: gl.simple_train(12, 60, module=module),
        lambda module: gl.compound_train((12, 60), module=module),
        lambda module: gl.drive((12, 60), module=module),
        lambda module: gl.find_trains(reduction=5, stages=1, module=module)[0].train,
        lambda module: gl.find_trains(reduction=-25, top=1, module=module)[0].train,
    ],
)
def test_every_builder_takes_a_module_or_a_diametral_pitch(build):
    assert build("32 DP").centre_distance("A", "B") == F(72, 2 * 32)
    assert build("32/64 DP") == build("32 DP")
    assert build("2 mm").centre_distance("A", "B") == 72


def test_a_planetary_set_and_a_differential_take_a_module():
    assert gl.planetary_train(18, 12, module=2).centre_distance("sun", "planet") == 30
    assert gl.differential(12, 48, module=3).module == 3


def test_a_reducer_divides_speed_and_multiplies_torque():
    robot = gl.drive(gl.Reducer("19.2:1"), (20, 40), gl.Wheel("100 mm"))
    motion = robot.solve({"A": "3840 rpm"})
    assert [motion.speed(member) for member in "BE"] == [200, -100]
    assert motion.loads({"A": "100 mNm"}, {("A", "B"): "75%"}).at("E", "N m") == F("2.88")
    derivation = gl.derive(robot)
    assert (
        derivation.speed_ratio.subs(
            {derivation.teeth[m]: n for m, n in zip("BCD", (F("19.2"), 20, 40), strict=True)}
        )
        == motion.speed_ratio
    )
    assert gl.drive(gl.Reducer(-5)).solve().speed_ratio == F(-1, 5)
    assert gl.question(robot, "speed", given={"A": "3840 rpm"}).check("100 rpm ccw").correct


def test_a_lathe_cuts_twenty_threads_to_the_inch_from_a_metric_lead_screw():
    best = gl.find_trains(speed_ratio="20 TPI : 3 mm", stock=[20, 40, 60, 100, 120, 127])[0]
    lathe = gl.drive(best.train, gl.Screw("3 mm")).solve({"A": "20 rpm"})
    assert lathe.speed("E", "in/min") == 1


def test_a_screw_jack_does_as_much_work_as_its_handle():
    jack = gl.drive(gl.Wheel(radius="300 mm", kind="crank"), gl.Screw("6 mm", starts=2))
    loads = jack.solve().loads({"A": "100 N"}, efficiency="30%")
    force = 0.3 * 100 * math.tau * 300 / 12
    assert loads.at("B", "N") == pytest.approx(force)
    assert "torque ÷ (lead ÷ 2π): 9 N m ÷ (0.012 m ÷ 2π)" in str(loads)
    question = gl.question(jack, "load", loads={"A": "100 N"}, efficiency="30%")
    assert question.check(f"{force:.0f} N").correct
    assert "Check the starts" in gl.question(jack, "distance").check("6 mm").message
    three = jack.with_teeth({"B": 3})  # With two, a diameter for the radius would give the same.
    assert "Check the starts" in gl.question(three, "velocity_ratio").check("314").message
    assert "Check the starts" in gl.question(three, "load", loads={"A": "1 N"}).check("314").message


@pytest.mark.parametrize(
    ("millimetres", "sizes"),
    [
        (
            698,
            [
                "700/38",
                "700-38c",
                "700x38C TLR",
                "38/622",
                "622-38",
                "38-622 (700x38C)",
                "29x38mm",
                "622x38mm",
            ],
        ),
        (736.3, ["29x2.25", "29 x 2.25 in", '29" × 2.25"']),
        (631.9, ["205/55/16", "205/55 ZR16"]),
        (82.55, ["3-1/4 in", "3 1/4 in", "Ø82.55mm", "82.55x10mm"]),
    ],
)
def test_one_wheel_as_people_type_it(millimetres, sizes):
    assert {size: diameter(size) for size in sizes} == dict.fromkeys(sizes, millimetres)


@pytest.mark.parametrize(
    ("stage", "pitch", "names"),
    [
        (
            lambda name: gl.Belt(20, "60T", pitch=name),
            "2 mm",
            ["GT2", "2gt", "GT2-6mm", "200-2GT-6", 2],
        ),
        (
            lambda name: gl.Belt(20, 60, pitch=name),
            "5 mm",
            ["5M", "HTD 5mm", "5mm HTD", "HTD5", "AT5", "450-5M-15", "5MGT"],
        ),
        (lambda name: gl.Belt(20, 60, pitch=name), "2.032 mm", ["MXL"]),
        (lambda name: gl.Chain("16T", 24, pitch=name), "6.35 mm", ["#25", "ANSI 25", "25H"]),
        (
            lambda name: gl.Chain(16, 24, pitch=name),
            "12.7 mm",
            ["#420", "08B-1", "08A", "#40-2", "1/2 x 3/32"],
        ),
        (gl.Screw, "1.27 mm", ["20 TPI", "20 t.p.i.", "1/4-20", "1/2-20 UNF", "10-20"]),
        (gl.Screw, "1.25 mm", ["M8", "M8x1.25", "M8-1.25", "m10 × 1,25", 1.25]),
    ],
)
def test_one_pitch_as_it_is_sold(stage, pitch, names):
    assert [name for name in names if gl.drive(stage(name)) != gl.drive(stage(pitch))] == []


def test_the_belt_that_a_message_names_fits_at_its_centres():
    def drive(centres):
        return gl.drive(gl.Belt(20, 32, pitch="5M", centres=centres))

    said = re.search(r"has 65 teeth, and needs centres of (\S+) mm", drive(96).solve().message)
    assert drive(said[1]).belt_length("A", "B") == pytest.approx(325, abs=0.02)
    assert "is 325 mm long, and has 65 teeth" in drive(said[1]).solve().message


# Waveshare's table of centres for its 2GT pulley of 60 teeth: the other pulley, the belt and the centres.
@pytest.mark.parametrize(
    ("teeth", "belt", "centres"),
    [
        *[(16, 140, 29.5), (30, 160, 34.5), (20, 160, 38.7), (16, 160, 40.4), (30, 200, 55.0)],
        *[(20, 200, 59.5), (16, 280, 101.9), (20, 280, 100.0), (30, 500, 205.6), (16, 500, 212.4)],
    ],
)
def test_a_toothed_belt_has_the_length_in_a_makers_table(teeth, belt, centres):
    drive = gl.drive(gl.Belt(teeth, 60, pitch="GT2", centres=centres))
    # The table goes round the tips: it gives this pulley as 37.68 mm, which is inside the pitch line.
    inside = 60 * 2 - math.pi * 37.68
    assert drive.belt_length("A", "B") - inside == pytest.approx(belt, abs=0.2)


def test_a_belt_of_a_textbook():
    """Wentzell's Machine Design, example 14.2, has a belt of 54 in that laps 174.01°."""
    drive = gl.drive(gl.Belt("4 in", "6 in", centres="19.12 in"))
    assert drive.belt_length("A", "B") / 25.4 == pytest.approx(54, abs=0.005)
    assert drive.lap_angles("B", "A") == pytest.approx((185.99, 174.01), abs=0.01)


@pytest.mark.parametrize(("a", "b", "centres"), [(40, 120, 81), (450, 200, 1950), (50, 50, 300)])
def test_a_belt_is_as_long_as_a_string_round_its_pulleys(a, b, centres):
    def string(a, b):
        discs = Point(0, 0).buffer(a / 2, 256) | Point(centres, 0).buffer(b / 2, 256)
        return discs.convex_hull.length

    def length(crossed):
        return gl.drive(gl.Belt(a, b, crossed, centres=centres)).belt_length("A", "B")

    assert length(False) == pytest.approx(string(a, b), rel=1e-5)
    # A crossed belt is as long as an open one from a pin to a pulley that is as wide as both.
    assert length(True) == pytest.approx(string(1e-6, a + b), rel=1e-5)


def test_a_chain_has_whole_links():
    def links(a, b, centres):
        return gl.drive(gl.Chain(a, b, pitch="#40", centres=centres)).belt_length("A", "B")

    assert [links(20, 20, "15 in"), links(20, 20, "15.01 in")] == [80, 81]
    assert links(17, 51, "20 in") == math.ceil(2 * 40 + 34 + (34 / math.tau) ** 2 / 40)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: gl.Worm(110), r"missing a required argument: 'b'.*as in gl.Worm\("),
        (lambda: gl.Belt(1, 2, cross=True), "unexpected keyword argument 'cross'"),
        *[(stage, "missing a required") for stage in (gl.Chain, gl.Bevel, gl.Rack, gl.Screw)],
        (lambda: gl.drive((1, 19.2)), r'gl.Reducer\("19.2:1"\)'),
        (lambda: gl.drive("19.2:1"), r'gl.Reducer\("19.2:1"\)'),
        (lambda: gl.Reducer("1:48"), '"48:1" if the output is the slower'),
        (lambda: gl.Reducer(0), "from 1e-9 to 1e9"),
        (lambda: diameter("650x23"), '"650x23B" or "650x23C"'),
        (lambda: diameter("26 x 1 3/8"), '"35-590" or "35-597"'),
        *[
            (lambda size=size: diameter(size), "not a size that is known")
            for size in ("205/55", "28x1x2")
        ],
        (lambda: gl.Screw("M8x30"), "perhaps its length"),
        (lambda: gl.Belt(20, 40, pitch="GT2 3mm"), '"2GT", "3GT"'),
        (lambda: gl.Chain(20, 40, pitch="219"), '"#219" or "219 mm"'),
        (lambda: gl.Chain(20, 40, pitch="1/2"), '"1/2 in" or "1/2 mm"'),
        (lambda: gl.Reducer("1:-48"), "ambiguous"),
        (lambda: diameter("20x1.125"), '"29-406" or "29-451"'),
        (lambda: PAIR.solve({"A": "3.000 U/min"}), "Write 3000 for thousands"),
        (lambda: gl.Screw("1605"), "ball screw"),
        (lambda: gl.Screw("Tr8x8(P2)"), r'gl.Screw\("2 mm", starts=4\)'),
        (lambda: gl.Chain(16, 24, pitch=25), '"#25" or "25 mm"'),
        (lambda: gl.Belt(16, 24, pitch="wide"), 'a kind such as "GT2"'),
        (lambda: PAIR.solve().loads({"A": "24.3 kg/cm"}), "write just kgf cm"),
        (lambda: gl.Screw("T8x8"), "the pitch or the lead"),
        (lambda: PAIR.solve().loads({"A": "5 mw"}), "mW for a thousandth.*MW for a million"),
        (lambda: gl.drive(gl.Belt(40, 120, centres=80)), "must be over 80 mm apart"),
        (lambda: gl.drive(gl.Chain(12, 30, centres=300)), "needs a pitch"),
        (lambda: gl.drive(gl.Belt(40, 120)).belt_length("A", "B"), "needs the distance"),
        (lambda: PAIR.belt_length("A", "B"), "no belt or chain"),
        (lambda: PAIR.solve().period("B"), "unit"),
        (lambda: gl.find_trains(reduction=5, module="big"), "module"),
        (lambda: gl.find_trains(reduction="29.5 days"), '"29.53 days : 1 day"'),
        (
            lambda: gl.find_trains(reduction="29.5 days : 3 mm"),
            "two times, two speeds or two lengths",
        ),
        (lambda: gl.find_trains(reduction="29.5 days : 0 s"), "above 0"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(call, said):
    with pytest.raises(gl.GearlabError, match=said):
        call()


@pytest.mark.parametrize(
    "goal", [{"reduction": "24.4 h : 1 h"}, {"speed_ratio": "60 min : 24.4 h"}]
)
def test_a_search_for_a_period_says_how_it_drifts(goal):
    """At 24:1 it makes 61 turns while it should make 60, which takes 61 days."""
    designs = gl.find_trains(**goal, stages=1, teeth=[10, 240], top=1)
    assert " ".join(repr(designs).split()).count("24 h gains 6.09 days 61 days") == 1
    (row,) = designs.to_frame().itertuples()
    assert row.seconds_gained_a_year == pytest.approx(365.2425 * 86_400 / 60)
    assert row.years_to_a_turn_out == pytest.approx(61 / 365.2425)


def test_an_exact_period_keeps_time_and_a_long_one_loses():
    designs = gl.find_trains(reduction="12 h : 1 h", stages=1, teeth=[10, 120, 121], top=2)
    assert "keeps time" in repr(designs[:1])
    assert "loses" in repr(designs[1:])
    assert math.isnan(designs.to_frame()["years_to_a_turn_out"][0])
