"""A kit's parts and rods as upright solids, each in its place, for the two pictures of its assembly."""

from typing import NamedTuple

import shapely.affinity
from shapely import Polygon

from gearlab.drawing.core.palette import tone_of
from gearlab.making.flat_parts import FlatPart, KitParts
from gearlab.making.outlines import slot
from gearlab.making.shapes import disc, simplified, size_of
from gearlab.making.structure.pieces import SPACERS, Peg, Rod
from gearlab.making.structure.rack import PlacedRack
from gearlab.model.motion import Motion

_COARSENESS = 0.001  # Of a solid's size.


class KitSolid(NamedTuple):
    """A flat shape about a centre, which fills the levels from `low` to `high`."""

    name: str
    shape: Polygon
    centre: complex
    low: int
    high: int
    colour: str
    step: int
    is_wide: bool


def solids_of(parts: KitParts, motion: Motion) -> list[KitSolid]:
    """Return every solid, with outlines that are only as true as a screen needs."""
    exact = [_part(parts, part, motion) for part in parts.fitted]
    steps = {solid.low: solid.step for solid in exact if solid.is_wide}
    exact += (_rod(parts, rod, steps[rod.low]) for rod in parts.stack.rods)
    return [
        each._replace(
            shape=simplified(each.shape, max(0.05, _COARSENESS * max(size_of(each.shape))))
        )
        for each in exact
    ]


def heights_apart(solids: list[KitSolid], thickness: float) -> list[float]:
    """Return the height of each level, when the kit is pulled apart. The handle is not stretched."""
    widest = max(max(size_of(solid.shape)) for solid in solids if solid.low)
    top = max(solid.low for solid in solids)
    apart = max(2 * thickness, min(widest / 7, 2 * widest / top))
    levels = range(max(solid.high for solid in solids) + 1)
    return [min(level, top) * apart + max(level - top, 0) * thickness for level in levels]


def _part(parts: KitParts, part: FlatPart, motion: Motion) -> KitSolid:
    name, outline, source, step = part.name, part.outline, part.source, part.step
    if source is None:
        return KitSolid(name, outline, 0, 0, 0, "still", step, True)
    if isinstance(source, Peg):
        section = slot(parts.sizes, source, -source.at)
        return KitSolid(
            name,
            section,
            source.axis.centre + source.at,
            source.low,
            source.high,
            "gold",
            step,
            False,
        )
    if isinstance(source, PlacedRack):
        x, y = source.along.real, source.along.imag
        turned = shapely.affinity.affine_transform(outline, (x, -y, y, x, 0, 0))
        return KitSolid(
            name,
            turned,
            source.origin,
            source.pinion.level,
            source.pinion.level,
            "good",
            step,
            True,
        )
    centre = source.axis.centre + (source.offset if source.kind == "post" else 0)
    is_wide = source.kind not in SPACERS
    colour = tone_of(motion.speeds[source.member] if source.body else 0) if is_wide else "casing"
    return KitSolid(name, outline, centre, source.level, source.level, colour, step, is_wide)


def _rod(parts: KitParts, rod: Rod, step: int) -> KitSolid:
    name = "handle" if rod is parts.stack.handle else f"axle {parts.numbers[rod.axis]}"
    section = disc(min(rod.radius, parts.sizes.axle / 2))
    return KitSolid(name, section, rod.axis.centre + rod.at, rod.low, rod.high, "ink", step, False)
