"""Reading scenes and SVG back as geometry, with shapely."""

import math
from itertools import combinations

from shapely import Point, Polygon, affinity

from gearlab.drawing.core.drawn_teeth import outline
from gearlab.drawing.core.scene import GearShape, Group, Label


def placed(parts, turns=0.0, frames=()):
    """Yield (part, frames) for every shape, after a group of speed 1 has made `turns`."""
    for part in parts:
        if isinstance(part, Group):
            angle = part.angle + float(part.speed or 0) * turns
            yield from placed(part.parts, turns, ((part, angle), *frames))
        else:
            yield part, frames


def moved(shape, frames):
    for group, angle in frames:
        shape = affinity.translate(affinity.rotate(shape, 360 * angle, (0, 0)), *group.at)
    return shape


def gears(scene, turns=0.0):
    """Return (name, polygon) for each gear in a scene."""
    found = []
    for part, frames in placed(scene.parts, turns):
        if isinstance(part, GearShape):
            shape = Polygon(outline(part.teeth, part.rim is not None, part.depth))
            shape = affinity.scale(shape, part.module, part.module, origin=(0, 0))
            if part.rim is not None:
                shape = Point(0, 0).buffer(part.rim) - shape
            name = next((group.name for group, _ in frames if group.name), None)
            found.append((name, moved(shape, frames)))
    return found


def label_boxes(scene):
    for part, frames in placed(scene.parts):
        if isinstance(part, Label):
            at = moved(Point(part.at), frames)
            yield part.text, part._replace(at=(at.x, at.y)).box


def label_faults(scene):
    """Return the labels that cover another, or that leave the picture."""
    boxes = list(label_boxes(scene))
    # A box includes the space between lines, which neighbours may share.
    inked = [(text, box.padded(-0.12 * box.height)) for text, box in boxes]
    faults = [(a, b) for (a, one), (b, other) in combinations(inked, 2) if one.shared_area(other)]
    whole = lambda box: math.isclose(box.shared_area(scene.box), box.width * box.height)  # noqa: E731
    return faults + [text for text, box in boxes if not whole(box)]
