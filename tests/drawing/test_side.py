"""The side view, read back from its shapes with shapely."""

import os
import subprocess
import sys
from collections import defaultdict
from itertools import combinations
from xml.dom import minidom

import pytest
import shapely

import gearlab as gl
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.scene import Group, Line, MovingDashes
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import DESKTOP, PHONE, Viewport
from gearlab.drawing.side.picture import SidePicture
from gearlab.model.train import axles_of
from tests.drawing.shapes import label_boxes, label_faults
from tests.drives import in_a_row, tangle
from tests.gearboxes import AOD, REAL, automatic, ravigneaux, sets
from tests.machines import epicyclic

ROOMS = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desk", "phone"])
EIGHT = gl.gallery.get("eight-speed automatic").transmission


def own_parts(scene):
    groups = (part for part in scene.parts if isinstance(part, Group) and part.name)
    return {group.name: group.parts for group in groups if not group.role}


def bars(scene, gear):
    filled = (part for part in own_parts(scene)[gear] if isinstance(part, Line) and part.paint.fill)
    return [shapely.Polygon(part.points) for part in filled]


def extent(scene, gear):
    _, top, _, bottom = shapely.union_all(bars(scene, gear)).bounds
    return top, bottom


def bodies(scene, train):
    """Return the ink of each body that is no planet, and where its lines make bridges."""
    axles, ink, bridges = axles_of(train), defaultdict(list), []
    for member, parts in own_parts(scene).items():
        for line in (part for part in parts if isinstance(part, Line)):
            if not axles.carrier_of(member):
                shape = shapely.Polygon if line.paint.fill else shapely.LineString
                ink[axles.body[member]].append(shape(line.points).buffer(0.6))
                bridges += [shapely.Point(at) for at in line.points[1:-1] if not line.paint.fill]
    return {body: shapely.union_all(shapes) for body, shapes in ink.items()}, shapely.MultiPoint(
        bridges
    )


def misread(box, viewport):
    """Return each way in which the lines of a transmission's picture tell a lie."""
    drawn = train_picture(box.engage().solve(), viewport=viewport)
    assert isinstance(drawn, SidePicture)
    ink, bridges = bodies(drawn.scene, box.train)
    body, faults = axles_of(box.train).body, []
    for (a, one), (b, other) in combinations(ink.items(), 2):
        touches = shapely.get_parts(one.intersection(other))
        faults += [(a, "touches", b) for at in touches if at.area and not at.distance(bridges) < 1]
    if "half" in drawn.note:
        faults += [
            (name, "is in pieces")
            for name, shape in ink.items()
            if len(shapely.get_parts(shape)) > 1
        ]
    for group in (part for part in drawn.scene.parts if getattr(part, "role", "") == "coupling"):
        faces = [shapely.LineString(p.points) for p in group.parts if p.paint.width > 1.5]
        met = {name for name, shape in ink.items() if any(shape.intersects(face) for face in faces)}
        members = box.clutches.get(group.name) or [box.brakes[group.name]]
        if met != {body[member] for member in members}:
            faults.append((group.name, "meets", met))
    return faults + label_faults(drawn.scene), bridges


@ROOMS
@pytest.mark.parametrize("name", REAL)
def test_a_real_gearbox_is_drawn_with_its_true_connections_and_no_crossing(name, viewport):
    faults, bridges = misread(REAL[name], viewport)
    assert faults == []
    assert bridges.is_empty
    for shift in REAL[name]:
        scene = train_picture(REAL[name][shift].solve(), moving=True, viewport=viewport).scene
        assert label_faults(scene) == []
        assert scene.box.width <= viewport.width
        named = {text.rstrip(" ↻↺") for text, _ in label_boxes(scene)}
        assert named >= {*REAL[name].train.members, *REAL[name].clutches, *REAL[name].brakes}


@ROOMS
def test_random_gearboxes_are_drawn_true_with_a_bridge_at_each_crossing(viewport):
    bridged = 0
    for seed in range(60, 90):
        faults, bridges = misread(automatic(seed), viewport)
        assert faults == [], seed
        bridged += not bridges.is_empty
    assert 0 < bridged < 6


@pytest.mark.parametrize("width", range(260, 760, 70))
def test_it_keeps_to_any_width_and_is_turned_only_if_it_must_be(width):
    drawn = train_picture(EIGHT["1"].solve(), viewport=Viewport(width, 300))
    assert (drawn.scene.box.width <= width, label_faults(drawn.scene)) == (True, [])
    assert ("from above" in drawn.note) == (width < 450)


def test_a_bar_is_as_long_as_its_pitch_diameter_and_meets_its_partner():
    clock = gl.gallery.get("clock").train
    scene = train_picture(clock).scene
    spans = {gear: extent(scene, gear) for gear in clock.gears}
    scales = [(b - a + 2.4) / (clock.gears[g] * clock.module[g]) for g, (a, b) in spans.items()]
    assert scales == pytest.approx([scales[0]] * 4)
    assert sum(spans["cannon"]) == pytest.approx(sum(spans["hour wheel"]))
    for upper, lower in [("cannon", "minute wheel"), ("hour wheel", "pinion")]:
        assert spans[lower][0] - spans[upper][1] == pytest.approx(2.4)


@pytest.mark.parametrize("name", ["longcase clock", "ferguson", "prius", "model t", "watch"])
@ROOMS
def test_every_pair_in_mesh_touches(name, viewport):
    train = gl.gallery.get(name).train
    scene = train_picture(train.solve(), viewport=viewport, projection="side").scene
    assert label_faults(scene) == []
    for a, b, *_ in train.meshes:
        assert shapely.union_all(bars(scene, a)).distance(shapely.union_all(bars(scene, b))) < 2.5


def test_a_ring_that_is_off_the_rule_is_drawn_and_the_caption_says_so():
    assert (
        "to meet a partner: ring."
        in train_picture(gl.planetary_train(30, 23, 78), projection="side").note
    )
    assert "scale" not in train_picture(gl.planetary_train(30, 23, 76), projection="side").note


def test_marks_on_gears_in_mesh_go_opposite_ways_at_one_pace_and_clockwise_is_down():
    scene = train_picture(gl.simple_train(12, 36).solve(), moving=True, projection="side").scene
    paces = {}
    for gear, parts in own_parts(scene).items():
        marks = [part for part in parts if isinstance(part, MovingDashes)]
        assert all(mark.points[0][1] < mark.points[1][1] for mark in marks)
        (paces[gear],) = {float(mark.speed) * mark.period for mark in marks}
    assert paces["A"] > 0
    assert paces["B"] == pytest.approx(-paces["A"], rel=0.01)


def test_nothing_moves_or_changes_place_from_shift_to_shift_but_the_paint():
    scenes = [train_picture(EIGHT[shift].solve()).scene for shift in EIGHT]
    assert len({scene.box for scene in scenes}) == 1
    assert len({shapely.union_all(bars(scene, "P3")) for scene in scenes}) == 1
    assert len({still_svg(scene) for scene in scenes}) == len(scenes)


def test_the_gears_that_carry_the_drive_are_filled_and_are_those_with_a_torque():
    for box in (EIGHT, AOD):
        for shift in box:
            motion = box[shift].solve()
            loads, parts = motion.loads({"input": 1}), own_parts(train_picture(motion).scene)
            filled = {
                g
                for g in box.train.gears
                if any(str(p.paint.fill).endswith("-soft") for p in parts[g])
            }
            free = box.train.gears.keys() - set(
                motion.train.held
            )  # A held gear has the brake's torque.
            assert filled & free == {gear for gear in free if loads.at(gear)}, shift


@pytest.mark.parametrize(
    ("train", "is_side"),
    [
        (gl.compound_train((12, 36), (10, 40)), False),
        (gl.planetary_train(18, 12, 42), False),
        (gl.gallery.get("model t").train, False),
        (gl.gallery.get("clock").train, True),
        (gl.gallery.get("ferguson").train, True),
        (ravigneaux(held="c", target="R"), True),
        (gl.find_trains(reduction=12, coaxial=True)[0].train, True),
        (gl.find_trains(reduction=12)[0].train, False),
        (
            gl.drive((12, 36), sets((20, 60), (20, 60), shafts=[("C1", "S2")], held=["R1", "R2"])),
            True,
        ),
    ],
)
def test_the_view_is_the_one_that_hides_less(train, is_side):
    assert isinstance(train_picture(train), SidePicture) == is_side
    assert "Schematic" not in train_picture(train).note
    assert not isinstance(train_picture(train, projection="plan"), SidePicture)
    assert isinstance(train_picture(train, projection="side"), SidePicture)


def test_a_coaxial_design_is_coaxial_from_the_front_too():
    scene = train_picture(
        gl.find_trains(reduction=12, coaxial=True)[0].train, projection="plan"
    ).scene
    at = {part.name: part.at for part in scene.parts if getattr(part, "name", None)}
    assert at["A"] == pytest.approx(at["D"])


def test_what_cannot_be_shown_from_the_side_is_named():
    assert (
        "no side view: it has no spur gears"
        in train_picture(gl.differential(12, 60), projection="side").note
    )
    drawn = train_picture(gl.drive(gl.Chain(30, 15), (12, 36), gl.Bevel(10, 40)), projection="side")
    assert "Left out of this view: the bevel pair E and F." in drawn.note
    assert {"A", "B", "C", "D"} <= own_parts(drawn.scene).keys()


def test_any_train_has_a_sound_picture_in_either_view():
    trains = [epicyclic(seed)[0] for seed in range(40)]
    trains += [make(seed) for seed in range(25) for make in (in_a_row, lambda n: tangle(n)[0])]
    sides = 0
    for train in trains:
        drawn = train_picture(train.solve(), moving=True, projection="side")
        minidom.parseString(still_svg(drawn.scene))
        assert isinstance(drawn, SidePicture) or "There is no side view" in drawn.note
        if isinstance(drawn, SidePicture):
            assert label_faults(drawn.scene) == []
            sides += 1
    assert sides > 40


def test_too_many_members_are_not_laid_out():
    train = gl.Train({"A": 20, "B": 30}, [("A", "B")], shafts={f"s{n}": ["A"] for n in range(99)})
    assert (
        train_picture(train, projection="side").note
        == "There is no side view: there are too many members to see."
    )


def test_names_stay_text():
    name = "<b>&$x$"
    box = gl.Transmission(
        gl.planetary_train(18, 12, 42, held=None), brakes={name: "ring"}, shifts={name: [name]}
    )
    assert "<b>" not in box._repr_html_()
    assert name in [text for text, _ in label_boxes(train_picture(box[name]).scene)]
    gl.plot_lever(box).figure.canvas.draw()


def test_the_picture_is_the_same_in_every_process():
    code = "from tests.gearboxes import *; print([b._repr_svg_() for b in (*REAL.values(), automatic(3))])"
    runs = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert len(set(runs)) == 1
