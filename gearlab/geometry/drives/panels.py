"""The panels of a drive: its parts, each of which one view can show.

Members with parallel axles are seen along them, with any worm or rack at the edge of its gear. Bevel
gears, reducers and screws are seen from the side. A shaft may run from one panel to another.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from gearlab.common.graphs import component_roots
from gearlab.common.pi import PI
from gearlab.geometry.axles import Axles
from gearlab.geometry.belts import radii_of
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh
from gearlab.parts.reducer import ClosedGearbox
from gearlab.parts.rims.rim import PitchedRim, RoundRim
from gearlab.parts.worm import RightWorm

# The limits on a diameter that is drawn to the teeth's scale, in modules.
_MIN_DIAMETER = 8
_MAX_DIAMETER = 240


@dataclass(unsafe_hash=True, slots=True)
class BeltSpan(Mesh):
    """A stand-in for a belt or a chain in a plan. It holds two axles apart, in one layer."""

    distance: Final[float] = 0

    def centre_distance(self, diameters: Mapping[str, float]) -> float:
        return self.distance


class ParallelPanel(NamedTuple):
    """A panel of members with parallel axles."""

    axles: Axles  # Of a stand-in, in which every pulley is a gear of about its size.
    stretch: dict[str, float]  # Each diameter's true size, over that of its stand-in.
    is_guessed: bool  # Whether nothing says how large those are beside the teeth.
    has_mixed_teeth: bool  # Whether its teeth are known to differ in size, though drawn alike.
    belts: list[FlexibleDrive]
    worms: list[RightWorm]

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.axles.mechanism.members, *(worm.a for worm in self.worms))


class BevelPanel(NamedTuple):
    """A panel of bevel gears that are joined to each other, and their carriers."""

    joints: list[BevelMesh]

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(member for joint in self.joints for member in joint.members))


class InLinePanel(NamedTuple):
    """A panel of one reducer or one lead screw."""

    part: ClosedGearbox | PitchedRim
    members: tuple[str, ...]


def split_into_panels(axles: Axles) -> list[ParallelPanel | BevelPanel | InLinePanel]:
    """Return the panels, in no order. Every member is in at least one."""
    mechanism = axles.mechanism
    reducers = (
        InLinePanel(each, each.ends) for each in dict.fromkeys(mechanism.reducer_of.values())
    )
    screws = (
        InLinePanel(rim, (name,)) for name, rim in mechanism.pitched_rims.items() if rim.is_thread
    )
    return [*_parallel_panels(axles), *_bevel_panels(axles), *reducers, *screws]


def _bevel_panels(axles: Axles) -> Iterator[BevelPanel]:
    joints = [joint for joint in axles.mechanism.non_spur_joints if isinstance(joint, BevelMesh)]
    cluster = component_roots(axles.mechanism.members, (joint.members for joint in joints))
    for each in dict.fromkeys(cluster[joint.a] for joint in joints):
        yield BevelPanel([joint for joint in joints if cluster[joint.a] == each])


def _parallel_panels(axles: Axles) -> Iterator[ParallelPanel]:
    # A panel has neither the positions nor the modules that may show which gears are planets.
    mechanism = replace(axles.mechanism, axes=(*axles.mechanism.axes, *axles.as_axes()))
    worms = [joint for joint in mechanism.non_spur_joints if isinstance(joint, RightWorm)]
    parallel = [
        joint for joint in mechanism.listed_joints if isinstance(joint, Mesh | FlexibleDrive)
    ]
    bevels = [joint for joint in mechanism.non_spur_joints if isinstance(joint, BevelMesh)]
    # Bevels and worms are seen from the side, unless they have another job that is seen end on.
    side_on = {member for joint in bevels for member in joint.members}
    side_on |= {worm.a for worm in worms}
    side_on -= {member for joint in parallel for member in joint.members}
    side_on -= {*mechanism.stated_rims, *(worm.b for worm in worms)}
    side_on |= {*mechanism.reducer_of, *mechanism.screws}
    end_on = [member for member in mechanism.members if member not in side_on]
    bodies = defaultdict(list)
    for member in end_on:
        bodies[axles.body[member]].append(member)
    shafts = [tuple(body) for body in bodies.values() if len(body) > 1]
    panel_of = component_roots(end_on, [*shafts, *(joint.members for joint in parallel)])
    for panel in dict.fromkeys(panel_of.values()):
        part = replace(
            mechanism,
            members=tuple(member for member in end_on if panel_of[member] == panel),
            listed_joints=tuple(joint for joint in parallel if panel_of[joint.a] == panel),
            shafts=tuple(shaft for shaft in shafts if panel_of[shaft[0]] == panel),
        )
        yield _parallel_panel(mechanism, part, [w for w in worms if panel_of[w.b] == panel])


def _parallel_panel(whole: Mechanism, part: Mechanism, worms: list[RightWorm]) -> ParallelPanel:
    """Return the panel for a `part`, which so far has only its members and joints cut down."""
    members = part.members
    belts = [joint for joint in part.listed_joints if isinstance(joint, FlexibleDrive)]
    teeth = {gear: whole.gears[gear] for gear in members if gear in whole.gears}
    diameters, is_guessed = drawn_diameters(whole, members, teeth, belts)
    sizes = teeth | {member: max(round(size), 1) for member, size in diameters.items()}
    carriers = tuple(dict.fromkeys(joint.carrier for joint in part.listed_joints if joint.carrier))
    exact = sizes | diameters
    spans = [
        belt_span(belt, sizes, part.shafts, true_span(whole, belt, exact[belt.a])) for belt in belts
    ]
    stand_in = replace(
        part,
        listed_joints=(*part.meshes, *spans),
        carriers=carriers,
        gears={member: sizes[member] for member in members if member in sizes},
        internal=tuple(ring for ring in whole.internal if ring in teeth),
        held=tuple(member for member in whole.held if member in members),
        driver=whole.driver if whole.driver in members else members[0],
        target=members[-1],
        positions={},
        axes=tuple(axis for axis in whole.axes if set(axis) <= set(members)),
        modules={},
        layers={gear: layer for gear, layer in whole.layers.items() if gear in teeth},
        planets={carrier: n for carrier, n in whole.planets.items() if carrier in carriers},
    )
    stretch = {member: size / sizes[member] for member, size in diameters.items()}
    travels = whole.travels
    pitches = {travels[gear].metres / count for gear, count in teeth.items() if gear in travels}
    return ParallelPanel(Axles(stand_in), stretch, is_guessed, len(pitches) > 1, belts, worms)


def drawn_diameters(
    whole: Mechanism, members: tuple[str, ...], teeth: dict[str, int], belts: list[FlexibleDrive]
) -> tuple[dict[str, float], bool]:
    """Return how large each diameter is drawn, in modules, and whether that is a guess."""
    actual = {name: whole.diameters[name].size for name in members if name in whole.diameters}
    if not actual:
        return {}, False
    modules = (whole.travels[g].metres / PI / n for g, n in teeth.items() if g in whole.travels)
    for module in modules:
        if all(_MIN_DIAMETER <= size / module <= _MAX_DIAMETER for size in actual.values()):
            return {member: float(size / module) for member, size in actual.items()}, False
    # No gear gives a usable scale, so size the largest diameter against the largest gear.
    largest = max(actual, key=actual.__getitem__)
    has_chain = any(isinstance(belt, RollerChain) for belt in belts)
    rim = whole.rims.get(largest)
    share = 1.0
    if isinstance(rim, RoundRim):
        share = rim.drawn_size_with_chain if has_chain else rim.drawn_size
    largest_drawn = max(share * max(teeth.values(), default=60), 24)
    scaled = {m: largest_drawn * float(size / actual[largest]) for m, size in actual.items()}
    # Only the sizes of pulleys must agree with their speeds, so the rest can be made large enough.
    drawn = {m: max(size, _MIN_DIAMETER) if m in whole.rims else size for m, size in scaled.items()}
    return drawn, bool(teeth) or drawn != scaled


def true_span(whole: Mechanism, belt: FlexibleDrive, first_diameter: float) -> float | None:
    """Return a belt's centres, if it has them, at the scale at which its first wheel is drawn."""
    if not belt.centres:
        return None
    return first_diameter * 1000 * float(belt.centres.size) / (2 * radii_of(whole, belt)[0])


def belt_span(
    belt: FlexibleDrive,
    sizes: Mapping[str, int],
    shafts: tuple[tuple[str, ...], ...],
    centres: float | None,
) -> BeltSpan:
    """Return a span of some `centres`, or else one that leaves a clear run between the shafts' wheels."""
    if centres:
        return BeltSpan(belt.a, belt.b, distance=centres)

    def largest_radius(end: str) -> float:
        on_shaft = next((shaft for shaft in shafts if end in shaft), (end,))
        return max(sizes.get(member, 0) for member in on_shaft) / 2

    radii = (sizes[belt.a] + sizes[belt.b]) / 2
    is_crossed = belt.sign < 0
    usual = radii * (1.75 if is_crossed else 1.5)
    least = largest_radius(belt.a) + largest_radius(belt.b) + 5
    return BeltSpan(belt.a, belt.b, distance=max(usual, least))
