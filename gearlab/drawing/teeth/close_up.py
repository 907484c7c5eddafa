"""The magnified mesh, as a widget shows it."""

import math
from typing import Literal

from gearlab.common import words
from gearlab.drawing.core.primitives import cross, straight_arrow
from gearlab.drawing.core.scene import Box, Group, Label, Scene, Shape
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.teeth import views
from gearlab.drawing.teeth.turning import MAX_STRING, TurningPair
from gearlab.drawing.teeth.window import Window
from gearlab.geometry.teeth.action import ToothAction
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.model.teeth.pair import ToothPair, is_jammed, mesh_of, sizes_of

ToothView = Literal["contact", "string", "force", "sliding", "cutter"]

_HALF_WIDTH = 4.4  # The least that shows on each side of the pitch point, in modules.
_HALF_HEIGHT = 2.9
_STRING_ZOOM = 1.4  # How much more shows, at least, with the string.
_VIEWS = {
    "contact": views.contact_view,
    "string": views.string_view,
    "force": views.force_view,
    "sliding": views.sliding_view,
}


def mesh_window(mesh: ToothMesh, viewport: Viewport, shows_string: bool = False) -> Window:
    """Return a window of a viewport's size, which has all the contact in it."""
    half_width = max(_HALF_WIDTH, *(abs(end) + 1 for end in mesh.usable))
    half_height = max(_HALF_HEIGHT, *(tooth.tip - tooth.root + 0.5 for tooth in mesh.teeth))
    if shows_string:
        ends = (
            min(-gear.base_reach, MAX_STRING) for gear in mesh.gears if gear.tooth.curvature > 0
        )
        half_width = max(_STRING_ZOOM * half_width, max(ends) * math.cos(mesh.working_angle) + 1.5)
        half_height *= _STRING_ZOOM
    scale = min(viewport.width / half_width, viewport.height / half_height) / 2
    return Window(Box.around((0, 0), viewport.width / 2, viewport.height / 2), scale)


def close_up(pair: ToothPair, action: ToothAction, view: ToothView, viewport: Viewport) -> Scene:
    """Return one view of the mesh. Its own edges clip it, so it cannot be part of another scene."""
    mesh, sizes = mesh_of(pair), sizes_of(pair)
    turning = TurningPair(mesh, action, mesh_window(mesh, viewport, view == "string"))
    box = turning.window.box
    counts = [f"{teeth:,} teeth" if teeth else "a rack" for teeth in sizes.teeth]
    parts: list[Shape]
    if view == "cutter":
        blank = MountedGear(mesh.teeth[sizes.pinion], 1, 0, 0, mesh.pressure_angle)
        parts = list(views.cutter_view(turning, blank))
        below, above = f"{sizes.names[sizes.pinion]}: {counts[sizes.pinion]}", "cutter"
    else:
        parts = (
            [*turning.gears(), cross((0, 0))] if is_jammed(pair) else list(_VIEWS[view](turning))
        )
        below, above = f"driver: {counts[0]}", f"driven: {counts[1]}"
    for text, y in ((below, box.bottom - 17), (above, box.top + 17)):
        parts.append(Label((box.left + 12, y), text, 12, border="line", anchor="start"))
        if view == "cutter" or not is_jammed(pair):
            arrow = straight_arrow((box.right - 36, y), (box.right - 10, y), "ink")
            parts.append(Group(arrow, role="arrow"))
    description = f"A magnified mesh. Below is the {below}. Above is the {above}."
    return Scene(box, tuple(parts), words.capitalised(description))
