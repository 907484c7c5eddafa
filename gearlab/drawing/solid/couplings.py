"""The solids of a clutch, of a brake, and of the bracket that holds a member for good."""

from collections.abc import Hashable

from gearlab.common.points import turned
from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.bands import CLUTCH_DEPTH
from gearlab.drawing.solid.layers.layer import Band
from gearlab.drawing.solid.parts import PartList, SolidAnchor, SolidPart
from gearlab.drawing.solid.stations import BRAKE_WIDTH
from gearlab.geometry.solid.space import Station

# In units.
PLATE_FACE = 1.4  # From the middle of a released clutch to each plate.
BRAKE_DEPTH = 4.4  # From a brake's drum to the back of a released shoe.
_PLATE = 1.1
_SHOE_LIFT = 1.5


def add_clutch(
    parts: PartList, name: str, bodies: dict[int, str], band: Band, at: Station, unit: float
) -> None:
    """Add a plate on the body at each side. One slides along its sleeve to meet the other."""
    axles = parts.stack.axles
    shafts = {axles.body[shaft] for shaft in axles.mechanism.named_shafts}
    sliding = max(bodies, key=lambda side: (bodies[side] in shafts, side))
    outer = band.outer + CLUTCH_DEPTH * unit
    lugs = 8 if outer < 12 * unit else 24
    notch = outer - 0.55 * unit
    corners = ((outer, -0.3), (outer, 0.3), (notch, 0.34), (notch, 0.66))
    edge = shapes.Contour(tuple(turned(radius, share / lugs) for radius, share in corners), lugs)
    plate = shapes.Prism(edge, shapes.bore(band.inner), band.inner)
    for side, body in bodies.items():
        face = at.plus(side * PLATE_FACE * unit)
        back = face.plus(side * _PLATE * unit)
        part = SolidPart(plate, parts.frame_of(body), face, back, body, "coupling", coupling=name)
        if side == sliding:
            part = part._replace(slide=(0, 0, -side * 1.98 * PLATE_FACE * unit))
            collar = shapes.tube(band.inner, band.outer + 0.7 * unit)
            parts.add(part._replace(shape=collar, start=back, end=back.plus(side * 0.9 * unit)))
        parts.add(part)
    parts.anchors.append(SolidAnchor("coupling", name, (parts.fixed_frame(body),), at, outer))


def add_brakes(
    parts: PartList,
    body: str,
    names: list[str],
    drum: Band,
    at: Station,
    unit: float,
    node: Hashable,
) -> None:
    """Add a drum, and for each of its brakes a pair of shoes that close on it from above and below."""
    half_length = BRAKE_WIDTH * unit * len(names) / 2 - 0.4 * unit
    faces = (at.plus(-half_length), at.plus(half_length))
    parts.add(
        SolidPart(shapes.tube(*drum), parts.frame_of(body), *faces, body, "shaft", path=(node,))
    )
    frame = parts.fixed_frame(body)
    lift = _SHOE_LIFT * unit
    grip = drum.outer / 0.99
    half_angle = min(0.11, 1.1 * unit / grip)
    lining = shapes.sector(grip, grip + 1.1 * unit, -half_angle, half_angle).points
    stem_top = grip + (BRAKE_DEPTH - _SHOE_LIFT) * unit
    stem = (
        complex(grip + unit, -unit),
        complex(stem_top, -unit),
        complex(stem_top, unit),
        complex(grip + unit, unit),
    )
    outline = (lining[0], *stem, *lining[len(lining) // 2 - 1 :])
    shoe = shapes.polygon((point + lift for point in outline), grip + lift / 2)
    for index, name in enumerate(names):
        place = at.plus(BRAKE_WIDTH * unit * (index - (len(names) - 1) / 2))
        ends = (place.plus(-1.1 * unit), place.plus(1.1 * unit))
        for angle, way in ((0.25, -1), (0.75, 1)):
            part = SolidPart(shoe, frame, *ends, "", "coupling", angle, coupling=name)
            parts.add(part._replace(slide=(0, way * lift, 0)))
        parts.anchors.append(SolidAnchor("coupling", name, (frame,), place, drum.outer + lift))


def add_bracket(
    parts: PartList, body: str, shaft: Band, foot: float, at: Station, unit: float, node: Hashable
) -> None:
    """Add a post from a held body down to a foot on the ground, which is at a radius."""
    frame = parts.frame_of(body)
    faces = (at.plus(-0.8 * unit), at.plus(0.8 * unit))
    collar = shapes.tube(shaft.inner, shaft.outer + 0.8 * unit)
    post = shapes.spokes(shaft.outer, foot, 2 * unit, 1)
    plate = shapes.block(unit, 7 * unit, foot)._replace(inner=foot - unit / 2)
    for shape in (collar, post):
        parts.add(SolidPart(shape, frame, *faces, body, "shaft", 0.75, path=(node,)))
    wider = (at.plus(-1.5 * unit), at.plus(1.5 * unit))
    parts.add(SolidPart(plate, frame, *wider, body, "plain", 0.75, colour="ink"))
