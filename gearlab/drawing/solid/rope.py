"""A rope with a load, which a drum winds up as it turns clockwise."""

import math

from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.parts import BeadTrack, PartList, SolidPart
from gearlab.geometry.solid.space import Station

_COILS = 5


def add_rope(
    parts: PartList,
    member: str,
    at: Station,
    radius: float,
    half_length: float,
    drop: float,
    load: float,
) -> None:
    """Add the coils on a drum, and a rope down to a `load` of some width.

    The load goes through the lower part of the `drop`, and then starts again.
    """
    thickness = 0.2 * radius
    frame = parts.frame_of(member)
    coil = shapes.tyre(radius + thickness / 2, thickness, thickness)
    for index in range(min(_COILS, int(0.7 * half_length / thickness) + 1)):
        place = at.plus(-index * thickness)
        parts.add(SolidPart(coil, frame, place, place, member, "plain", colour="gold"))

    top = parts.stack.centre(member) + radius
    line = [shapes.at_height(top - 1j * drop, 0), shapes.at_height(top, 0)]
    rise = drop - 1.5 * radius - load / 4
    travel = math.tau * radius
    count = math.ceil(drop / thickness / 2)
    spacing = drop / count
    strand = shapes.block(0.94 * spacing, thickness)
    parts.tracks.append(
        BeadTrack(strand, thickness, line, at, count, spacing, rise, member, travel)
    )
    corners = (-0.3j, 0.3j, -1 + 0.5j, -1 - 0.5j)
    weight = shapes.polygon(load * corner for corner in corners)
    parts.tracks.append(BeadTrack(weight, load, line, at, 1, 0, rise, member, travel, "still"))
    ends = (top - 1j * (drop + load), top - 1j * (drop - rise))
    parts.occupy_line(member, ends, load / 2, at, load / 2)
    parts.occupy_line(member, (top, ends[1]), thickness, at, thickness / 2)
