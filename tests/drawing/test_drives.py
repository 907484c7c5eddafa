"""Pictures of drives, read back as geometry while they move."""

import math
from xml.etree import ElementTree

import numpy as np
import pytest
from shapely import LineString, Point, Polygon

import gearlab as gl
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.drawn_teeth import outline
from gearlab.drawing.core.scene import Circle, Clip, GearShape, Group, Line, MovingDashes, PoseCycle
from gearlab.drawing.core.svg import live_svg, still_svg
from gearlab.drawing.core.viewport import DESKTOP, PHONE
from gearlab.drawing.train_view import TrainView
from tests.drawing.shapes import label_faults
from tests.drives import EVERY_JOINT, HUMPAGE, SOLD, in_a_row, tangle

TIMES = [0, 0.013, 0.37, 2.71]


def posed(parts, time, matrix=None, trail=()):
    """Yield each shape, the matrix that puts it on the screen, and the groups that hold it."""
    matrix = np.eye(3) if matrix is None else matrix
    for part in parts:
        if isinstance(part, Group):
            angle = math.tau * (part.angle + float(part.speed or 0) * time)
            cos, sin = math.cos(angle), math.sin(angle)
            local = [[cos, -sin, part.at[0]], [sin, cos, part.at[1]], [0, 0, 1]]
        elif isinstance(part, PoseCycle):
            at = float(part.speed) * time % 1 * (len(part.poses) - 1)
            steps = range(len(part.poses))
            x, y, wide, shear, tall, _ = (
                np.interp(at, steps, each) for each in zip(*part.poses, strict=True)
            )
            local = [[wide, 0, x], [shear, tall, y], [0, 0, 1]]
        elif isinstance(part, Clip):
            local = np.eye(3)
        else:
            yield part, matrix, trail
            continue
        yield from posed(part.parts, time, matrix @ local, (*trail, part))


def on_screen(points, matrix):
    return (matrix @ np.transpose([(x, y, 1) for x, y in points]))[:2].T


def shapes(scene, time, member, kind, inside=None):
    """Return a member's shapes of one kind, as points on the screen."""
    found = []
    for part, matrix, trail in posed(scene.parts, time):
        is_its_own = any(getattr(group, "name", None) == member for group in trail)
        if is_its_own and isinstance(part, kind) and (not inside or inside(trail)):
            if kind is GearShape:
                points = np.multiply(outline(part.teeth), part.module)
            else:
                points = [part.centre] if kind is Circle else part.points
            found.append(on_screen(points, matrix))
    return found


def cycling(trail):
    return any(isinstance(group, PoseCycle) for group in trail)


def marks(scene, time, dots):
    """Return where each dot is, or else where each dash starts."""
    found = []
    for part, matrix, _ in posed(scene.parts, time):
        if isinstance(part, MovingDashes) and (part.dash == 0) == dots:
            line = LineString(on_screen(part.points, matrix))
            first = (part.first + float(part.speed) * time * part.period) % part.period
            found += map(line.interpolate, np.arange(first, line.length, part.period))
    return found


def drawn(train, given=None, viewport=DESKTOP):
    scene, note = train_picture(train.solve(given), moving=True, viewport=viewport)
    assert "Schematic" not in note
    return scene


@pytest.mark.parametrize("before", [(12, 30), (13, 21, 17)])
@pytest.mark.parametrize("time", TIMES)
def test_a_racks_teeth_stay_between_its_pinions(before, time):
    train = gl.drive(before, gl.Rack(14))
    scene = drawn(train)
    (pinion,) = map(Polygon, shapes(scene, time, train.target, GearShape))
    (rack,) = map(Polygon, shapes(scene, time, train.target, Line, cycling))
    assert pinion.intersection(rack).area < 0.5
    assert pinion.convex_hull.intersection(rack).area > 40


@pytest.mark.parametrize(("starts", "hand"), [(1, "right"), (1, "left"), (3, "right"), (2, "left")])
def test_a_worms_thread_stays_between_the_teeth_and_leans_by_its_hand(starts, hand):
    scene = drawn(gl.drive(gl.Worm(starts, 31, hand)))
    for time in TIMES:
        (wheel,) = map(Polygon, shapes(scene, time, "B", GearShape))
        crests = shapes(scene, time, "A", Line, cycling)
        tips = [
            Point(crest[crest[:, 1] > crest[:, 1].max() - 0.01].mean(axis=0)) for crest in crests
        ]
        assert sum(map(wheel.convex_hull.contains, tips)) >= 2
        assert not any(map(wheel.contains, tips))
    # Lying level, a right-hand screw's threads run from top left to bottom right.
    assert (np.cov(crests[0].T)[0, 1] > 0) == (hand == "right")
    # Turned clockwise and not let advance, such a screw draws its nut toward whoever turns it.
    (eye,) = (
        matrix[0, 2]
        for part, matrix, _ in posed(scene.parts, 0)
        if getattr(part, "radius", 0) == 2.5
    )
    before, after = (shapes(scene, time, "A", Line, cycling)[0] for time in (0.01, 0.02))
    creep = after - before
    assert (creep[0, 0] * (eye - wheel.centroid.x) > 0) == (hand == "right")


@pytest.mark.parametrize("teeth", [(24, 11), (13, 40), (17, 17)])
@pytest.mark.parametrize("time", TIMES)
def test_a_chains_rollers_sit_between_the_teeth_of_both_sprockets(teeth, time):
    scene = drawn(gl.drive(gl.Chain(*teeth)))
    rollers = marks(scene, time, dots=True)
    assert len(rollers) % 2 == 0
    for member, count in zip("AB", teeth, strict=True):
        sprocket = max(
            map(
                Polygon,
                shapes(
                    scene,
                    time,
                    member,
                    Line,
                    lambda t: any(getattr(g, "role", "") == "spokes" for g in t),
                ),
            ),
            key=lambda p: p.area,
        )
        seated = [roller for roller in rollers if sprocket.convex_hull.contains(roller)]
        assert len(seated) > count / 3
        assert min(map(sprocket.distance, seated)) > 3


@pytest.mark.parametrize("crossed", [False, True])
def test_a_belts_marks_keep_up_with_both_rims(crossed):
    scene = drawn(gl.drive(gl.Belt(40, "3.3 in", crossed)), {"A": -1})
    before, after = marks(scene, 0.0101, dots=False), marks(scene, 0.0102, dots=False)
    for member in "AB":
        centre, *_ = shapes(scene, 0, member, Circle)
        # The index mark is the last circle of the pulley's body.
        index, moved = (shapes(scene, time, member, Circle)[2] for time in (0.0101, 0.0102))
        middle = complex(*centre[0])
        turned = np.angle((complex(*moved[0]) - middle) / (complex(*index[0]) - middle))
        spots = [
            [complex(p.x, p.y) - middle for p in pair] for pair in zip(before, after, strict=True)
        ]
        radius = min(abs(a) for a, _ in spots)
        on_the_rim = [np.angle(b / a) for a, b in spots if abs(a) < radius + 0.3]
        assert len(on_the_rim) > 2
        assert on_the_rim == pytest.approx([turned] * len(on_the_rim), rel=0.01)


def near_side(scene, member):
    """Return how the teeth in the middle of a cone move on the screen."""

    def teeth(time):
        lines = shapes(scene, time, member, Line, lambda trail: isinstance(trail[-1], PoseCycle))
        return np.array([line[1] for line in lines])

    moves = teeth(2e-5) - teeth(1e-5)
    return max(moves, key=np.linalg.norm)


@pytest.mark.parametrize("speed", [1, -1])
@pytest.mark.parametrize("facing", [False, True])
def test_bevels_turn_as_their_signs_say_when_seen_from_their_eyes(speed, facing):
    train = gl.drive(gl.Bevel(16, 24, facing=facing))
    scene, speeds = drawn(train, {"A": speed}), train.solve({"A": speed}).speeds
    eyes = [
        matrix[:2, 2]
        for part, matrix, _ in posed(scene.parts, 0)
        if getattr(part, "radius", 0) == 2.5
    ]
    for member, eye in zip("AB", eyes, strict=True):
        toward = eye - np.mean(shapes(scene, 0, member, Line)[0], axis=0)
        # With x to the right and y down, z goes into the screen, and the near side is at −z.
        spin = -float(speeds[member]) * np.array([*toward, 0])
        expected, seen = np.cross(spin, [0, 0, -1])[:2], near_side(scene, member)
        assert expected @ seen / np.linalg.norm(expected) / np.linalg.norm(seen) > 0.99


def spider(scene, time):
    """Return the middle of the nearest spider's outer face, and the way that its first tooth points."""
    faces = [
        matrix
        for part, matrix, trail in posed(scene.parts, time)
        if isinstance(part, GearShape) and np.linalg.det(matrix) > 0.1
    ]
    return faces[-1][:2, 2], faces[-1][:2, 0]


@pytest.mark.parametrize("spin", [0, 1, -1])
def test_a_spider_goes_round_with_the_crown_and_spins_only_in_a_bend(spin):
    scene = drawn(gl.differential(12, 60), {"crown": 1, "spider": spin})
    (above, first), (level, second) = spider(scene, 0.24), spider(scene, 0.25)
    assert (level - above) @ near_side(scene, "crown") > 0
    turned = np.angle(complex(*second) / complex(*first)) / math.tau
    assert turned == pytest.approx(0.01 * spin, abs=1e-3)


def test_a_spider_drives_the_side_gear_whose_way_its_own_teeth_go():
    scene = drawn(gl.differential(12, 60), {"crown": 0, "spider": 1})
    # Clockwise, and seen from outside, its left edge goes up. The left gear's near side meets that.
    assert near_side(scene, "left")[1] < 0 < near_side(scene, "right")[1]


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_random_drives_fit_their_room_with_no_label_on_another(viewport):
    to_scale = 0
    trains = [HUMPAGE, EVERY_JOINT, gl.differential(9, 41), *(in_a_row(s, 3) for s in range(40))]
    for index, train in enumerate(trains):
        scene, note = train_picture(train.solve(), moving=bool(index % 2), viewport=viewport)
        assert label_faults(scene) == [], index
        assert scene.box.width <= viewport.width + 0.5, index
        to_scale += "Schematic" not in note
    assert to_scale >= len(trains) - 2


def test_any_tangle_has_a_picture_that_is_sound_svg():
    for seed in range(60):
        train, given, _ = tangle(seed)
        scene, _ = train_picture(train.solve(given), moving=bool(seed % 2))
        assert label_faults(scene) == [], seed
        for markup in (still_svg(scene), *live_svg(scene)):
            assert "nan" not in markup
            ElementTree.fromstring(markup)


def test_from_a_carrier_what_stands_elsewhere_is_left_out():
    train = gl.drive(gl.planetary_train(12, 18, 48), gl.Worm(1, 30), gl.Belt(40, 80))
    assert (
        "carrier: F, G and H."
        in train_picture(TrainView.of(train.solve()).seen_from("D"), True).note
    )
    bend = TrainView.of(gl.differential(12, 60).solve({"pinion": 1000, "left": -210})).seen_from(
        "crown"
    )
    assert [bend.speeds[member] for member in ("left", "right", "spider")] == [-10, 10, 16]
    assert "carrier: pinion." in train_picture(bend, True).note


def test_a_picture_says_what_it_has_guessed():
    def note(*stages):
        return train_picture(gl.drive(*stages)).note

    assert "not to the scale of the teeth" in note(gl.Chain(40, 20), gl.Wheel("27 in"))
    assert note(gl.Chain(40, 20, pitch="0.5 in"), gl.Wheel("27 in")) == note(gl.Belt(40, 120)) == ""
    assert "drawn one size" in note(gl.Chain(20, 20, pitch="0.5 in"), gl.Rack(13, "4 mm"))
    assert "one shaft" in note((12, 30), gl.Bevel(12, 30))


@pytest.mark.parametrize("starts", [1, 3])
def test_a_nut_keeps_pace_with_its_thread_and_comes_to_whoever_turns_it_clockwise(starts):
    scene = drawn(gl.drive(gl.Screw("2 mm", starts)))
    before, after = (shapes(scene, time, "A", Line, cycling) for time in (0.01, 0.02))
    (_keyway, *steps) = ((b - a)[0, 0] for a, b in zip(before, after, strict=True))
    pitch = before[2][0, 0] - before[1][0, 0]
    assert steps == pytest.approx([-0.01 * starts * pitch] * len(steps))  # The eye is on the left.


@pytest.mark.parametrize(
    "stage", [gl.Belt(40, 120, centres=300), gl.Belt(40, 120, True, centres=100)]
)
def test_a_belt_with_centres_is_drawn_to_scale(stage):
    found = {}
    for part, matrix, trail in posed(drawn(gl.drive(stage)).parts, 0):
        for name in {getattr(group, "name", None) for group in trail} & {"A", "B"}:
            if isinstance(part, Circle):
                found.setdefault(name, (matrix[:2, 2], part.radius))
    (a, radius), (b, _) = found["A"], found["B"]
    assert math.dist(a, b) / radius == pytest.approx(stage.centres / 20)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
@pytest.mark.parametrize("name", SOLD)
def test_reducers_and_screws_fit_their_room(name, viewport):
    scene = drawn(SOLD[name], viewport=viewport)
    assert label_faults(scene) == []
    assert scene.box.width <= viewport.width + 0.5
