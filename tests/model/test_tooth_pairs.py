"""`gl.ToothPair` against published figures, and with bad sizes.

Sources: KHK's Gear Technical Reference; SDP/SI's Elements of Metric Gear Technology; Khurmi and
Gupta's Theory of Machines, chapter 12; Bevan's The Theory of Machines; Mott's Machine Elements in
Mechanical Design. Most were read at second hand, in public worked solutions.
"""

import contextlib
import math
import pickle
import random
import re

import pytest
from shapely import LineString

import gearlab as gl
from gearlab.geometry.teeth.involute import involute
from gearlab.geometry.teeth.pitch_frame import to_plane
from gearlab.model.teeth.pair import mesh_of


def working_diameters(pair):
    return [each / math.cos(math.radians(pair.working_angle)) for each in pair.base_diameters]


def addendum_for(build, figure, wanted):
    """Find by bisection the addendum at which a figure reaches a value."""
    low, high = 0.1, 30
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if figure(build(middle)) < wanted else (low, middle)
    return low


def test_khk_table_4_3_a_shifted_pair():
    pair = gl.ToothPair(12, 24, module=3, shifts=(0.6, 0.36))
    assert involute(math.radians(pair.working_angle)) == pytest.approx(0.034316, abs=1e-6)
    assert pair.working_angle == pytest.approx(26.0886, abs=1e-4)
    assert pair.centre_distance == pytest.approx(56.4999, abs=1e-4)
    assert pair.centre_distance / 3 - 18 == pytest.approx(0.83329, abs=1e-5)
    assert pair.base_diameters == pytest.approx((33.8289, 67.6579), abs=1e-4)
    assert working_diameters(pair) == pytest.approx([37.667, 75.333], abs=1e-3)
    assert pair.addenda == pytest.approx((4.42, 3.7), abs=1e-3)
    assert pair.tip_diameters == pytest.approx((44.84, 79.4), abs=1e-3)
    assert pair.root_diameters == pytest.approx((32.1, 66.66), abs=1e-3)
    assert (pair.tip_diameters[0] - pair.root_diameters[0]) / 2 == pytest.approx(6.37, abs=1e-3)
    assert pair.contact_ratio == pytest.approx(1.202, abs=1e-3)
    assert (pair.backlash, pair.faults) == (0, ())


def test_a_shifted_ring():
    pair = gl.ToothPair(16, 24, module=3, shifts=(0, 0.5), internal=True)
    assert involute(math.radians(pair.working_angle)) == pytest.approx(0.060401, abs=1e-6)
    assert pair.working_angle == pytest.approx(31.0938, abs=3e-4)
    assert pair.centre_distance == pytest.approx(13.1683, abs=1e-4)
    assert pair.centre_distance / 3 - 4 == pytest.approx(0.38943, abs=1e-5)
    assert pair.base_diameters == pytest.approx((45.1052, 67.6578), abs=1e-4)
    assert working_diameters(pair) == pytest.approx([52.6731, 79.0097], abs=1e-4)
    assert pair.addenda == (3, 1.5)
    assert (pair.tip_diameters, pair.root_diameters) == ((54, 69), (40.5, 82.5))
    assert pair.contact_ratio == pytest.approx(1.6795, abs=1e-4)


def test_sdp_table_10_1_the_thickness_of_a_shifted_tooth():
    pair = gl.ToothPair(12, "rack", module=10, shifts=(0.3, 0))
    tooth = mesh_of(pair).teeth[0]
    corner = 10 * tooth.flank_point(0)
    assert 20 * tooth.half_width(0) == pytest.approx(17.8918, abs=1e-4)
    assert math.degrees(math.atan2(corner.real, 60 + corner.imag)) == pytest.approx(
        8.5427, abs=1e-5
    )
    assert 2 * corner.real == pytest.approx(17.8256, abs=1e-4)
    assert pair.addenda[0] - corner.imag == pytest.approx(13.6657, abs=1e-4)


def test_khk_the_span_over_four_teeth_measured_on_the_outline():
    tooth = mesh_of(gl.ToothPair(24, 24, module=3, shifts=(0.4, -0.4))).teeth[0]
    points = [
        to_plane(along + 1.5 * math.pi, height, 1 / 12) for along, height in tooth.flank(1e-6)
    ]
    involute_only = [at for at in points if abs(at + 12j) > 12 + tooth.foot]
    right = LineString([(at.real, at.imag) for at in involute_only]).bounds[2]
    assert 3 * 2 * right == pytest.approx(32.8266, abs=1e-4)


def test_khurmi_12_1_the_force_from_a_power():
    pair = gl.ToothPair(25, 100, module=10)
    assert pair.forces("120 kW", "650 rpm").normal == pytest.approx(15_010, abs=10)


def test_khurmi_12_2_the_addendum_for_an_arc_of_contact():
    def build(addendum):
        return gl.ToothPair(40, 40, module=6, addenda=addendum)

    assert addendum_for(build, lambda pair: pair.arc, 1.75 * 6 * math.pi) == pytest.approx(
        6.1444, abs=1e-4
    )


def test_khurmi_12_5_sliding():
    pair = gl.ToothPair(20, 40, module=5)
    assert pair.sliding("2000 rpm") == pytest.approx((3.973, 3.610), abs=1e-3)
    assert math.degrees(pair.arc / 50) == pytest.approx(29.43, abs=0.01)


def test_khurmi_12_6_pairs_angles_and_sliding_over_rolling():
    pair = gl.ToothPair(17, 49, module=6, addenda=6)
    assert pair.contact_ratio == pytest.approx(1.633, abs=1e-3)
    angles = [math.degrees(2 * pair.arc / each) for each in pair.pitch_diameters]
    assert angles == pytest.approx([34.581, 11.997], abs=1e-3)
    assert pair.sliding("1 m/s") == pytest.approx((0.4096, 0.35432), abs=1e-4)


def test_khurmi_12_8_half_of_the_longest_path():
    half = math.sin(math.radians(20)) / 2
    addenda = [
        addendum_for(lambda a: gl.ToothPair(20, 40, module=10, addenda=a), figure, radius * half)
        for figure, radius in ((lambda pair: pair.recess, 200), (lambda pair: pair.approach, 100))
    ]
    pair = gl.ToothPair(20, 40, module=10, addenda=addenda)
    assert [*addenda, pair.path, pair.arc] == pytest.approx([16.2, 6.5, 51.3, 54.6], abs=0.1)
    # The book does not look at the teeth that this would give.
    assert ["jam" in pair.faults[0], "come to a point" in pair.faults[1]] == [True, True]


def test_khurmi_12_9_and_mott_the_fewest_teeth():
    # The book has 16 for the first, from rounding; the limit is 14.98.
    assert [
        gl.fewest_teeth(3),
        gl.fewest_teeth(1),
        gl.fewest_teeth("rack", pressure_angle=14.5),
    ] == [15, 13, 32]
    assert gl.fewest_teeth("1:3") == 15
    assert gl.fewest_teeth(" Rack", pressure_angle="30°") == 8


def test_khurmi_12_11_the_longest_addenda_that_do_not_interfere():
    def build(first, second):
        return gl.ToothPair(16, 28, module=6, pressure_angle=16, addenda=(first, second))

    first = addendum_for(lambda a: build(a, 1), lambda pair: pair.interferes, True)
    second = addendum_for(lambda a: build(1, a), lambda pair: pair.interferes, True)
    assert (first, second) == pytest.approx((10.76, 4.5648), abs=1e-3)
    assert build(first, second).path == pytest.approx(36.384, abs=1e-3)
    assert build(first, second).sliding("240 rpm") == pytest.approx((0.52253, 0.91443), abs=1e-5)


def test_khurmi_12_13_path_arc_and_sliding():
    pair = gl.ToothPair(19, 57, module=6, addenda=6)
    assert (pair.path, pair.arc) == pytest.approx((29.406, 31.293), abs=1e-3)
    assert max(pair.sliding("90 rpm")) == pytest.approx(0.19772, abs=1e-5)


def test_bevan_10_6_at_fourteen_and_a_half_degrees():
    pair = gl.ToothPair(28, 45, pressure_angle="14½")
    assert pair.path == pytest.approx(6.092, abs=0.02)
    assert pair.contact_ratio == pytest.approx(2.0, abs=0.01)


@pytest.mark.parametrize("angle", [14.5, 20, 25])
@pytest.mark.parametrize("ratio", [1, 2, 5, "rack"])
def test_the_fewest_teeth_are_where_a_pair_stops_interfering(ratio, angle):
    def interferes(teeth):
        other = ratio if ratio == "rack" else ratio * teeth
        return gl.ToothPair(teeth, other, pressure_angle=angle).interferes

    fewest = gl.fewest_teeth(ratio, pressure_angle=angle)
    assert (interferes(fewest - 1), interferes(fewest)) == (True, False)


@pytest.mark.parametrize("internal", [False, True])
def test_driving_the_other_way_swaps_approach_and_recess(internal):
    one = gl.ToothPair(20, 64, shifts=(0.2, 0.4), internal=internal)
    other = gl.ToothPair(64, 20, shifts=(0.4, 0.2), internal=internal)
    assert (other.recess, other.approach) == pytest.approx((one.approach, one.recess))
    assert other.usable_contact_ratio == pytest.approx(one.usable_contact_ratio)
    assert other.sliding("200 rpm")[::-1] == pytest.approx(one.sliding("640 rpm"))
    assert other.forces(64) == pytest.approx(one.forces(20))


def test_a_rack_is_the_limit_of_a_large_wheel():
    rack, wheel = (gl.ToothPair(14, other, module=2, shifts=(0.1, 0)) for other in ("rack", 10_000))
    for name in ("approach", "recess", "usable_contact_ratio", "working_angle"):
        assert getattr(rack, name) == pytest.approx(getattr(wheel, name), rel=2e-3)
    assert (rack.centre_distance, rack.pitch_diameters) == (14.2, (28, math.inf))


def test_sizes_are_read_as_people_type_them():
    clean = gl.ToothPair(20, 40, module=2.54, pressure_angle=14.5, addenda=(2, 2), centres=77)
    typed = gl.ToothPair(
        "20", 40.0, module="0.1 in", pressure_angle="14,5°", addenda="2mm", centres="7.7 cm"
    )
    assert typed == clean == pickle.loads(pickle.dumps(clean))
    assert clean.sliding("60 rpm anticlockwise") == pytest.approx(clean.sliding("1 rev/s"))
    assert clean.forces("2 kN").tangential == 2000


@pytest.mark.parametrize(
    ("sizes", "said"),
    [
        ({"centres": 29.9}, "jam: they are 0.072 mm too thick .* at least 30 mm apart"),
        ({"b": 80, "internal": True, "centres": 30.1}, "jam: .* at most 30 mm apart"),
        (
            {"addenda": (1.4, 1)},
            "jam: the tips of the pinion go 0.15 mm into the bottom of the gaps",
        ),
        ({"b": "rack", "addenda": (1, 1.2)}, "jam: the tips of the rack go .* into the roots"),
        ({"a": 40, "b": 44, "internal": True}, "jam: the tips of the pinion and the ring"),
        ({"centres": 31}, "contact ratio is only 0.7"),
        ({"a": 12, "shifts": (1, -1)}, "teeth of the pinion come to a point, 0.09. mm short"),
        ({"b": 10}, "The pinion is undercut.* needs 18 teeth, or a shift of 0.42"),
        ({"b": 60, "internal": True}, "ring's tips .* cut back by 0.1[34] mm"),
    ],
)
def test_a_fault_is_said_in_words(sizes, said):
    assert re.search(said, " ".join(gl.ToothPair(**{"a": 20, "b": 40} | sizes).faults))


@pytest.mark.parametrize("angle", [14.5, 20, 25])
@pytest.mark.parametrize("teeth", [7, 9, 11])
def test_each_cure_for_undercut_works(teeth, angle):
    def undercut(teeth, shift):
        pair = gl.ToothPair(teeth, "rack", pressure_angle=angle, shifts=(shift, 0))
        return " ".join(fault for fault in pair.faults if "undercut" in fault)

    more, shift = re.search(r"(\d+) teeth, or a shift of (.*)\.", undercut(teeth, 0)).groups()
    assert not undercut(more, 0)
    assert not undercut(teeth, shift)
    assert undercut(int(more) - 1, 0)
    assert undercut(teeth, float(shift) - 0.01)


@pytest.mark.parametrize(
    ("sizes", "said"),
    [
        ({"a": 2}, "gaps of the pinion would reach its centre"),
        ({"a": 4, "shifts": (-0.5, 0.5)}, "cut right through the teeth of the pinion"),
        ({"a": "rack"}, 'Put "rack" second'),
        ({"b": "rak"}, 'second gear, if not "rack", must be a whole number'),
        ({"b": 20, "internal": True}, "ring needs more teeth"),
        ({"b": "rack", "internal": True}, "rack has no inside"),
        ({"b": "rack", "shifts": (0, 1)}, "rack has no profile shift"),
        ({"pressure_angle": 0.349}, "from 10 to 32 degrees, not 0.349"),
        ({"module": 0}, "module"),
        ({"shifts": 0.5}, r"shifts must be \(first, second\)"),
        ({"shifts": ("1 mm", 0)}, "bare number of modules"),
        ({"shifts": (-1, -1)}, "so thin"),
        ({"addenda": (1, -1)}, "An addendum must be from"),
        ({"centres": 20}, "must be over 28.191 mm apart.* no play at 30 mm"),
        ({"centres": 150}, "do not reach each other.* no play at 30 mm"),
        ({"centres": float("nan")}, "not a finite number"),
    ],
)
def test_an_impossible_size_is_refused_with_its_cause(sizes, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.ToothPair(**{"a": 20, "b": 40} | sizes)


def test_the_advice_for_a_ring_works_as_it_is_given():
    (trimmed,) = gl.ToothPair(18, 77, module=8, internal=True).faults
    cut = float(re.search(r"by (.*) mm", trimmed)[1])
    assert gl.ToothPair(18, 77, module=8, internal=True, addenda=(8, 8 - cut)).faults == ()
    assert "0.42. Shift the ring as far." in gl.ToothPair(10, 27, internal=True).faults[0]
    assert "undercut" not in str(gl.ToothPair(10, 27, internal=True, shifts=(0.42, 0.42)).faults)
    with pytest.raises(gl.GearlabError, match="Shift the ring outward too"):
        gl.ToothPair(10, 27, internal=True, shifts=(0.42, 0))


def test_any_sizes_give_figures_and_words_or_a_reason():
    dice = random.Random(5)
    for _ in range(400):
        first, internal = dice.randint(3, 50), dice.random() < 0.5
        second = first + dice.randint(1, 9) if internal else dice.choice([9, 70, "rack"])
        sizes = {
            "pressure_angle": dice.choice([10, 14.5, 20, 32]),
            "shifts": (dice.uniform(-1, 1), 0 if second == "rack" else dice.uniform(-1, 2)),
            "addenda": dice.choice([None, dice.uniform(0.3, 1.5)]),
            "internal": internal,
        }
        with contextlib.suppress(gl.GearlabError):
            tight = gl.ToothPair(first, second, **sizes).centre_distance
            pair = gl.ToothPair(first, second, centres=tight + dice.uniform(-0.3, 0.8), **sizes)
            assert pair.usable_contact_ratio <= pair.contact_ratio + 1e-9
            assert all(fault.endswith(".") for fault in pair.faults)
    assert gl.ToothPair(12, "rack", module=5, shifts=(-0.5, 0), centres=27.5).backlash == 0
    assert gl.ToothPair(
        36, 40, pressure_angle=14.5, internal=True, addenda=1.3, centres=1.951
    ).faults


def test_a_speed_needs_a_unit_and_a_power_a_speed():
    with pytest.raises(gl.GearlabError, match='as in "2000 rpm"'):
        gl.ToothPair(20, 40).sliding(2000)
    with pytest.raises(gl.GearlabError, match="A power needs a speed"):
        gl.ToothPair(20, 40).forces("3 kW")


def test_a_trains_mesh_becomes_a_pair():
    train = gl.Train({"A": 20, "B": 40, "C": 9}, [("A", "B"), ("B", "C")], module="0.5 cm")
    assert train.tooth_pair("B", "A", centres=151) == gl.ToothPair(40, 20, module=5, centres=151)
    with pytest.raises(gl.GearlabError, match="meshes are A with B and B with C"):
        train.tooth_pair("A", "C")
    planets = gl.planetary_train(sun=30, planet=24, ring=78)
    assert planets.tooth_pair("ring", "planet") == gl.ToothPair(78, 24, internal=True)
    rack = gl.drive(gl.Rack(20, pitch="5 mm")).tooth_pair("A", "rack")
    assert (rack.teeth, rack.module) == ((20, "rack"), pytest.approx(5 / math.pi))


@pytest.mark.parametrize(("second", "internal"), [(40, False), ("rack", False), (70, True)])
def test_the_addenda_that_a_jam_advises_cure_it_at_once(second, internal):
    sizes = {"a": 20, "b": second, "module": 5, "internal": internal}
    jam, *_ = gl.ToothPair(**sizes, addenda=7).faults
    advised = re.search(r"addenda to (\S+) mm and (\S+) mm", jam).groups()
    assert "jam" not in " ".join(gl.ToothPair(**sizes, addenda=advised).faults)


def test_a_module_without_its_name_is_refused_with_an_example():
    with pytest.raises(gl.GearlabError, match=r"ToothPair\(20, 40, module=5\)"):
        gl.ToothPair(20, 40, 5)
