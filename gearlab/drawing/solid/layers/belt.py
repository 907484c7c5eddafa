"""A layer with a belt round two pulleys, or a chain round two sprockets."""

import math
from collections.abc import Mapping

from gearlab.drawing.solid import shapes
from gearlab.drawing.solid.layers.layer import Band, SolidLayer
from gearlab.drawing.solid.parts import BeadTrack, PartList, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.belt_path import BeltPath
from gearlab.geometry.solid.space import Station, Vector
from gearlab.geometry.solid.stacks import Stack
from gearlab.parts.belt import FlexibleDrive

_ROLLER_RADIUS = 0.6  # In modules. It is smaller than a rack's tooth, and so fits a gear's gap.
_RUN_STEPS = 8


class BeltLayer(SolidLayer):
    """A belt or a chain. The runs of a crossed one pass side by side."""

    def __init__(self, stack: Stack, proportions: Proportions, belt: FlexibleDrive) -> None:
        super().__init__(stack, proportions)
        self._belt = belt
        first, second = stack.belt_radii(belt)
        self._path = BeltPath(stack.centre(belt.a), first, stack.centre(belt.b), second)
        self._radius = {belt.a: first, belt.b: abs(second)}
        self._module = stack.module_of(belt.a) if belt.a in stack.axles.mechanism.gears else 0
        self._thickness = min(0.7 * proportions.unit, first / 4, abs(second) / 4)
        self.half_face *= 0.45 if self._module else 0.8
        self._half_width = self.half_face + (0.7 * self._module)
        self._swerve = 0 if belt.sign > 0 else 1.6 * self._half_width
        self.room = (self._half_width + self._swerve + proportions.unit,) * 2
        for member, radius in self._radius.items():
            if self._module:
                self._add_gear_piece(member, self._module)
            else:
                self._add_piece(member, 0.7 * radius, radius + self._thickness)

    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        line = self._line()
        if self._module:
            self._add_chain(parts, at, shafts, line)
        else:
            self._add_belt(parts, at, shafts, line)
        first, second = self._path.arcs()
        reach = self._module or self._thickness
        name = self._belt.phrase
        for run in ((first[-1], second[0]), (second[-1], first[0])):
            parts.occupy_line(name, run, reach, at, self._half_width + self._swerve)
        for member, radius in self._radius.items():
            faces = self._faces(at, self._half_width)
            parts.occupy(member, self.stack.centre(member), (radius, radius + reach), faces)
            parts.anchor(member, at, radius)

    def _line(self) -> list[Vector]:
        """Return the middle of the belt, which does not repeat its first point."""
        first, second = self._path.arcs()
        line = []
        for arc, towards, side in ((first, second[0], 1), (second, first[0], -1)):
            line += [shapes.at_height(point, 0) for point in arc]
            for step in range(1, _RUN_STEPS if self._swerve else 0):
                share = step / _RUN_STEPS
                z = side * self._swerve * min(1.3 * math.sin(math.pi * share) ** 2, 1)
                line.append(shapes.at_height(arc[-1] + (towards - arc[-1]) * share, z))
        return line

    def _add_band(
        self,
        parts: PartList,
        at: Station,
        line: list[Vector],
        depth: float,
        sides: tuple[float, float],
    ) -> None:
        """Add a strip that follows the line, between two distances along the axles."""
        points = [complex(x, y) for x, y, _ in line]
        rows = []
        for index, point in enumerate(points):
            back, ahead = point - points[index - 1], points[(index + 1) % len(points)] - point
            along = back / abs(back) + ahead / abs(ahead)
            across = 0.5j * depth * along / abs(along)
            corners = ((-1, sides[0]), (1, sides[0]), (1, sides[1]), (-1, sides[1]))
            z = line[index][2]
            rows.append(
                tuple(shapes.at_height(point + way * across, z + dz) for way, dz in corners)
            )
        band = shapes.Loft(tuple(rows))
        parts.parts.append(SolidPart(band, parts.root, at, at, role="plain", colour="gold"))

    def _add_belt(
        self, parts: PartList, at: Station, shafts: Mapping[str, Band], line: list[Vector]
    ) -> None:
        thickness = self._thickness
        self._add_band(parts, at, line, thickness, (-0.9 * self.half_face, 0.9 * self.half_face))
        for member, radius in self._radius.items():
            outer = 0.985 * radius - 0.56 * thickness
            pulley = shapes.disc(*shafts[member], outer, self.proportions.unit)
            parts.add(SolidPart(pulley, parts.frame_of(member), *self._faces(at), member))
        count = round(self._path.length / (7 * self.proportions.unit))
        mark = shapes.block(1.2 * thickness, 1.06 * thickness)
        self._add_track(parts, at, line, mark, 1.9 * self.half_face, self._path.length / count)

    def _add_chain(
        self, parts: PartList, at: Station, shafts: Mapping[str, Band], line: list[Vector]
    ) -> None:
        module = self._module
        path = self._path
        pitch = math.pi * module
        for side in (-1, 1):
            near, far = side * (self.half_face + 0.3 * module), side * self._half_width
            self._add_band(parts, at, line, 0.8 * module, (min(near, far), max(near, far)))
        # A roller starts where the chain meets the first sprocket, and each needs a gap to sit in.
        meets, leaves = path.angles
        to_roller = -path.to_second % pitch / (math.tau * path.second_radius)
        gaps = (meets, leaves + to_roller + (0.5 if path.second_radius < 0 else 0))
        for member, gap in zip(self._belt.ends, gaps, strict=True):
            half_tooth = 0.5 / self.stack.axles.mechanism.gears[member]
            sprocket = self._gear(parts, member, module, shafts[member], at)
            parts.add(sprocket._replace(angle=gap + half_tooth))
        roller = shapes.Prism(shapes.Contour((_ROLLER_RADIUS * module,), 8))
        self._add_track(parts, at, line, roller, 2.1 * self._half_width, pitch)

    def _add_track(
        self,
        parts: PartList,
        at: Station,
        line: list[Vector],
        bead: shapes.Prism,
        width: float,
        spacing: float,
    ) -> None:
        count = math.ceil(self._path.length / spacing - 1e-3)
        travel = math.tau * self._path.first_radius
        closed = [*line, line[0]]
        parts.tracks.append(
            BeadTrack(
                bead, width, closed, at, count, spacing, spacing, self._belt.a, travel, "gold-dark"
            )
        )
