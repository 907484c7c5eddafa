"""A kit as a model for the 3D view, in which its base is level.

Its solids have the very outlines that are cut.
"""

import math

from gearlab.making.assembled import KitSolid, heights_apart
from gearlab.making.shapes import disc, loops_of, size_of
from gearlab.presenters.solid_data import BoundData, ContourData, FloatPair, ModelData


def model_data(solids: list[KitSolid], thickness: float) -> ModelData:
    """Return a model with a shape, a frame, a part and an anchor for each solid, in the same order."""
    apart = heights_apart(solids, thickness)
    model: ModelData = {
        "shapes": [],
        "frames": [],
        "parts": [],
        "tracks": [],
        "anchors": [],
        "bounds": [],
    }

    def height(level: int, plus: float = 0) -> FloatPair:
        return round(level * thickness + plus, 2), round(apart[level] + plus, 2)

    for index, solid in enumerate(solids):
        middle, radius = _anchor(solid)
        *holes, outline = (loop - (middle.real, middle.imag) for loop in loops_of(solid.shape))
        contours: list[ContourData] = [
            {"points": list(map(tuple, loop.round(2).tolist())), "repeat": 1}
            for loop in (outline, *holes)
        ]
        at = solid.centre + middle
        start, end = height(solid.low), height(solid.high, thickness)
        model["shapes"].append({"contours": contours, "copies": 1})
        # The view looks along z, with x to its left and y up.
        model["frames"].append(
            {
                "parent": None,
                "at": (-at.real, 0, at.imag),
                "apart": (0, 0, 0),
                "x": (-1, 0, 0),
                "z": (0, 1, 0),
            }
        )
        model["parts"].append(
            {
                "shape": index,
                "blurred": None,
                "frame": index,
                "start": start,
                "length": (end[0] - start[0], end[1] - start[1]),
                "angle": 0,
                "slide": (0, 0, 0),
                "member": solid.name,
                "coupling": "",
                "isWheel": solid.is_wide,
                "isPlanet": False,
            }
        )
        model["anchors"].append({"frames": [index], "start": end, "radius": radius})
        if solid.is_wide or solid.colour == "ink":
            model["bounds"] += _bounds(solid, height(solid.high, thickness / 2), thickness)
    return model


def _anchor(solid: KitSolid) -> tuple[complex, float]:
    """Return the centre and the radius of a circle on a solid, for its label. It may be a point."""
    middle = complex(*solid.shape.envelope.centroid.coords[0])
    for share in (0.85, 0.97):  # The second is for a ring.
        radius = share * min(size_of(solid.shape)) / 2
        if solid.shape.contains(disc(radius, middle).exterior):
            return middle, radius
    return complex(*solid.shape.representative_point().coords[0]), 0


def _bounds(solid: KitSolid, height: FloatPair, thickness: float) -> list[BoundData]:
    """Return a row of discs that covers the top of a solid."""
    middle = solid.centre + complex(*solid.shape.envelope.centroid.coords[0])
    width, depth = size_of(solid.shape)
    radius = min(width, depth) / 2
    count = min(math.ceil(abs(width - depth) / radius - 0.2), 8)
    reach = complex(width / 2 - radius, depth / 2 - radius)
    centres = (
        [middle + reach * (2 * n / count - 1) for n in range(count + 1)] if count > 0 else [middle]
    )
    return [
        {
            "at": (-at.real, height[0], at.imag),
            "apart": (0, height[1] - height[0], 0),
            "reach": (0, thickness / 2, 0),
            "radius": 1.05 * radius,
        }
        for at in centres
    ]
