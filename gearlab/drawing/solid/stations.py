"""The places along a stack's axles of its layers, its clutches, and the webs between its shafts."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from gearlab.drawing.side.lanes import upright_order
from gearlab.drawing.solid.bands import AxisBands
from gearlab.drawing.solid.layers.layer import SolidLayer
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP, Bay, Gap, Slot, Tie, Wiring
from gearlab.geometry.solid.space import Station

# In units.
_CLUTCH_HALF_WIDTH = 5.5  # With room to see it, past the gears on either side.
BRAKE_WIDTH = 3.4
_CLUTCH_STAGGER = 6  # Between two that are one inside the other.
_LANE_WIDTH = 2.4
_MIN_GAP = 0.5
_BETWEEN_LAYERS = 3  # Of different sets.


class StackStations:
    """The stations of everything in a stack.

    Args:
        layers: From left to right.
        wirings: The lines on each fixed axis.
        bands: Their radii.
        end_length: Gives the length of whatever is fitted to a slot at the end of an axis, and whether
            it must stand clear of the whole stack.
        brake_count: Gives how many brakes stand side by side on a body.
        least_length: If the stack would be shorter, its parts are spread out to this.
    """

    def __init__(
        self,
        layers: Sequence[SolidLayer],
        wirings: Mapping[str, Wiring],
        bands: Mapping[str, AxisBands],
        end_length: Callable[[Slot], tuple[float, bool]],
        brake_count: Callable[[str], int],
        least_length: float,
    ) -> None:
        self._layers = layers
        self._unit = layers[0].proportions.unit
        self._end_length = end_length
        self._brake_count = brake_count
        self._lanes: dict[Tie, float] = {}  # From the start of its gap, and then along the axis.
        self._gap_widths = {
            gap: self._place_lanes(gap, bands[hub])
            for hub, wiring in wirings.items()
            for gap in wiring.gaps
        }
        self._layer_zs = self._place_layers(list(wirings.values()))
        self._slot_zs: dict[Slot, float] = {}
        self._ends = {
            LEFT: -layers[0].room[0],
            RIGHT: self._layer_zs[-1] + layers[-1].room[1],
        }
        for wiring in wirings.values():
            self._place_bays(wiring)
        length = self._ends[RIGHT] - self._ends[LEFT]
        self._stretch = max(least_length / length - 1, 0)
        self._spread = max(1.1, 3 * layers[0].proportions.size / length)
        for wiring in wirings.values():
            self._move_fittings_outside(wiring)

    def _station(self, z: float) -> Station:
        """Return a station. Pulling the machine apart leaves what is outside it at its ends."""
        inside = min(max(z, self._ends[LEFT]), self._ends[RIGHT])
        return Station(z + self._stretch * inside, self._spread * inside)

    def of_layer(self, index: int) -> Station:
        """Return the station of a layer."""
        return self._station(self._layer_zs[index])

    def of_slot(self, slot: Slot) -> Station:
        """Return the middle of a slot or, at the end of an axis, where its fitting starts."""
        return self._station(self._slot_zs[slot])

    def of_web(self, tie: Tie) -> Station | None:
        """Return where a tie goes from one radius to another, unless it runs straight across."""
        return self._station(self._lanes[tie]) if tie in self._lanes else None

    def _place_lanes(self, gap: Gap, bands: AxisBands) -> float:
        """Give each web a place in its gap, and return the gap's width."""
        heights = {slot: sum(band) / 2 for slot, band in bands.of.items()}
        ranges = {}
        for tie in gap.ties:
            ends = [bands.of.get(slot) for slot, _ in tie.ends]
            has_pin = any(slot.kind == "pin" for slot, _ in tie.ends)
            if tie.body and (has_pin or len(set(ends)) > 1):
                low = min(band.inner for band in ends if band)
                ranges[tie] = (low, max(band.outer if band else math.inf for band in ends))
        width = _MIN_GAP * self._unit
        for tie in upright_order(ranges, heights):
            lane = _LANE_WIDTH * self._unit
            for slot, side in tie.ends:
                if side == TOP and slot.kind == "casing":
                    lane = max(self._brake_count(slot.name), 1) * BRAKE_WIDTH * self._unit
            self._lanes[tie] = width + lane / 2
            width += lane
        return width

    def _clutch_bay_width(self, bay: Bay) -> float:
        count = sum(slot.kind == "clutch" for slot in bay.slots)
        return (2 * _CLUTCH_HALF_WIDTH + _CLUTCH_STAGGER * (count - 1)) * self._unit

    def _place_clutches(self, bay: Bay, left: float) -> None:
        z = left + _CLUTCH_HALF_WIDTH * self._unit
        for slot in bay.slots:
            self._slot_zs[slot] = (
                z if slot.kind == "clutch" else left + self._clutch_bay_width(bay) / 2
            )
            z += _CLUTCH_STAGGER * self._unit * (slot.kind == "clutch")

    def _span_width(self, wiring: Wiring, first: int, last: int) -> float:
        """Return the length from one bay of an axis to another, with only empty bays between."""
        gaps = sum(self._gap_widths[gap] for gap in wiring.gaps[first:last])
        width = gaps + sum(map(self._clutch_bay_width, wiring.bays[first + 1 : last]))
        for end in {first, last} & {0, len(wiring.bays) - 1}:
            lengths = [self._end_length(slot) for slot in wiring.bays[end].slots]
            if not any(is_outside for _, is_outside in lengths):
                width += sum(length for length, _ in lengths)
        return width

    def _place_layers(self, wirings: list[Wiring]) -> list[float]:
        """Leave room after each layer for what follows it, and then for the axes that start there."""
        leading = [0.0] * len(self._layers)
        trailing = [0.0] * len(self._layers)
        for wiring in wirings:
            for first, last in _spans(wiring):
                column = wiring.bays[first or last].column
                assert column is not None
                widths = trailing if first else leading
                widths[column] = max(widths[column], self._span_width(wiring, first, last))
        zs = [0.0]
        for index, (layer, following) in enumerate(pairwise(self._layers)):
            is_one_set = layer.carrier and layer.carrier == following.carrier
            air = 0 if is_one_set else _BETWEEN_LAYERS * self._unit
            between = trailing[index] + air + leading[index + 1]
            zs.append(zs[-1] + layer.room[1] + between + following.room[0])
        return zs

    def _place_bays(self, wiring: Wiring) -> None:
        for first, last in _spans(wiring):
            wall = RIGHT if first else LEFT
            bay = wiring.bays[first or last]
            assert bay.column is not None
            z = self._layer_zs[bay.column]
            self._slot_zs |= dict.fromkeys(bay.slots, z)
            z += wall * self._layers[bay.column].room[wall == RIGHT]
            for index in range(first, last)[::wall]:
                gap = wiring.gaps[index]
                width = self._gap_widths[gap]
                for tie in gap.ties:
                    if tie in self._lanes:
                        self._lanes[tie] += min(z, z + wall * width)
                z += wall * width
                reached = index + 1 if wall == RIGHT else index
                if first < reached < last:
                    beyond = z + wall * self._clutch_bay_width(wiring.bays[reached])
                    self._place_clutches(wiring.bays[reached], min(z, beyond))
                    z = beyond
                elif wiring.bays[reached].column is None:
                    self._place_end(wiring.bays[reached].slots, z, wall)

    def _place_end(self, slots: list[Slot], z: float, wall: int) -> None:
        """Lead each shaft out beyond the fittings of the sleeves round it."""
        end = z
        for slot in reversed(slots):
            self._slot_zs[slot] = end
            end += wall * self._end_length(slot)[0]
        if not any(self._end_length(slot)[1] for slot in slots):
            z = end
        self._ends[wall] = wall * max(wall * z, wall * self._ends[wall])

    def _move_fittings_outside(self, wiring: Wiring) -> None:
        for wall, bay in ((LEFT, wiring.bays[0]), (RIGHT, wiring.bays[-1])):
            if any(self._end_length(slot)[1] for slot in bay.slots):
                self._place_end(bay.slots, self._ends[wall], wall)


def _spans(wiring: Wiring) -> list[tuple[int, int]]:
    """Return the bays at each end of each length of an axis, from one layer or end to the next."""
    layers = [index for index, bay in enumerate(wiring.bays) if bay.column is not None]
    return list(pairwise([0, *layers, len(wiring.bays) - 1]))
