"""What a stack's shafts are led to: a fitting at an input or an output, a brake, or a bracket."""

from collections.abc import Mapping

from gearlab.drawing.solid import couplings, shapes
from gearlab.drawing.solid.drive_path import DrivePath
from gearlab.drawing.solid.fittings import FITTINGS, FLANGE, STUB, Fitting, FittingSite, add_shell
from gearlab.drawing.solid.layers.layer import Band
from gearlab.drawing.solid.parts import PartList, SolidAnchor, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.drawing.solid.stations import BRAKE_WIDTH
from gearlab.geometry.axles import Axles
from gearlab.geometry.shafts.routing import ShaftTerminals
from gearlab.geometry.shafts.wiring import Slot
from gearlab.geometry.solid.space import Station


class ShaftEnds:
    """The builder of the ends of one stack's shafts. `fittings` names what some members have there."""

    def __init__(
        self,
        axles: Axles,
        proportions: Proportions,
        terminals: ShaftTerminals,
        fittings: Mapping[str, str],
    ) -> None:
        self._axles = axles
        self._proportions = proportions
        self._terminals = terminals
        self._fittings = fittings

    def brakes_on(self, body: str) -> list[str]:
        """Return the names of a body's brakes. One that is always held has no use for any."""
        body_of = self._axles.body
        if body in map(body_of.get, self._terminals.held):
            return []
        brakes = (each for each in self._terminals.couplings if each.is_brake)
        return [brake.name for brake in brakes if body_of[brake.members[0]] == body]

    def _fitting(self, slot: Slot) -> Fitting:
        if slot.kind != "exit":
            return STUB
        return FITTINGS.get(self._fittings.get(slot.name, ""), FLANGE)

    def length(self, slot: Slot) -> tuple[float, bool]:
        """Return the length of what is at an end, and whether it must stand clear of the stack."""
        unit = self._proportions.unit
        if slot.kind == "casing":
            return (max(len(self.brakes_on(slot.name)), 1) * BRAKE_WIDTH + 1) * unit, False
        fitting = self._fitting(slot)
        return fitting.length * unit, fitting.is_outside

    def add_at_end(
        self, parts: PartList, path: DrivePath, slot: Slot, band: Band, at: Station, wall: int
    ) -> None:
        """Add what is at one end of an axis. It starts `at` a station, and reaches towards the wall."""
        unit = self._proportions.unit
        site = FittingSite(parts, self._proportions, slot.name, band, at, wall, slot)
        if slot.kind != "casing":
            if slot.kind == "exit":
                path.members[slot] = slot.name
            self._fitting(slot).add(site)
            return
        length, _ = self.length(slot)
        site.add_shaft(length / unit - 0.5)
        middle = at.plus(wall * length / 2)
        brakes = path.brakes[slot] = self.brakes_on(slot.name)
        if brakes:
            drum = Band(band.inner, band.outer + 1.5 * unit)
            couplings.add_brakes(parts, slot.name, brakes, drum, middle, unit, slot)
        else:
            couplings.add_bracket(parts, slot.name, band, band.outer + 8 * unit, middle, unit, slot)

    def add_at_casing(
        self,
        parts: PartList,
        path: DrivePath,
        slot: Slot,
        web: Band,
        casing: float,
        at: Station,
        span: tuple[Station, Station],
    ) -> list[Band]:
        """Add what a web is led out to, and return the band of any hoop that its spokes must reach.

        `casing` is the radius that clears the gears, and `span` has the ends of the axis.
        """
        unit = self._proportions.unit
        member = slot.name
        if slot.kind == "exit":
            path.members[slot] = member
            hoop = Band(casing, casing + unit)
            faces = (at.plus(-0.7 * unit), at.plus(0.7 * unit))
            frame = parts.frame_of(member)
            parts.add(SolidPart(shapes.tube(*hoop), frame, *faces, member, "shaft", path=(slot,)))
            if self._fittings.get(member) == "shell":
                add_shell(parts, self._proportions, member, hoop, span)
            parts.anchors.append(
                SolidAnchor("exit", member, (parts.fixed_frame(member),), at, hoop.outer)
            )
            return [hoop]
        brakes = path.brakes[slot] = self.brakes_on(member)
        if not brakes:
            inner = Band(max(web.outer - unit, web.inner), web.outer)
            couplings.add_bracket(parts, member, inner, casing + 2 * unit, at, unit, slot)
            return []
        radius = max(web.outer - 0.8 * unit, min(0.55 * casing, 9 * unit))
        drum = Band(radius, radius + 0.8 * unit)
        couplings.add_brakes(parts, member, brakes, drum, at, unit, slot)
        return [drum]
