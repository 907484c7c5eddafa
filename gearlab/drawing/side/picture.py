"""A train seen from the side, as books and makers draw a gearbox."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from gearlab.common import words
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import Box, Circle, Group, Line, MovingDashes, Paint, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.plan.scale import Picture
from gearlab.drawing.side.canvas import Canvas, CanvasPiece, Plates
from gearlab.drawing.side.captions import Caption, captions, written
from gearlab.drawing.side.labels import PlacedLabel, SideLabelPlacer
from gearlab.drawing.side.sheet import MARGIN, sheet
from gearlab.drawing.train_view import TrainView, short
from gearlab.geometry.axles import Axles
from gearlab.geometry.section import Section
from gearlab.geometry.side_layout import Fittings, SideLayout, side_layout
from gearlab.model.train import Train, mechanism_of
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.mechanism import Mechanism

MOST_GEARS, MOST_MEMBERS = 60, 100
_LAYERS = ("bar", "thin", "shaft", "joint", "track")  # From the back.
_MARKS = 13  # Pixels apart.
_STILL = Fraction(0)


class SidePicture(Picture):
    """A picture that is known to be from the side."""


def side_picture(view: TrainView, moving: bool, viewport: Viewport) -> Picture | str:
    """Return the side view, or the reason why there is none."""
    if isinstance(section := _section_of(view.train), str):
        return section
    turning = {section.axles.body[member]: speed for member, speed in view.speeds.items()}
    shared = {m: turning[body] for m, body in section.axles.body.items() if body in turning}
    view = replace(view, speeds=shared | view.speeds)  # A train that is not solved has only one.
    layout = _layout(section, _fittings(view, section))
    named = tuple(captions(view, layout, viewport))
    canvas, places, box = _arranged(layout, viewport, named)
    labels = (written(caption, place, view) for caption, place in zip(named, places, strict=True))
    shapes = (*_drawing(canvas, view, moving), *labels)
    scene = Scene(box, shapes, view.describe())
    return SidePicture(scene, " ".join(_notes(canvas, view)))


def has_side_view(train: Train) -> bool:
    """Return whether a train can be drawn from the side."""
    return isinstance(_section_of(train), Section)


def _section_of(train: Train) -> Section | str:
    """Every shift of a transmission has the same section, and so the same layout."""
    mechanism = mechanism_of(train)
    if len(mechanism.gears) > MOST_GEARS or len(mechanism.members) > MOST_MEMBERS:
        return "there are too many members to see."
    section = _section(mechanism.released)
    return section.obstacle or section


@lru_cache(maxsize=16)
def _section(mechanism: Mechanism) -> Section:
    return Section(Axles(mechanism))


_layout = lru_cache(maxsize=16)(side_layout)


def _fittings(view: TrainView, section: Section) -> Fittings:
    axles, couplings = section.axles, mechanism_of(view.train).couplings

    def on_a_shaft(*members: str) -> tuple[str, ...]:
        """Return one member of each shaft that is drawn, and that is no planet's."""
        drawn = (
            m for m in members if axles.axis[m] in section.level and axles.body[m] not in taken
        )
        found = {axles.body[member]: member for member in reversed(list(drawn))}
        taken.update(found)
        return tuple(found.values())[::-1]

    taken: set[str] = set()
    held = on_a_shaft(*axles.mechanism.held, *sorted(view.still - {*view.train.held}))
    inputs = on_a_shaft(*(view.roles.inputs or [view.source]))
    # A shaft also leads out to whatever else is fixed to it, such as a bevel or a wheel.
    sized = (*axles.mechanism.gears, *axles.mechanism.diameters)
    beyond = (member for member in sized if member not in section.radius)
    outputs = on_a_shaft(*(view.roles.outputs if view.roles.inputs else [view.target]), *beyond)
    drawn = tuple(each for each in couplings if axles.axis[each.members[0]] in section.level)
    return Fittings(inputs, outputs, held, drawn)


@lru_cache(maxsize=16)
def _arranged(
    layout: SideLayout, viewport: Viewport, named: tuple[Caption, ...]
) -> tuple[Canvas, list[PlacedLabel], Box]:
    """Return the shapes, each label's place, and the box round it all."""
    canvas = sheet(layout, viewport)
    lines = canvas.obstacles()
    drawn = Box.holding([*lines, *map(Box.spanning, canvas.axes)])
    width, height = (
        max(viewport.width - 2 * MARGIN, drawn.width),
        max(viewport.height - 2 * MARGIN, drawn.height),
    )
    placer = SideLabelPlacer(lines, Box.around(drawn.centre, width / 2, height / 2))
    bars = [
        (piece.member, Box.spanning(piece.path)) for piece in canvas.pieces if piece.kind == "bar"
    ]
    places = []
    for caption in named:
        is_gear = caption.kind == "member" and caption.subject in layout.section.radius
        rivals = [box for gear, box in bars if is_gear and gear != caption.subject]
        spots = canvas.spots[caption.kind, caption.subject]
        places.append(placer.place(caption.sizes, spots, rivals))
    return canvas, places, Box.holding([drawn, *(place.box for place in places)]).padded(MARGIN)


def _drawing(canvas: Canvas, view: TrainView, moving: bool) -> Iterator[Shape]:
    yield from (Line(axis, Paint(None, "still-soft", 1.2, dashed=True)) for axis in canvas.axes)
    for link, path in canvas.ties:
        is_chain = isinstance(link, FlexibleDrive)
        yield Line(
            path, Paint(None, "gold" if is_chain else "ink", 3 if is_chain else 1.2, not is_chain)
        )
    body, shapes = canvas.section.axles.body, defaultdict(list)
    loaded = {body[member] for member in view.carrying}
    jammed = {body[member] for member in view.jam}
    for piece in sorted(canvas.pieces, key=lambda piece: _LAYERS.index(piece.kind)):
        works = (
            piece.member in view.carrying if piece.kind == "bar" else body[piece.member] in loaded
        )
        is_idle = bool(loaded) and not works
        # A shaft is one body, so all of it is to blame if any member on it is.
        is_blamed = piece.kind == "shaft" and body[piece.member] in jammed
        tone = "fault" if is_blamed else view.tone(piece.member)
        is_left_out = piece.kind == ("joint" if moving else "track")  # Both are dots.
        if not is_left_out and (piece.kind != "track" or view.speeds.get(piece.member)):
            shapes[piece.member].append(_painted(piece, view, tone, is_idle))
    yield from (Group(tuple(own), speed=_STILL, name=member) for member, own in shapes.items())
    for member, (near, far) in canvas.arrows:
        is_in = member in canvas.layout.fittings.inputs
        yield primitives.arrow(*((far, near) if is_in else (near, far)), view.tone(member), 9)
    yield from (_plates(plates, view) for plates in canvas.plates)
    if view.demand and (
        at := canvas.contacts.get(frozenset((view.demand.source, view.demand.member)))
    ):
        yield primitives.cross(at)


def _painted(piece: CanvasPiece, view: TrainView, tone: str, is_idle: bool) -> Shape:
    match piece.kind:
        case "bar":
            return Line(piece.path, Paint("paper" if is_idle else f"{tone}-soft", tone, 1.2))
        case "shaft":
            return Line(
                piece.path, Paint(None, tone, 1.1 if is_idle else 2.8 if view.carrying else 2)
            )
        case "joint":
            return Circle(piece.path[0], 3, Paint(tone))
        case "thin":
            return Line(piece.path, Paint(None, tone, 1.3))
    # Seen from the left, the near side of whatever turns clockwise goes down the page.
    speed = view.speeds[piece.member] * Fraction(round(10 * math.tau * piece.radius / _MARKS), 10)
    return MovingDashes(piece.path, Paint(None, tone, 4.6), _MARKS, 0, 0, speed)


def _plates(plates: Plates, view: TrainView) -> Group:
    is_engaged = plates.name in view.engaged
    tone = view.coupling_tone(plates.name) if is_engaged else "muted"
    shapes: list[Shape] = [Line(path, Paint(None, "muted", 1.2)) for path in plates.ground]
    if not plates.name:
        return Group(tuple(shapes))
    target = primitives.oblong(Box.spanning(plates.between).padded(7), Paint("paper", opacity=0))
    shapes += [target, Line(plates.between, Paint(f"{tone}-soft" if is_engaged else "paper"))]
    shapes += (Line(face, Paint(None, tone, 2.6 if is_engaged else 1.8)) for face in plates.faces)
    if is_engaged:  # A bar across the gap, so that it does not take colour to tell.
        shapes.append(
            Line(
                tuple(primitives.between(start, end) for start, end in plates.faces),
                Paint(None, tone, 3),
            )
        )
    return Group(tuple(shapes), speed=_STILL, name=plates.name, role="coupling")


def _notes(canvas: Canvas, view: TrainView) -> Iterator[str]:
    section = canvas.section
    mechanism = section.axles.mechanism
    half = "Only the half on one side of the axis is drawn. " if canvas.is_half else ""
    yield f"{half}Clockwise is as seen from {'above' if canvas.is_turned else 'the left'}."
    yield from section.axles.guesses()
    if view.carrying:
        yield "Gold is engaged, and heavy lines carry the drive."
    if section.loose:
        yield "A dashed line joins gears that mesh out of this plane."
    resized = [
        g
        for g, radius in section.radius.items()
        if abs(2 * radius / mechanism.across[g] - 1) > 0.005
    ]
    if resized:
        yield f"Drawn off scale, to meet a partner: {words.listed(map(short, resized))}."
    if len(set(mechanism.modules.values())) > 1:
        yield "The teeth are of several sizes."
    drawn = {m for m in mechanism.members if section.hub_of(m) in section.level}
    missing = [joint.phrase for joint in mechanism.others if joint not in section.links]
    missing += (f"the {rim.words.noun} on {m}" for m, rim in mechanism.pitched_rims.items())
    missing += (
        m
        for m in mechanism.members
        if m not in drawn and not any(m in j.members for j in mechanism.others)
    )
    if missing:
        yield f"Left out of this view: {words.listed(missing, most=3)}."
