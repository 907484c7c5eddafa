"""The panels of what lies along one shaft, and is seen from the side: a reducer, or a lead screw."""

import math
from fractions import Fraction

from gearlab.common.numbers import sign
from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import (
    AT_REST,
    Box,
    Circle,
    Clip,
    Group,
    Label,
    Line,
    Paint,
    Pose,
    PoseCycle,
    Scene,
    Shape,
)
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.drives.panel_grid import DrawnPanel
from gearlab.drawing.drives.worm import EYE_NOTE, thread_shapes
from gearlab.drawing.train_view import TrainView
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.rim import PitchedRim

_MAX_WIDTH = 300
_EYE_ROOM = 26
_STUB = 34  # The length of a bare shaft.
_MODULE = 3.2  # A screw's, in pixels.
_STEPS = 24


def reducer_panel(reducer: ClosedGearbox, view: TrainView, viewport: Viewport) -> DrawnPanel:
    """Return a closed box with its ratio on it, between its input shaft and its output shaft."""
    half = min((viewport.width - _EYE_ROOM) / 2 - MARGIN, 104)
    case = Box.around((0, 0), half - _STUB, 40)
    feet = Box(case.left - 6, case.bottom, case.right + 6, case.bottom + 6)
    corners = ((x, y) for x in (case.left + 8, case.right - 8) for y in (-32, 32))
    shapes: list[Shape] = [
        _stub(view, reducer.a, Box(-half, -5, case.left, 5)),
        _stub(view, reducer.b, Box(case.right, -8, half, 8)),
        *(primitives.rectangle(box, Paint("still-soft", "still", 1.5)) for box in (feet, case)),
        *(Circle(corner, 2.4, Paint("still")) for corner in corners),
        Label((0, -8), reducer.ratio_text, 16, bold=True),
        Label((0, 13), "reversing" if reducer.sign < 0 else "reducer", 12),
        primitives.eye((-half - 14, 0)),
    ]
    cell = Viewport(half + 75, viewport.height)
    for member, x in ((reducer.a, -half / 2 - 16), (reducer.b, half / 2 + 8)):
        shapes += _stacked(view.caption(member, cell), x, feet.bottom + 14)
    anchors = {reducer.a: (-half - 22, 0.0), reducer.b: (half, 0.0)}
    return DrawnPanel(
        _scene(shapes, Box(-half - _EYE_ROOM, case.top, half, 0), viewport), anchors, [EYE_NOTE]
    )


def screw_panel(screw: PitchedRim, view: TrainView, viewport: Viewport) -> DrawnPanel:
    """Return a length of right-hand thread, whose nut runs along a guide and starts again."""
    member = screw.member
    speed, tone = view.speeds.get(member, AT_REST), view.tone(member)
    starts = view.train.gears[member]
    pitch = math.pi * _MODULE
    ridges = int((min(viewport.width, _MAX_WIDTH) - _EYE_ROOM - _STUB - 2 * MARGIN) / pitch)
    half = ridges * pitch / 2
    nut = (
        primitives.rectangle(Box.around((0, 0), 1.6 * pitch, 25), Paint("gold-soft", "gold", 1.5)),
        primitives.rectangle(Box(-7, 25, 7, 34), Paint("gold-soft", "gold", 1.5)),
    )
    # A clockwise screw draws its nut toward the eye, as it does its ridges.
    nuts = tuple(Group(nut, (2 * half * each, 0)) for each in range(-1, 3))
    sliding = PoseCycle(nuts, (Pose(), Pose(x=-2 * half)), speed * starts / ridges)
    tail = 14 * sign(speed)
    thread = thread_shapes(_MODULE, 14, half, starts, 0, speed * starts, tone)
    left = -half - _STUB
    lines = [
        *view.caption(member, viewport),
        Label((0, 0), f"screw, {screw.pitch} pitch", 12, "muted"),
    ]
    shapes = [
        _stub(view, member, Box(left, -6, -half, 6)),
        Line(((-half, 35), (half, 35)), Paint(None, "still", 3)),
        Group((*thread, Clip(Box(-half, -27, half, 36), (sliding,))), speed=AT_REST, name=member),
        *(primitives.straight_arrow((tail, -36), (-tail, -36), "gold") if speed else ()),
        Label((-34, -36), screw.words.moving_part, 12, "muted"),
        primitives.eye((left - 14, 0)),
        *_stacked(lines, 0, 52),
    ]
    scene = _scene(shapes, Box(left - _EYE_ROOM, -44, half, 0), viewport)
    return DrawnPanel(scene, {member: (left - 22, 0)}, [EYE_NOTE])


def _stub(view: TrainView, member: str, box: Box) -> Group:
    """Return a bare shaft, with a keyway that goes round it and an arrow."""
    speed, tone = view.speeds.get(member, Fraction(0)), view.tone(member)
    angles = (math.tau * step / _STEPS for step in range(_STEPS + 1))
    poses = tuple(
        Pose(y=0.8 * box.bottom * math.sin(angle), scale_y=max(round(math.cos(angle), 3), 0))
        for angle in angles
    )
    keyway = primitives.rectangle(Box(box.left + 4, -1.3, box.right - 4, 1.3), Paint(tone))
    shapes = (
        primitives.rectangle(box, Paint(f"{tone}-soft", tone, 1.2)),
        PoseCycle((keyway,), poses, speed, repeats=1),
        *primitives.shaft_arrow(box.centre, -1, box.bottom + 11, view.direction(member), tone),
    )
    return Group(shapes, speed=AT_REST, name=member)


def _stacked(lines: list[Label], x: float, top: float) -> list[Label]:
    return [line._replace(at=(x, top + 16 * row)) for row, line in enumerate(lines)]


def _scene(shapes: list[Shape], box: Box, viewport: Viewport) -> Scene:
    """Return a scene that holds a box and every label. If there is room, the shaft is half way down."""
    whole = Box.enclosing([box, *(shape.box for shape in shapes if isinstance(shape, Label))])
    if viewport.height > 3 * whole.bottom:
        whole = whole._replace(top=-whole.bottom)
    return Scene(whole.padded(MARGIN), tuple(shapes), "")
