"""The true tooth form, checked with shapely: by cutting blanks, and by rolling outlines together.

Nothing here knows of an involute. A gear is only a polygon, on an axle at `centre_distance`.
"""

import math
import random

import pytest
import shapely
from shapely import LineString, Point, Polygon, affinity

import gearlab as gl
from gearlab.geometry.teeth.action import STEP, STEPS, action_of
from gearlab.geometry.teeth.straight import StraightTooth
from gearlab.model.teeth.pair import is_jammed, mesh_of

FINE = 1e-5


def one_tooth(tooth, tolerance=FINE):
    """Return a tooth that points up, with the middle of its pitch circle's arc at the origin."""
    edge = tooth.edge(0, 1, tolerance)
    left = edge[0]
    right = min(range(len(edge)), key=lambda at: abs(edge[at] + left.conjugate()))
    return Polygon([(at.real, at.imag) for at in edge[: right + 1]])


class Rig:
    """A pair of module 1. The driver's teeth point up, and both gears' teeth move to the right."""

    def __init__(self, pair, straight=False):
        teeth = mesh_of(pair).teeth
        self.shapes = [one_tooth(StraightTooth(each) if straight else each) for each in teeth]
        counts = [math.inf if each == "rack" else each for each in pair.teeth]
        self.radii = [n / (-2 if pair.internal and n == max(counts) else 2) for n in counts]
        standard = sum(radius for radius in self.radii if radius < math.inf)
        self.gap = math.copysign(pair.centre_distance, standard) - standard

    def moved(self, gear, travel):
        shape, radius = self.shapes[gear], self.radii[gear]
        if radius == math.inf:
            return affinity.translate(shape, travel)
        return affinity.rotate(shape, -travel / radius, (0, -radius), use_radians=True)

    def driver(self, travel):
        return self.moved(0, travel)

    def driven(self, travel):
        return affinity.affine_transform(self.moved(1, travel), [1, 0, 0, -1, 0, self.gap])

    def lead(self, travel, pairs=range(-2, 3)):
        """Return how far ahead of the driver the driven gear is pushed."""
        pushing = [(self.driver(travel + n * math.pi), n * math.pi) for n in pairs]
        low, high = 0.3, 2.2
        for _ in range(20):
            lead = (low + high) / 2
            hit = any(tooth.intersects(self.driven(travel + at + lead)) for tooth, at in pushing)
            low, high = (lead, high) if hit else (low, lead)
        return high

    def overlap(self, lead):
        """Return the most that a driver's tooth overlaps those on each side, as it goes by."""
        reach = min(8 * math.pi, math.pi * min(map(abs, self.radii)))
        return max(
            self.driver(travel).intersection(self.driven(travel + lead - behind)).area
            for travel in (reach * step / 100 for step in range(-100, 100))
            for behind in (0, math.pi)
        )


def random_pairs(count):
    dice = random.Random(8)
    while count:
        kind = dice.choice(["external", "external", "ring", "rack"])
        teeth = [dice.randint(8, 30), dice.randint(8, 70)]
        shifts = [round(dice.uniform(-0.3, 0.7), 2) for _ in teeth]
        if kind == "rack":
            teeth[1], shifts[1] = "rack", 0
        if kind == "ring":
            teeth = dice.sample([teeth[0], sum(teeth) + 8], 2)
        sizes = {"pressure_angle": dice.choice([14.5, 20, 25]), "internal": kind == "ring"}
        try:
            tight = gl.ToothPair(*teeth, shifts=shifts, **sizes).centre_distance
            centres = tight + dice.choice([0, 0.15]) * (-1 if kind == "ring" else 1)
            pair = gl.ToothPair(*teeth, shifts=shifts, centres=centres, **sizes)
        except gl.GearlabError:
            continue
        count -= 1
        yield pair


PAIRS = [
    gl.ToothPair(20, 40),
    gl.ToothPair(10, 60),
    gl.ToothPair(14, 14),
    gl.ToothPair(12, "rack"),
    gl.ToothPair(20, 60, internal=True),
    gl.ToothPair(12, 40, shifts=(1, -1)),
    *(pair for pair in random_pairs(18) if not is_jammed(pair)),
]


@pytest.mark.parametrize("pair", PAIRS, ids=repr)
def test_outlines_roll_at_one_ratio_with_no_overlap_for_as_long_as_is_said(pair):
    rig = Rig(pair)
    leads = [rig.lead(math.pi * step / 9) for step in range(9)]
    steady = max(leads)
    assert (steady - min(leads) < 1e-4) == (pair.usable_contact_ratio > 0.97)
    assert rig.overlap(steady + FINE) < 1e-6
    touching = sum(
        shapely.dwithin(rig.driver(travel), rig.driven(travel + steady), 3 * FINE)
        for travel in (math.pi * step / 100 for step in range(-200, 200))
    )
    # Past each end of contact the gap opens slowly, so nearness lasts a little longer.
    assert -0.01 < touching / 100 - pair.usable_contact_ratio < 0.06


@pytest.mark.parametrize(
    "pair", [gl.ToothPair(20, 40, centres=30.4), gl.ToothPair(15, "rack", centres=7.8)]
)
def test_backlash_is_the_play_that_the_outlines_have(pair):
    # By symmetry, the tooth behind is as far off as the one ahead could be pushed.
    play = math.pi - 2 * Rig(pair).lead(0)
    rolling_over_pitch = math.cos(math.radians(20)) / math.cos(math.radians(pair.working_angle))
    assert play * rolling_over_pitch == pytest.approx(pair.backlash, abs=2e-4)


@pytest.mark.parametrize(
    "pair",
    [
        gl.ToothPair(20, 40, centres=29.9),
        gl.ToothPair(20, "rack", addenda=(1, 1.2)),
        gl.ToothPair(40, 44, internal=True),
        gl.ToothPair(30, 36, internal=True),
    ],
    ids=repr,
)
def test_teeth_that_are_said_to_jam_do_overlap(pair):
    assert is_jammed(pair)
    assert min(Rig(pair).overlap(math.pi / 2 + nudge) for nudge in (-0.01, 0, 0.01)) > 1e-5


@pytest.mark.parametrize(
    ("pair", "straight"),
    [
        (gl.ToothPair(20, 40), True),
        (gl.ToothPair(10, "rack"), True),
        (gl.ToothPair(60, 20, internal=True), True),
        (gl.ToothPair(20, 40, centres=31), False),
        (gl.ToothPair(8, 40), False),
    ],
    ids=repr,
)
def test_an_unsteady_drive_moves_as_its_outlines_push_it(pair, straight):
    action, rig = action_of(mesh_of(pair), straight), Rig(pair, straight)
    start, other_start = (gear.phase * gear.side for gear in action.gears)
    for step in range(0, STEPS, 3):
        moment, travel = action.moments[step], start + step * STEP
        assert moment.travel + other_start == pytest.approx(travel + rig.lead(travel), abs=1e-3)
    speeds = [moment.speed for moment in action.moments]
    assert max(speeds) - min(speeds) > 0.02
    assert sum(speeds) / STEPS == pytest.approx(1, abs=0.01)


def test_an_involutes_speed_is_flat_and_its_force_keeps_its_direction_at_any_centres():
    for centres in (30, 30.5):
        pair = gl.ToothPair(20, 40, centres=centres)
        moments = action_of(mesh_of(pair)).moments
        contacts = [contact for moment in moments for contact in moment.contacts]
        assert [moment.speed for moment in moments] == pytest.approx([1] * STEPS)
        assert len(contacts) / STEPS == pytest.approx(pair.contact_ratio, abs=1 / STEPS)
        for _, _, normal in contacts:
            assert math.degrees(math.atan2(normal.imag, normal.real)) == pytest.approx(
                pair.working_angle
            )


@pytest.mark.parametrize(("teeth", "shift"), [(6, 0), (10, 0), (10, 0.5), (17, -0.3), (40, 1)])
def test_the_form_is_what_a_rack_cutter_leaves_of_a_blank(teeth, shift):
    radius, slope = teeth / 2, math.tan(math.radians(20))
    corners = [
        (side * (math.pi / 4 + y * slope), y + shift)
        for side, y in ((1, 3), (1, -1.25), (-1, -1.25), (-1, 3))
    ]
    cutter = Polygon(corners).buffer(-0.38).buffer(0.38, 64)
    positions = [
        affinity.rotate(
            affinity.translate(cutter, at), (at - math.pi / 2) / radius, (0, -radius), True
        )
        for at in (step / 50 for step in range(-350, 351))
    ]
    gap = shapely.union_all(positions)
    tooth = mesh_of(gl.ToothPair(teeth, "rack", shifts=(shift, 0))).teeth[0]
    flank = [
        at
        for at in tooth.edge(0, 1, FINE)
        if at.real > 0 and abs(at + radius * 1j) < radius + tooth.tip - 1e-6
    ]
    assert max(gap.exterior.distance(Point(at.real, at.imag)) for at in flank) < 5e-4


@pytest.mark.parametrize("tolerance", [0.1, 1e-2, 1e-4])
@pytest.mark.parametrize("pair", PAIRS[:6], ids=repr)
def test_an_outline_is_as_accurate_as_is_asked(pair, tolerance):
    for tooth in mesh_of(pair).teeth:
        rough = LineString([(at.real, at.imag) for at in tooth.edge(0, 2, tolerance)])
        fine = shapely.points([(at.real, at.imag) for at in tooth.edge(0, 1, 1e-6)])
        assert shapely.distance(rough, fine).max() <= tolerance
