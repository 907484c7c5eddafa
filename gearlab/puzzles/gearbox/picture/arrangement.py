"""The size and the place of a board's gears, machines and rack, in a viewport.

It tries the machines beside the gears, above them, and round a rotated board, and keeps whichever gives
the largest teeth.
"""

import math
from collections.abc import Iterable
from itertools import combinations
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.primitives import tip_radius
from gearlab.drawing.core.scene import Box
from gearlab.drawing.core.viewport import Viewport
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, LevelSpec
from gearlab.puzzles.gearbox.picture.layers import exploded_centres

_FINGERTIP = 44  # The least distance between two centres, and the least side of a button.
_RACK_PADDING = 6  # What a gear's button adds to its width.

_MARGIN = 4
_LARGEST_MODULE = 7
_MAX_ZOOM = 6
_LARGEST_RACK_BUTTON = 58  # With a goal, where the rack is not to scale.
_LEAST_SOCKET_RADIUS = 21
# A machine's space is a square, of a side between these.
_SMALLEST_MACHINE, _LARGEST_MACHINE = 64, 112
_NAME_WIDTH = 116  # Of "counterclockwise".
_NAME_HEIGHT = 32
_TAG_WIDTH, _TAG_HEIGHT = 17, 10  # How far the goal's tag reaches beyond its machine's frame.
_USUAL_WIDTH = 352  # Machines in a row are set this far apart, if the gears are narrower.

Style = Literal["above", "beside", "rotated"]
"""The machines are in a row above the gears, or at their sides, or above and below a rotated board."""


class MachineSpot(NamedTuple):
    """The place of the driver's or the target's machine, and of its name."""

    centre: Point
    radius: float
    name_at: Point
    name_side: int  # The name starts at its point for 1, ends there for -1, and is centred for 0.


class BoardArrangement:
    """The places of all that a board shows, which are the same whatever the sockets hold.

    The rack lies below the board, and the two share the viewport. A crowded board outgrows that,
    until a finger can tell its sockets apart.
    """

    def __init__(self, level: LevelSpec, viewport: Viewport) -> None:
        self._level = level
        self._viewport = viewport
        largest = dict.fromkeys(SOCKETS[: len(level.sockets)], max(level.candidates))
        self.largest_teeth = {DRIVER: level.driver[2], **largest, TARGET: level.target[2]}
        self._upright = exploded_centres(level, self.largest_teeth)

        styles: tuple[Style, ...] = ("beside", "above", "rotated")
        least = self._module_for_touch()
        modules = {style: max(self._module_that_fits(style), least) for style in styles}
        self.style = min(styles, key=lambda style: self._cost_of(style, modules[style]))
        self.plan = self._plan_for(self.style)
        """Each centre in modules, with y up."""
        self.module = modules[self.style]
        self.centres = {n: (x * self.module, -y * self.module) for n, (x, y) in self.plan.items()}
        self.rack_height = self._rack_height(self.module)
        self.frame = self._frame(self.style, self.module)
        """The bounds of the gears at their largest."""
        self.machines = self._place_machines()
        spaces = (self._space_of(spot) for spot in self.machines.values())
        self.box = Box.enclosing([self.frame.padded(_MARGIN), *spaces])

    def rack_module(self, teeth: int) -> float:
        """Return the module of a gear in the rack. With a goal, only the order of sizes is true."""
        if self._level.goal is None:
            return self.module
        largest = self.rack_button(teeth, self.module) - 4
        diameter = largest * (0.55 + 0.45 * teeth / max(self._level.candidates))
        return diameter / (teeth + 2)

    def rack_button(self, teeth: int, module: float) -> int:
        """Return the side of a gear's button in the rack, for a board at some module."""
        if self._level.goal is None:
            return max(math.ceil(2 * tip_radius(teeth, module)) + _RACK_PADDING, _FINGERTIP)
        share = int(self._viewport.width / len(self._level.candidates))
        return min(max(share, _FINGERTIP), _LARGEST_RACK_BUTTON)

    def _plan_for(self, style: Style) -> dict[str, Point]:
        if style == "rotated":
            return {name: (y, -x) for name, (x, y) in self._upright.items()}
        return self._upright

    def _frame(self, style: Style, module: float) -> Box:
        plan = self._plan_for(style)
        return Box.enclosing(
            Box.around(
                (plan[name][0] * module, -plan[name][1] * module),
                max(tip_radius(teeth, module), _LEAST_SOCKET_RADIUS),
            )
            for name, teeth in self.largest_teeth.items()
        )

    def _slack(self, style: Style, module: float) -> tuple[float, float]:
        """Return the width and the height that are left over, with the machines at their smallest."""
        frame = self._frame(style, module)
        width = self._viewport.width - 2 * _MARGIN - frame.width
        height = self._viewport.height - 2 * _MARGIN - frame.height - self._rack_height(module)
        if style == "beside":
            return width - 2 * _NAME_WIDTH, height
        return width, height - _SMALLEST_MACHINE * (2 if style == "rotated" else 1)

    def _module_that_fits(self, style: Style) -> float:
        """Return the largest module that fits the viewport."""
        too_small, too_large = 1e-9, float(_LARGEST_MODULE)
        for _ in range(14):
            module = math.sqrt(too_small * too_large)
            if min(self._slack(style, module)) >= 0:
                too_small = module
            else:
                too_large = module
        return too_small

    def _module_for_touch(self) -> float:
        """Return the module at which the centres are a fingertip apart, within the limit on zoom."""
        nearest = min(math.dist(a, b) for a, b in combinations(self._upright.values(), 2))
        for_touch = _FINGERTIP / (nearest or 1)
        extent = max(_span(self._upright.values()), *self.largest_teeth.values())
        return min(for_touch, _MAX_ZOOM * self._viewport.width / extent)

    def _cost_of(self, style: Style, module: float) -> tuple[float, float, float]:
        """Return how far a style overflows sideways, then downwards, and then how small it is."""
        width, height = self._slack(style, module)
        preference = {"beside": 1.15, "above": 1, "rotated": 0.8}[style]
        return max(-width, 0), max(-height, 0), -module * preference

    def _rack_height(self, module: float) -> float:
        """Return the height of the rack, whose gears are set in rows as words are."""
        rows: list[list[float]] = [[]]
        for teeth in self._level.candidates:
            size = self.rack_button(teeth, module)
            if rows[-1] and sum(rows[-1]) + size > self._viewport.width:
                rows.append([])
            rows[-1].append(size)
        return sum(map(max, rows))

    def _place_machines(self) -> dict[str, MachineSpot]:
        """Put each machine at its own end of the board, as large as the space left over allows."""
        axis = 1 if self.style == "rotated" else 0
        first, last = sorted((DRIVER, TARGET), key=lambda name: self.centres[name][axis])
        place = self._machine_beside if self.style == "beside" else self._machine_in_a_corner
        return {first: place(first, is_first=True), last: place(last, is_first=False)}

    def _machine_beside(self, name: str, is_first: bool) -> MachineSpot:
        frame = self.frame.padded(_MARGIN)
        spare_width, _ = self._slack(self.style, self.module)
        side = min(_NAME_WIDTH + max(spare_width, 0) / 2, _LARGEST_MACHINE + 2 * _TAG_WIDTH)
        radius = side / 2 - _TAG_WIDTH
        reach = radius + _TAG_HEIGHT
        x = frame.left - side / 2 if is_first else frame.right + side / 2
        y = max(min(self.centres[name][1], frame.bottom - reach - _NAME_HEIGHT), frame.top + reach)
        return MachineSpot((x, y), radius, (x, y + reach + _NAME_HEIGHT / 2), 0)

    def _machine_in_a_corner(self, name: str, is_first: bool) -> MachineSpot:
        """Return a spot in a row beyond the gears, which reaches in among them if they leave room."""
        frame = self.frame.padded(_MARGIN)
        _, spare_height = self._slack(self.style, self.module)
        width = max(frame.width, min(self._viewport.width, _USUAL_WIDTH))
        is_rotated = self.style == "rotated"
        rows, columns = (2, 1) if is_rotated else (1, 2)
        largest = min(
            (width - _NAME_WIDTH) / columns, width - _NAME_WIDTH - 2 * _TAG_HEIGHT, _LARGEST_MACHINE
        )
        row = max(min(_SMALLEST_MACHINE + spare_height / rows, largest), _SMALLEST_MACHINE)
        is_left = self.centres[name][0] < frame.centre[0] if is_rotated else is_first
        inward = 1 if is_left else -1
        downward = -1 if is_rotated and not is_first else 1
        edge_x = frame.centre[0] - inward * width / 2
        edge_y = frame.top - row if downward > 0 else frame.bottom + row
        margin = _TAG_WIDTH if name == TARGET else _MARGIN
        # In one row the names are on different lines, so that they may pass each other.
        name_y = edge_y + downward * _NAME_HEIGHT * (0.5 if is_first and not is_rotated else 1.5)

        def spot_of(side: float) -> MachineSpot:
            radius = side / 2 - _TAG_HEIGHT
            centre = edge_x + inward * (radius + margin), edge_y + downward * side / 2
            name_x = centre[0] + inward * (radius + margin + 2)
            return MachineSpot(centre, radius, (name_x, name_y), inward)

        def is_clear(spot: MachineSpot) -> bool:
            return all(
                math.dist(spot.centre, self.centres[gear])
                > spot.radius + max(tip_radius(teeth, self.module), _LEAST_SOCKET_RADIUS) + 4
                for gear, teeth in self.largest_teeth.items()
            )

        spots = (spot_of(largest - step) for step in range(0, int(largest - row), 4))
        return next(filter(is_clear, spots), spot_of(min(row, largest)))

    def _space_of(self, spot: MachineSpot) -> Box:
        """Return the bounds of a machine and its name."""
        margin = _TAG_WIDTH if spot is self.machines[TARGET] else _MARGIN
        machine = Box.around(spot.centre, spot.radius + margin, spot.radius + _TAG_HEIGHT)
        x, y = spot.name_at
        half_width = _NAME_WIDTH / 2
        name = Box.around((x + spot.name_side * half_width, y), half_width, _NAME_HEIGHT / 2)
        return Box.enclosing([machine, name])


def _span(points: Iterable[Point]) -> float:
    box = Box.spanning(points)
    return max(box.width, box.height)
