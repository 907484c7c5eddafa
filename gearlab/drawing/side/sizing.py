"""The scale and the orientation at which a side view fits its viewport."""

from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.side.canvas import Canvas
from gearlab.drawing.side.coordinates import SideCoordinates
from gearlab.drawing.side.gears import add_gears
from gearlab.drawing.side.heights import min_scale
from gearlab.drawing.side.shafts import add_shafts
from gearlab.geometry.side.side_layout import SideLayout

_LARGEST_SCALE = 7
_MIN_DEPTH = 70  # Of all the gears together, however much space the clutches take.
# The width that is left beside each layer of gears, for names.
_MIN_LABEL_SPACE = 24
_MAX_LABEL_SPACE = 72
_ROTATED_LABEL_SPACE = 52
# The width that is left for the names of the input and the output.
_END_LABELS_WIDTH = 110
_MIN_END_LABELS_WIDTH = 50


def fitted_canvas(layout: SideLayout, viewport: Viewport) -> Canvas:
    """Return the shapes, with horizontal axes unless they are too long for the viewport.

    A busy train on one axis is shown only on one side of it, which leaves space to draw it larger.
    """
    carriers = len(layout.section.axles.carried_meshes)
    is_busy = carriers > 1 or bool(layout.terminals.couplings) or viewport.is_narrow
    is_half = len(layout.wirings) == 1 and carriers > 0 and is_busy
    coordinates = _largest_that_fits(layout, viewport.height - 10, is_half)
    # A phone has height to spare. Elsewhere the layers close up, before the whole is rotated.
    tightest = _MIN_LABEL_SPACE if viewport.is_narrow else 4
    is_rotated = coordinates.length(tightest) + _MIN_END_LABELS_WIDTH > viewport.width
    if is_rotated:
        available = min(viewport.width, 400) - (16 if is_half else 60)
        coordinates = _largest_that_fits(layout, available, is_half)
        coordinates.build(_ROTATED_LABEL_SPACE)
    else:
        length = coordinates.length(0)
        layers = len(layout.columns)
        with_full_ends = (viewport.width - _END_LABELS_WIDTH - length) / layers
        with_tight_ends = (viewport.width - _MIN_END_LABELS_WIDTH - length) / layers
        least = min(_MIN_LABEL_SPACE if carriers else 10, with_tight_ends)
        coordinates.build(max(min(with_full_ends, _MAX_LABEL_SPACE), least))
    canvas = Canvas(coordinates, is_half, is_rotated)
    add_gears(canvas)
    add_shafts(canvas)
    return canvas


def _largest_that_fits(layout: SideLayout, available: float, is_half: bool) -> SideCoordinates:
    """Return coordinates at the largest scale that fits across the axes, or the least that is clear."""
    section = layout.section
    edges = [edge for gear in section.radius for edge in section.span(gear)]
    depth = -min(edges) * (1 if is_half else 2)
    if len(layout.wirings) > 1:
        depth = max(*edges, *section.level.values()) - min(edges)
    least = min(max(min_scale(layout), _MIN_DEPTH / depth), 2 * _LARGEST_SCALE)
    coordinates = SideCoordinates(layout, max(min(_LARGEST_SCALE, available / depth), least))
    for _ in range(5):  # Tubes and symbols do not shrink with the gears, so it takes a few steps.
        spans = [
            (at * coordinates.scale, coordinates.reach(axis)) for axis, at in section.level.items()
        ]
        bottom = max(at + (14 if is_half else reach) for at, reach in spans)
        excess = bottom - min(at - reach for at, reach in spans) + 2 * MARGIN - available
        if excess <= 0 or coordinates.scale <= least:
            break
        coordinates = SideCoordinates(layout, max(coordinates.scale - (excess + 2) / depth, least))
    return coordinates
