"""The assembly of one stack: its layers in an order in which nothing collides, and their shafts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gearlab.common.display import import_by_path
from gearlab.common.numbers import sign
from gearlab.drawing.solid.bands import AxisBands
from gearlab.drawing.solid.drive_path import DrivePath
from gearlab.drawing.solid.ends import ShaftEnds
from gearlab.drawing.solid.fittings import FITTINGS
from gearlab.drawing.solid.layers.belt import BeltLayer
from gearlab.drawing.solid.layers.bevel import BevelLayer
from gearlab.drawing.solid.layers.crossing import CrossingLayer
from gearlab.drawing.solid.layers.differential import DifferentialLayer
from gearlab.drawing.solid.layers.in_line import ReducerLayer
from gearlab.drawing.solid.layers.layer import SolidLayer
from gearlab.drawing.solid.layers.lone_wheel import LoneWheelLayer
from gearlab.drawing.solid.layers.spur import SpurLayer
from gearlab.drawing.solid.layers.worm import WormLayer, WormWheelLayer
from gearlab.drawing.solid.parts import PartList, SweptSpace, overlapping_spaces
from gearlab.drawing.solid.proportions import Proportions
from gearlab.drawing.solid.shafts import AxisShafts
from gearlab.drawing.solid.stations import StackStations
from gearlab.geometry.drives.bevel_layout import BevelCarrier
from gearlab.geometry.shafts.routing import ShaftRouter, ShaftRoutes, ShaftTerminals
from gearlab.geometry.shafts.wiring import LEFT, RIGHT, TOP
from gearlab.geometry.solid.cross_links import BevelCluster, CrossLink
from gearlab.geometry.solid.space import RigidPose, Station
from gearlab.geometry.solid.spur_columns import SpurColumn
from gearlab.geometry.solid.stacks import Stack

_STEPS_FOR_A_PART = 60  # What building it and testing it cost, in the steps of a search.

# Gears on one axis are hard to see unless their stack is at least so long, for the size of its largest gear.
_HUB_LENGTH = 5.8
_GEARBOX_LENGTH = 4.2
_COAXIAL_LENGTH = 1.5


class BuiltStack(NamedTuple):
    """A stack's parts, with the stacks that hang on its links."""

    layers: list[SolidLayer]
    is_reversed: bool  # Whether the drive comes in at the back.
    parts: PartList
    path: DrivePath
    link_poses: dict[CrossLink, RigidPose]
    children: list[tuple[RigidPose, "BuiltStack"]]
    spaces: list[SweptSpace]  # Its own and its children's.
    clashes: list[tuple[str, str]]  # The same.


class StackAssembly:
    """The layers of one stack, and the search for their order.

    Args:
        stack: The stack.
        columns: Its spur gears.
        differentials: Its carriers of bevel planets.
        links: The bevels and worms that it has a share in.
        flow: Every member, in the order in which the drive reaches them.
    """

    def __init__(
        self,
        stack: Stack,
        columns: list[SpurColumn],
        differentials: list[BevelCarrier],
        links: list[CrossLink],
        flow: Sequence[str],
    ) -> None:
        self.stack = stack
        self._proportions = proportions = Proportions(stack, columns)
        self._crossings = {link: self._crossing_layer(link) for link in links}
        counts = Counter(gear for column in columns for gear in column.gears)
        long_gears = [gear for gear, count in counts.items() if count > 1]
        layers: list[SolidLayer] = [
            *(SpurLayer(column, proportions, long_gears) for column in columns),
            *(BeltLayer(stack, proportions, belt) for belt in stack.belts),
            *self._crossings.values(),
            *(DifferentialLayer(stack, proportions, layout) for layout in differentials),
        ]
        reducers = (stack.axles.mechanism.reducer_of.get(member) for member in stack.members)
        layers += (
            ReducerLayer(stack, proportions, each) for each in dict.fromkeys(reducers) if each
        )
        layers += self._rim_layers({member for layer in layers for member in layer.members})
        rank = {member: index for index, member in enumerate(flow)}

        def reached(layer: SolidLayer) -> list[int]:
            link = layer.link.members if isinstance(layer, CrossingLayer) else ()
            return sorted((rank[member] for member in {*layer.members, *link}), reverse=True)

        self.layers = sorted(layers, key=reached)
        self._children: list[tuple[CrossLink, BuiltStack]] = []
        self._is_reversed = False
        self._least_length = 0.0

    def _crossing_layer(self, link: CrossLink) -> CrossingLayer:
        if isinstance(link, BevelCluster):
            return BevelLayer(self.stack, self._proportions, link)
        kind = WormLayer if link.a in self.stack.members else WormWheelLayer
        return kind(self.stack, self._proportions, link)

    def _rim_layers(self, placed: set[str]) -> Iterator[SolidLayer]:
        """Yield a layer for each rim, and for each wheel that is in no joint."""
        rims = self.stack.axles.mechanism.rims
        for member in self.stack.radius:
            if member in rims:
                yield import_by_path(rims[member].solid)(self.stack, self._proportions, member)
            elif member not in placed:
                yield LoneWheelLayer(self.stack, self._proportions, member)

    def attach(self, link: CrossLink, child: BuiltStack) -> None:
        """Hang another stack on a link, and keep its whole length of this one's axles free."""
        self._children.append((link, child))
        layer = self._crossings[link]
        pose = layer.link_pose(Station(0)).then(child.link_poses[link].inverse())
        extents = [space.cylinder.moved(pose).extent(2) for space in child.spaces]
        layer.make_room(-min(low for low, _ in extents), max(high for _, high in extents))

    def build(self, terminals: ShaftTerminals, fittings: Mapping[str, str]) -> BuiltStack:
        """Return the stack in the best order that is found."""
        walls = _walls(terminals, fittings)
        # A clock's hour wheel is at the front, on a tube that the minute hand's shaft runs through.
        layers = self.layers[::-1] if "hour hand" in fittings.values() else self.layers
        terminals = terminals._replace(walls=tuple(walls.items()))
        self._is_reversed = self._is_better_reversed(terminals, walls)
        if self._is_reversed:
            layers = layers[::-1]
            terminals = terminals._replace(inputs=terminals.outputs, outputs=terminals.inputs)
            for layer in layers:
                layer.reverse()
        has_planets = any(layer.planets for layer in layers)
        if TOP in walls.values():
            self._least_length = _HUB_LENGTH * self._proportions.size
        elif terminals.couplings:
            self._least_length = _GEARBOX_LENGTH * self._proportions.size
        elif "hour hand" in fittings.values() or (has_planets and (len(layers) > 1 or fittings)):
            self._least_length = _COAXIAL_LENGTH * self._proportions.size
        ends = ShaftEnds(self.stack.axles, self._proportions, terminals, fittings)
        axles = self.stack.axles
        planets = {planet for layer in layers for planet in layer.planets}
        heights = {axles.axis[planet]: abs(self.stack.orbit(planet)) for planet in planets}
        routing = [layer.for_routing() for layer in layers]
        router = ShaftRouter(axles, self.stack.hubs, routing, heights, terminals)
        built: dict[ShaftRoutes, BuiltStack] = {}

        def count_clashes(routes: ShaftRoutes) -> int:
            if routes.crossings:  # Those show as clashes too, so building it would tell little.
                return len(layers)
            built[routes] = stack = self._built(layers, routes, ends)
            router.budget.spend(_STEPS_FOR_A_PART * len(stack.spaces))
            return len(stack.clashes)

        best = router.search(count_clashes)
        return built.get(best) or self._built(layers, best, ends)

    def _is_better_reversed(self, terminals: ShaftTerminals, walls: Mapping[str, int]) -> bool:
        """Return whether the drive should come in at the back, and leave at the front.

        A shaft should leave a bevel from its back, and a pinion should stand in front of its wheel.
        """
        layers = self.layers
        if terminals.couplings or any(
            carrier in self.stack.members for carrier in self.stack.copies
        ):
            return False
        if self._crossings:
            first, last = (
                layer.back_wall if isinstance(layer, BevelLayer) else None
                for layer in (layers[0], layers[-1])
            )
            is_driven = first == LEFT and set(terminals.inputs).isdisjoint(self.stack.members)
            return is_driven and (len(layers) == 1 or last != LEFT)
        hidden = 0
        meshed = [layer for layer in layers if not isinstance(layer, LoneWheelLayer)]
        for near, far in pairwise(meshed):
            shared = near.pieces.keys() & far.pieces.keys()
            hidden += sum(sign(near.top(hub) - far.top(hub)) for hub in shared)
        return hidden > 0 and LEFT not in walls.values()

    def _built(self, layers: list[SolidLayer], routes: ShaftRoutes, ends: ShaftEnds) -> BuiltStack:
        layers = [layers[index] for index in routes.order]
        wirings = routes.wirings
        bands = {hub: AxisBands(hub, wiring, layers) for hub, wiring in wirings.items()}
        stations = StackStations(
            layers,
            wirings,
            bands,
            ends.length,
            lambda body: len(ends.brakes_on(body)),
            self._least_length,
        )
        parts = PartList(self.stack)
        path = DrivePath()
        link_poses = {}
        for index, layer in enumerate(layers):
            shafts = {
                slot.name: bands[hub].of[slot]
                for hub, wiring in wirings.items()
                for bay in wiring.bays
                for slot in bay.slots
                if bay.column == index and slot.kind == "hub"
            }
            parts.group = layer
            if isinstance(layer, CrossingLayer):
                parts.group = layer.link
                link_poses[layer.link] = layer.link_pose(stations.of_layer(index))
            layer.build(parts, stations.of_layer(index), shafts)
        parts.group = None
        for hub, wiring in wirings.items():
            AxisShafts(parts, layers, wiring, bands[hub], stations, ends, path).build()
            parts.clashes += ((layer.members[-1], hub) for layer in bands[hub].blocked)
        spaces = list(parts.spaces)
        clashes = list(parts.clashes)
        children = []
        for link, child in self._children:
            pose = link_poses[link].then(child.link_poses[link].inverse())
            children.append((pose, child))
            spaces += (space.moved(pose) for space in child.spaces)
            clashes += child.parts.clashes
        return BuiltStack(
            layers,
            self._is_reversed,
            parts,
            path,
            link_poses,
            children,
            spaces,
            clashes + overlapping_spaces(spaces),
        )


def _walls(terminals: ShaftTerminals, fittings: Mapping[str, str]) -> dict[str, int]:
    """Return the members that may be led to only one wall."""
    walls = {member: FITTINGS[kind].wall for member, kind in fittings.items()}
    if (
        TOP in walls.values()
    ):  # A shell is round it all, so whatever is held goes out along the axle.
        braked = (each.members[0] for each in terminals.couplings if each.is_brake)
        walls |= dict.fromkeys((*terminals.held, *braked), RIGHT)
    return {member: wall for member, wall in walls.items() if wall is not None}
