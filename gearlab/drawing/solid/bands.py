"""The radii of the shafts, sleeves and cages on one axis."""

from collections.abc import Sequence

from gearlab.drawing.side.heights import slot_partners
from gearlab.drawing.solid.layers.layer import Band, PieceSize, SolidLayer
from gearlab.geometry.shafts.wiring import GEAR_SLOT_KINDS, LEFT, RIGHT, Bay, Slot, Wiring

CLUTCH_DEPTH = 3.4  # How far a clutch's plates stand out from its sleeves, in units.
_WIDEST_SLEEVE = 5  # In units. Anything wider is an open cage.
_MIN_STEP = 0.2  # From one sleeve to the next, in units.
_SWEEPS = 3


class AxisBands:
    """The band of each slot on the axis `hub`, whose `layers` are in order from left to right."""

    def __init__(self, hub: str, wiring: Wiring, layers: Sequence[SolidLayer]) -> None:
        self._hub = hub
        self._layers = layers
        proportions = layers[0].proportions
        self._unit = unit = proportions.unit
        self.blocked: list[SolidLayer] = []
        """The layers whose middles are too narrow for the shafts that pass through."""
        self._step = unit
        for bay in wiring.bays:
            self._narrow_for(bay)
        least_root = proportions.least_root.get(hub, 2 * unit)
        self._shaft = min(1.2 * self._step, max(0.9 * least_root, 0.4 * unit))
        self.of: dict[Slot, Band] = {}
        partners = slot_partners(wiring)
        for sweep in range(_SWEEPS):
            for bay in wiring.bays:
                is_end = bay in (wiring.bays[0], wiring.bays[-1])
                self._stack(bay, partners if sweep and not is_end else {})

    def is_cage(self, band: Band) -> bool:
        """Return whether a band is so wide that a tube there would hide what is inside."""
        return band.inner > _WIDEST_SLEEVE * self._unit

    def top(self, bay: Bay) -> float:
        """Return how far the things in a bay reach from the axis."""
        tops = [self.outer_edge(slot) for slot in bay.slots]
        if bay.column is not None:
            tops.append(self._layers[bay.column].top(self._hub))
        return max(tops, default=0)

    def outer_edge(self, slot: Slot) -> float:
        """Return how far a slot reaches from the axis, with any clutch's plates."""
        return self.of[slot].outer + (CLUTCH_DEPTH * self._unit if slot.kind == "clutch" else 0)

    def piece(self, bay: Bay, slot: Slot) -> PieceSize:
        """Return the size of the wheel in a slot."""
        assert bay.column is not None
        sizes = self._layers[bay.column].pieces[self._hub]
        return next(size for size in sizes if size.piece[:2] == (slot.kind, slot.name))

    def _narrow_for(self, bay: Bay) -> None:
        """Make the sleeves thin enough to pass through a bay's wheels."""
        if bay.column is None:
            return
        kinds = [slot.kind for slot in bay.slots]
        under = next(index for index, kind in enumerate(kinds) if kind in GEAR_SLOT_KINDS)
        sides = [side for slot in bay.slots if slot.kind == "hub" for side in slot.sides]
        hubs = max(sides.count(LEFT), sides.count(RIGHT))
        if under or hubs > 1:
            layer = self._layers[bay.column]
            step = layer.bore_limit(self._hub) / (0.2 + under + hubs)
            if step < _MIN_STEP * self._unit / 2:
                self.blocked.append(layer)
            self._step = max(min(self._step, step), _MIN_STEP * self._unit / 2)

    def _band_from(self, inner: float) -> Band:
        if not inner:
            return Band(0, self._shaft)
        is_sleeve = inner <= _WIDEST_SLEEVE * self._unit
        return Band(inner, inner + (0.75 * self._step if is_sleeve else 0.8 * self._unit))

    def _stack(self, bay: Bay, partners: dict[Slot, list[list[Slot]]]) -> None:
        """Set one bay's bands from the axis outward, each as low as it can be and yet run straight."""
        floors = {LEFT: 0.0, RIGHT: 0.0}
        is_in_bore = bay.column is not None
        for index, slot in enumerate(bay.slots):
            floor = max(floors[side] for side in slot.sides)
            if slot.kind == "pin":
                band = self._pin_band(slot.name)
            elif slot.kind == "ring":
                size = self.piece(bay, slot)
                band = Band(size.inner, size.outer)
            elif is_in_bore:
                band = self._band_from(floor)
            else:
                band = self._band_from(self._straightest(bay, partners.get(slot, []), floor))
            self.of[slot] = band
            top = self.outer_edge(slot)
            later = (each.kind for each in bay.slots[index + 1 :])
            if bay.column is not None and slot.kind in GEAR_SLOT_KINDS:
                is_in_bore = not set(later).isdisjoint(GEAR_SLOT_KINDS)
                top = top if is_in_bore else self._layers[bay.column].top(self._hub)
            gap = (
                0.25 * self._step
                if top == band.outer <= _WIDEST_SLEEVE * self._unit
                else self._unit
            )
            floors |= dict.fromkeys(slot.sides, top + gap)

    def _straightest(self, bay: Bay, sides: list[list[Slot]], floor: float) -> float:
        """Return the radius of a line's neighbour on one side, if that is above the floor."""
        found = []
        for partners in sides:
            radii = [self.of[slot].inner for slot in partners if slot.kind != "pin"]
            found += sorted(radius for radius in radii if radius >= floor)[:1]
            if bay.column is None and any(radius < floor for radius in radii):
                return floor
        return (min if bay.column is None else max)(found, default=floor)

    def _pin_band(self, axis: str) -> Band:
        layer = self._layers[0]
        height = abs(layer.stack.orbit(axis))
        radius = layer.proportions.pin_radius(axis)
        return Band(max(height - radius, 0), height + radius)
