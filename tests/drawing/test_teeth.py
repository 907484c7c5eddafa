import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from shapely import LineString, Point, Polygon, affinity

import gearlab as gl
from gearlab.drawing.core.drawn_teeth import outline
from gearlab.geometry.phase import Phasing
from gearlab.parts.mesh import Mesh
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.ratchet import picture
from tests.drawing.shapes import gears
from tests.puzzles.boards import failing


def assert_interleaved(a, b):
    assert not a.intersects(b)
    assert a.convex_hull.intersects(b) or b.convex_hull.intersects(a)


@pytest.mark.parametrize("teeth", [*range(1, 14), 17, 40, 200])
def test_an_outline_is_a_simple_polygon_with_that_many_teeth(teeth):
    shape = Polygon(outline(teeth))
    tips = shape - Point(0, 0).buffer(teeth / 2 + 0.3, 256)
    assert shape.is_valid
    assert len(getattr(tips, "geoms", [tips])) == teeth


@pytest.mark.parametrize("teeth", [12, 20, 39])
def test_a_flank_is_an_involute_thinned_by_a_tenth_of_a_module(teeth):
    pitch = Point(0, 0).buffer(teeth / 2, 512).exterior
    thickness = Polygon(outline(teeth)).intersection(pitch).length / teeth
    assert thickness == pytest.approx(math.pi / 2 - 0.1, abs=0.02)
    # Each normal of an involute is a tangent of its base circle.
    points = outline(teeth)
    tip = next(at for at, point in enumerate(points) if math.hypot(*point) > teeth / 2 + 0.99)
    (x0, y0), (x1, y1) = points[tip - 1 : tip + 1]
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    normal = LineString([(x + k * (y0 - y1), y + k * (x1 - x0)) for k in (-999, 999)])
    base = teeth / 2 * math.cos(math.radians(20))
    assert normal.distance(Point(0, 0)) == pytest.approx(base, rel=0.01)


@pytest.mark.parametrize(("a", "b"), [(6, 6), (6, 90), (7, 12), (12, 200), (17, 18), (45, 60)])
def test_any_two_gears_interleave_through_a_whole_tooth(a, b):
    centre = (a + b) / 2 * math.cos(1), (a + b) / 2 * math.sin(1)
    start = Phasing({"a": a, "b": b}, {"a": (0, 0), "b": centre}, [Mesh("a", "b")]).angles
    for step in range(24):
        first = affinity.rotate(Polygon(outline(a)), -360 * (start["a"] + step / 24 / a), (0, 0))
        second = affinity.rotate(Polygon(outline(b)), -360 * (start["b"] - step / 24 / b), (0, 0))
        second = affinity.translate(second, *centre)
        assert_interleaved(first, second)
        assert first.distance(second) < 0.15


@pytest.mark.parametrize("level", gl.LEVELS)
def test_no_teeth_of_a_solved_level_overlap_through_a_whole_turn(level):
    verdict = level.check(level.solutions()[0])
    scene = board_picture_of(level).scene(verdict, tested=True)
    slowest = min(map(abs, verdict.train.solve().speeds.values()))
    for step in range(97):  # A prime, so that the samples fall at every phase of a tooth.
        shapes = dict(gears(scene, step / 97 / slowest))
        assert not any(a.intersects(b) for a, b in combinations(shapes.values(), 2))
        assert all(shapes[a].convex_hull.intersects(shapes[b]) for a, b in verdict.train.meshes)


def test_teeth_that_are_out_of_phase_do_overlap():
    level = gl.LEVELS[0]
    scene = board_picture_of(level).scene(level.check(level.solutions()[0]), tested=True)
    (driver,) = (part for part in scene.parts if part.name == "driver")
    rest = [part for part in scene.parts if part is not driver]
    shapes = dict(gears(replace(scene, parts=(driver._replace(angle=0.2 / 24), *rest))))
    assert shapes["driver"].intersects(shapes["Q"])


def test_the_odd_loop_is_drawn_with_its_teeth_interleaved():
    level = gl.LEVELS[4]
    verdict = level.check(failing(level, "direction_conflict")[0])
    shapes = dict(gears(board_picture_of(level).scene(verdict, tested=True)))
    for a, b in verdict.train.meshes:
        assert_interleaved(shapes[a], shapes[b])


@pytest.mark.parametrize("teeth", [4, 5, 6, 7, 8, 25])
def test_ratchet_gears_interleave_at_every_value_and_clear_when_released(teeth):
    game = gl.Ratchet([0, 1, 2, 0], [0, 0, 0, 0], teeth, budget=99)
    game.toggle(0), game.toggle(1)
    for _ in range(teeth):
        *meshed, released = (shape for _, shape in gears(picture.rail_scene(game)))
        for a, b in pairwise(meshed):
            assert_interleaved(a, b)
        assert meshed[-1].convex_hull.distance(released.convex_hull) > 3
        game.turn(0, 1)
