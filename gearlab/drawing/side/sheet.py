"""Fitting a side view to its room."""

from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.side.canvas import Canvas
from gearlab.drawing.side.frame import SideFrame
from gearlab.drawing.side.gears import add_gears
from gearlab.drawing.side.heights import least_scale
from gearlab.drawing.side.shafts import add_shafts
from gearlab.geometry.side_layout import SideLayout

MARGIN = 6
_LARGEST_SCALE = 7
_LEAST_DEPTH = 70  # Of all the gears together, however much room the clutches take.
_LEAST_SPARE, _MOST_SPARE, _TURNED_SPARE = 24, 72, 52  # Beside each plane of gears, for names.
_END_NAMES = 110  # The room that the names of the input and the output take.


def sheet(layout: SideLayout, viewport: Viewport) -> Canvas:
    """Return the shapes, with level axes unless they are too long for the room.

    A busy train on one axis is shown only on one side of it, which leaves room to draw it larger.
    """
    carriers = len(layout.section.axles.carried)
    is_busy = carriers > 1 or bool(layout.fittings.couplings) or viewport.is_narrow
    is_half = len(layout.wirings) == 1 and carriers > 0 and is_busy
    frame = _fitted(layout, viewport.height - 10, is_half)
    # A phone has height to spare. Elsewhere the planes close up, before the whole is turned.
    tightest = _LEAST_SPARE if viewport.is_narrow else 4
    if is_turned := frame.length(tightest) + 50 > viewport.width:
        frame = _fitted(layout, min(viewport.width, 400) - (16 if is_half else 60), is_half)
        frame.build(_TURNED_SPARE)
    else:
        spare = (viewport.width - _END_NAMES - frame.length(0)) / len(layout.columns)
        least = min(
            _LEAST_SPARE if carriers else 10,
            (viewport.width - 50 - frame.length(0)) / len(layout.columns),
        )
        frame.build(max(min(spare, _MOST_SPARE), least))
    canvas = Canvas(frame, is_half, is_turned)
    add_gears(canvas)
    add_shafts(canvas)
    return canvas


def _fitted(layout: SideLayout, across: float, is_half: bool) -> SideFrame:
    """Return the frame at the largest scale that fits, or else the least that is clear."""
    section = layout.section
    edges = [edge for gear in section.radius for edge in section.span(gear)]
    depth = -min(edges) * (1 if is_half else 2)
    if len(layout.wirings) > 1:
        depth = max(*edges, *section.level.values()) - min(edges)
    least = min(max(least_scale(layout), _LEAST_DEPTH / depth), 2 * _LARGEST_SCALE)
    frame = SideFrame(layout, max(min(_LARGEST_SCALE, across / depth), least))
    for _ in range(5):  # Tubes and symbols do not shrink with the gears, so it takes a few steps.
        spans = [(at * frame.scale, frame.reach(hub)) for hub, at in section.level.items()]
        bottom = max(at + (14 if is_half else reach) for at, reach in spans)
        excess = bottom - min(at - reach for at, reach in spans) + 2 * MARGIN - across
        if excess <= 0 or frame.scale <= least:
            break
        frame = SideFrame(layout, max(frame.scale - (excess + 2) / depth, least))
    return frame
