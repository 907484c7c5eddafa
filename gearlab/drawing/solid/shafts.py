"""The solids that join the wheels on one axis: shafts, sleeves, open cages and carriers' arms."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise

from gearlab.common.points import turned, turns_to
from gearlab.drawing.solid import couplings, shapes
from gearlab.drawing.solid.bands import AxisBands
from gearlab.drawing.solid.drive_path import DrivePath
from gearlab.drawing.solid.ends import ShaftEnds
from gearlab.drawing.solid.layers.layer import Band, SolidLayer
from gearlab.drawing.solid.parts import PartList, SolidAnchor, SolidPart
from gearlab.drawing.solid.stations import StackStations
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP, Bay, Gap, Slot, SlotEnd, Tie, Wiring
from gearlab.geometry.solid.space import Station

# In units.
_WEB_THICKNESS = 0.9
_BAR_WIDTH = 1.5
_ARM_MARGIN = 0.45  # Round a pin.
_WIDEST_SOLID_WEB = 4.5


class AxisShafts:
    """The builder of one axis's lines. `layers` are those of its stack, from left to right."""

    def __init__(
        self,
        parts: PartList,
        layers: Sequence[SolidLayer],
        wiring: Wiring,
        bands: AxisBands,
        stations: StackStations,
        ends: ShaftEnds,
        path: DrivePath,
    ) -> None:
        self._parts = parts
        self._stack = parts.stack
        self._layers = layers
        self._proportions = layers[0].proportions
        self._unit = self._proportions.unit
        self._wiring = wiring
        self._bands = bands
        self._stations = stations
        self._ends = ends
        self._path = path
        self._bay_of = {slot: bay for bay in wiring.bays for slot in bay.slots}
        self._body_at = {
            end: tie.body for gap in wiring.gaps for tie in gap.ties for end in tie.ends
        }

    def build(self) -> None:
        """Add every solid."""
        wiring = self._wiring
        for gap in wiring.gaps:
            for tie in gap.ties:
                if tie.body:
                    self._add_tie(tie, tie.body)
        pins = defaultdict(list)
        for slot in self._bay_of:
            if slot.kind == "pin":
                pins[slot.name].append(slot)
            elif slot.kind == "clutch":
                self._add_clutch(slot)
            elif slot.kind in ("hub", "ring"):
                self._path.members[slot] = slot.name
                self._add_stubs(slot)
        for axis, slots in pins.items():
            self._add_pin(axis, slots)
        for wall, bay in ((LEFT, wiring.bays[0]), (RIGHT, wiring.bays[-1])):
            for slot in bay.slots:
                at = self._stations.of_slot(slot)
                self._ends.add_at_end(self._parts, self._path, slot, self._bands.of[slot], at, wall)

    def _add(
        self,
        shape: shapes.Prism,
        body: str,
        ends: Sequence[Station],
        path: tuple[Hashable, ...],
        angle: float = 0,
    ) -> None:
        start, end = sorted(ends)
        if end.z - start.z > 1e-6:
            frame = self._parts.frame_of(body)
            self._parts.add(SolidPart(shape, frame, start, end, body, "shaft", angle, path=path))

    def _node(self, end: SlotEnd) -> Hashable:
        slot, _ = end
        if slot.kind == "pin":
            return "pin", slot.name
        return end if slot.kind == "clutch" else slot

    def _face(self, end: SlotEnd) -> Station:
        """Return where a line meets a slot."""
        slot, side = end
        at = self._stations.of_slot(slot)
        if slot.kind in ("hub", "ring"):
            return at.plus(self._bands.piece(self._bay_of[slot], slot).faces[side == RIGHT])
        return at.plus(side * couplings.PLATE_FACE * self._unit) if slot.kind == "clutch" else at

    def _add_tie(self, tie: Tie, body: str) -> None:
        self._path.edges += ((tie, self._node(end)) for end in tie.ends)
        web = self._stations.of_web(tie)
        if not web:
            slot, _ = tie.ends[0]
            self._add_line(slot, body, [self._face(end) for end in tie.ends], (tie,))
            return
        for end in tie.ends:
            slot, side = end
            if side != TOP:
                far_side = web.plus(side * 0.49 * _WEB_THICKNESS * self._unit)
                self._add_line(slot, body, [self._face(end), far_side], (tie, self._node(end)))
        self._add_web(tie, body, web)

    def _add_line(
        self, slot: Slot, body: str, ends: list[Station], path: tuple[Hashable, ...]
    ) -> None:
        """Add a length of a pin, a cage or a tube."""
        band = self._bands.of[slot]
        if slot.kind == "pin":
            self._add_pins(slot.name, ends, path)
        elif self._bands.is_cage(band):
            count, angle = self._spoke_angles(body)
            bars = shapes.spokes(*band, _BAR_WIDTH * self._unit, count)
            self._add(bars, body, ends, path, angle)
        else:
            self._add(shapes.tube(*band), body, ends, path)

    def _add_pins(self, axis: str, ends: Sequence[Station], path: tuple[Hashable, ...]) -> None:
        carrier = self._stack.axles.axis_carriers[axis]
        orbit = self._stack.orbit(axis)
        radius = self._proportions.pin_radius(axis)
        rods = shapes.rods(radius, abs(orbit), self._stack.copies[carrier])
        self._add(rods, carrier, ends, path, turns_to(orbit))

    def _spoke_angles(self, body: str) -> tuple[int, float]:
        """Return how many spokes a body has, and the first one's angle. A carrier's are its arms."""
        axles = self._stack.axles
        for axis, carrier in axles.axis_carriers.items():
            if axles.body[carrier] == body and axis not in axles.bevel_planets:
                copies = self._stack.copies[carrier]
                return (copies if 2 < copies < 7 else 3), turns_to(self._stack.orbit(axis))
        is_differential = any(axles.body[carrier] == body for carrier in axles.carried_bevels)
        return (2, 0) if is_differential else (3, 1 / 12)

    def _add_web(self, tie: Tie, body: str, at: Station) -> None:
        """Add what joins a tie's radii: a collar, or else spokes and a carrier's arms."""
        unit = self._unit
        faces = [at.plus(side * _WEB_THICKNESS * unit / 2) for side in (LEFT, RIGHT)]
        slots = [slot for slot, side in tie.ends if side != TOP]
        pins = [slot for slot in slots if slot.kind == "pin"]
        bands = [self._bands.of[slot] for slot in slots if slot.kind != "pin"]
        highest = max(self._bands.of[slot].outer for slot in slots) + _ARM_MARGIN * unit * bool(
            pins
        )
        for slot, side in tie.ends:
            if side == TOP:
                casing = max(map(self._bands.top, self._bays_near(tie))) + 1.5 * unit
                own = Band(min(self._bands.of[each].inner for each in slots), highest)
                span = self._span()
                bands += self._ends.add_at_casing(
                    self._parts, self._path, slot, own, casing, at, span
                )
        hub = min([*bands, *(self._bands.of[pin] for pin in pins)])
        rim = max((band.outer for band in bands), default=0)
        is_solid = rim - hub.inner < _WIDEST_SOLID_WEB * unit and bool(bands)
        collar = max(rim, hub.outer) if is_solid else hub.outer
        if not self._bands.is_cage(hub) and (pins or not is_solid):
            collar += 0.8 * unit
        if hub.inner or bands or len(pins) > 1:
            self._add(shapes.tube(hub.inner, collar), body, faces, (tie,))
        start = (hub.inner + collar) / 2
        if rim > collar:
            count, angle = self._spoke_angles(body)
            spokes = shapes.spokes(start, rim, _BAR_WIDTH * unit, count)
            self._add(spokes, body, faces, (tie,), angle)
        for pin in pins:
            self._add_arms(pin.name, start, at, (self._node((pin, LEFT)),))

    def _bays_near(self, tie: Tie) -> list[Bay]:
        """Return the bays that the casing must clear above a tie: all, unless there are other axes."""
        wiring = self._wiring
        index = next(index for index, gap in enumerate(wiring.gaps) if tie in gap.ties)
        return wiring.bays if len(self._stack.hubs) == 1 else wiring.bays[index : index + 2]

    def _span(self) -> tuple[Station, Station]:
        """Return where the axis's last gaps end."""
        places = [self._stations.of_slot(slot) for slot in self._bay_of if slot.kind != "casing"]
        return min(places), max(places)

    def _add_arms(self, axis: str, start: float, at: Station, path: tuple[Hashable, ...]) -> None:
        stack = self._stack
        carrier = stack.axles.axis_carriers[axis]
        orbit = stack.orbit(axis)
        half_width = self._proportions.pin_radius(axis) + _ARM_MARGIN * self._unit
        faces = [at.plus(side * 0.52 * _WEB_THICKNESS * self._unit) for side in (LEFT, RIGHT)]
        copies = stack.copies[carrier]
        arms = shapes.spokes(
            min(start, abs(orbit)), abs(orbit) + half_width, 2 * half_width, copies
        )
        self._add(arms, carrier, faces, path, turns_to(orbit))
        middles = (0.65 * orbit * turned(1, copy / copies) for copy in range(copies))
        frames = tuple(self._parts.turning_point(carrier, middle) for middle in middles)
        self._parts.anchors.append(SolidAnchor("member", carrier, frames, at, 0))

    def _add_stubs(self, slot: Slot) -> None:
        """Let a wheel's axle show on each side that no shaft leaves from."""
        bay = self._bay_of[slot]
        if slot.kind == "hub" and len(slot.sides) == 2 and bay.column is not None:
            for side in (LEFT, RIGHT):
                if (slot, side) not in self._body_at:
                    face = self._face((slot, side))
                    ends = [face, face.plus(side * self._unit)]
                    self._add(shapes.tube(*self._bands.of[slot]), slot.name, ends, (slot,))

    def _add_clutch(self, slot: Slot) -> None:
        bodies = {side: self._body_at[slot, side] or "" for side in (LEFT, RIGHT)}
        self._path.clutches[slot.name] = ((slot, LEFT), (slot, RIGHT))
        at = self._stations.of_slot(slot)
        couplings.add_clutch(self._parts, slot.name, bodies, self._bands.of[slot], at, self._unit)

    def _add_pin(self, axis: str, slots: list[Slot]) -> None:
        """Add a pin through its layers, and the sleeve between the steps of each planet on it."""
        axles = self._stack.axles
        node = self._node((slots[0], LEFT))
        self._path.members[node] = axles.axis_carriers[axis]
        overhang = self._proportions.face / 2 + 0.4 * self._unit
        first, last = (self._stations.of_slot(slots[index]) for index in (0, -1))
        self._add_pins(axis, [first.plus(-overhang), last.plus(overhang)], (node,))
        steps: list[tuple[str, Slot]] = []
        for slot in slots:
            layer = self._layers[self._bay_of[slot].column or 0]
            gears = (gear for gear in layer.planets if axles.axis[gear] == axis)
            steps += ((gear, slot) for gear in gears)
        for (gear, slot), (following, next_slot) in pairwise(steps):
            later = (each for each, _ in steps[steps.index((following, next_slot)) :])
            if axles.body[following] == axles.body[gear]:
                self._join_steps(gear, following, slot, next_slot)
            elif axles.body[gear] in map(axles.body.get, later):
                self._parts.clashes.append((gear, following))

    def _join_steps(self, gear: str, following: str, first: Slot, second: Slot) -> None:
        """Join two steps of a planet with a sleeve or, if nothing is in the way, as one long gear."""
        stack = self._stack
        parts = self._parts
        axis = stack.axles.axis[gear]
        bays = self._wiring.bays
        index = bays.index(self._bay_of[first])
        is_clear = self._bay_of[second] is bays[index + 1] and self._is_clear(
            self._wiring.gaps[index]
        )
        half_face = self._proportions.face / 2
        start = self._stations.of_slot(first).plus(half_face)
        end = self._stations.of_slot(second).plus(-half_face)
        if is_clear and gear == following:
            middle = Station((start.z + end.z) / 2, (start.apart + end.apart) / 2)
            for part in [each for each in parts.parts if each.member == gear]:
                if part.end == start:
                    parts.parts.append(part._replace(start=start, end=middle))
                elif part.start == end:
                    parts.parts.append(part._replace(start=middle, end=end))
            return
        pin = self._proportions.pin_radius(axis)
        outer = 0.7 * self._proportions.least_root[axis] if is_clear else 0
        sleeve = shapes.tube(1.04 * pin, max(outer, 1.6 * pin))
        for copy in range(stack.copies[stack.axles.axis_carriers[axis]]):
            parts.add(SolidPart(sleeve, parts.frame_of(gear, copy), start, end, gear))

    def _is_clear(self, gap: Gap) -> bool:
        return not any(map(self._stations.of_web, gap.ties))
