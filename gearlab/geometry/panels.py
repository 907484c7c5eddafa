"""Cutting a drive into panels, each of which one view can show.

Members with parallel axles are seen along them, with any worm or rack at the edge of its gear. Bevel
gears are seen from the side. A shaft may run from one panel to another.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from gearlab.common.graphs import groups
from gearlab.common.pi import PI
from gearlab.geometry.axles import Axles
from gearlab.parts.belt import FlexibleDrive, RollerChain
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh
from gearlab.parts.rims.rim import RoundRim
from gearlab.parts.worm import RightWorm

_SMALLEST, _LARGEST = 8, 240  # Of a diameter that is drawn to the teeth's scale, in modules.


@dataclass(unsafe_hash=True, slots=True)
class BeltSpan(Mesh):
    """What stands for a belt or a chain in a plan: it holds two axles apart, in one plane."""

    distance: Final[float] = 0

    def centre_distance(self, across: Mapping[str, float]) -> float:
        return self.distance


class ParallelPanel(NamedTuple):
    """Members with parallel axles."""

    axles: Axles  # Of a stand-in, in which every pulley is a gear of about its size.
    stretch: dict[str, float]  # Each diameter's true size, over that of its stand-in.
    is_guessed: bool  # Whether nothing says how large those are beside the teeth.
    has_mixed_teeth: bool  # Whether its teeth are known to differ in size, though drawn alike.
    wraps: list[FlexibleDrive]
    worms: list[RightWorm]

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.axles.mechanism.members, *(worm.a for worm in self.worms))


class BevelPanel(NamedTuple):
    """Bevel gears that are joined to each other, and their carriers."""

    joints: list[BevelMesh]

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(member for joint in self.joints for member in joint.members))


def panels(axles: Axles) -> list[ParallelPanel | BevelPanel]:
    """Return the panels, in no order. Every member is in at least one."""
    return [*_flats(axles), *_bevels(axles)]


def _bevels(axles: Axles) -> Iterator[BevelPanel]:
    joints = [joint for joint in axles.mechanism.others if isinstance(joint, BevelMesh)]
    cluster = groups(axles.mechanism.members, (joint.members for joint in joints))
    for each in dict.fromkeys(cluster[joint.a] for joint in joints):
        yield BevelPanel([joint for joint in joints if cluster[joint.a] == each])


def _flats(axles: Axles) -> Iterator[ParallelPanel]:
    # A panel has neither the positions nor the modules that may show which gears are planets.
    mechanism = replace(axles.mechanism, axes=(*axles.mechanism.axes, *axles.as_axes()))
    worms = [joint for joint in mechanism.others if isinstance(joint, RightWorm)]
    level = [joint for joint in mechanism.listed if isinstance(joint, Mesh | FlexibleDrive)]
    sideways = {m for j in mechanism.others if isinstance(j, BevelMesh) for m in j.members}
    sideways |= {worm.a for worm in worms}
    sideways -= {
        *mechanism.stated_rims,
        *(worm.b for worm in worms),
        *(m for j in level for m in j.members),
    }
    shafts = defaultdict(list)
    for member in (member for member in mechanism.members if member not in sideways):
        shafts[axles.body[member]].append(member)
    seen = (member for member in mechanism.members if member not in sideways)
    panel = groups(seen, [*shafts.values(), *(joint.members for joint in level)])
    for each in dict.fromkeys(panel.values()):
        members = tuple(m for m in mechanism.members if panel.get(m) == each)
        part = replace(
            mechanism,
            members=members,
            listed=tuple(joint for joint in level if panel[joint.a] == each),
            shafts=tuple(tuple(s) for s in shafts.values() if len(s) > 1 and panel[s[0]] == each),
        )
        yield _flat(mechanism, part, [worm for worm in worms if panel[worm.b] == each])


def _flat(whole: Mechanism, part: Mechanism, worms: list[RightWorm]) -> ParallelPanel:
    """Return the panel for a `part`, which so far has only its members and joints cut down."""
    members, wraps = (
        part.members,
        [joint for joint in part.listed if isinstance(joint, FlexibleDrive)],
    )
    teeth = {gear: whole.gears[gear] for gear in members if gear in whole.gears}
    across, is_guessed = _in_modules(whole, members, teeth, wraps)
    sizes = teeth | {member: max(round(size), 1) for member, size in across.items()}
    carriers = tuple(dict.fromkeys(joint.carrier for joint in part.listed if joint.carrier))
    spans = [_span(wrap, sizes, part.shafts) for wrap in wraps]
    stand_in = replace(
        part,
        listed=(*part.meshes, *spans),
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
    stretch = {member: size / sizes[member] for member, size in across.items()}
    sized = whole.travels
    pitches = {sized[gear].metres / count for gear, count in teeth.items() if gear in sized}
    return ParallelPanel(Axles(stand_in), stretch, is_guessed, len(pitches) > 1, wraps, worms)


def _in_modules(
    whole: Mechanism, members: tuple[str, ...], teeth: dict[str, int], wraps: list[FlexibleDrive]
) -> tuple[dict[str, float], bool]:
    """Return how large each diameter is drawn, and whether that is a guess."""
    true = {member: whole.diameters[member].size for member in members if member in whole.diameters}
    sized = whole.travels
    for gear in filter(sized.get, teeth):
        module = sized[gear].metres / PI / teeth[gear]
        if all(_SMALLEST <= size / module <= _LARGEST for size in true.values()):
            return {member: float(size / module) for member, size in true.items()}, False
    if not true:
        return {}, False
    largest = max(true, key=true.__getitem__)
    has_chain = any(isinstance(wrap, RollerChain) for wrap in wraps)
    rim = whole.rims.get(largest)
    share = 1.0
    if isinstance(rim, RoundRim):
        share = rim.drawn_size_with_chain if has_chain else rim.drawn_size
    drawn = max(share * max(teeth.values(), default=60), 24)
    across = {member: drawn * float(size / true[largest]) for member, size in true.items()}
    # Only the sizes of pulleys must agree with their speeds, so the rest can be made large enough.
    shown = {m: max(size, _SMALLEST) if m in whole.rims else size for m, size in across.items()}
    return shown, bool(teeth) or shown != across


def _span(
    wrap: FlexibleDrive, sizes: Mapping[str, int], shafts: tuple[tuple[str, ...], ...]
) -> BeltSpan:
    """Leave a clear run of belt, even between the largest wheels on the two shafts."""

    def reach(end: str) -> float:
        mates = next((shaft for shaft in shafts if end in shaft), (end,))
        return max(sizes.get(mate, 0) for mate in mates) / 2

    own = (sizes[wrap.a] + sizes[wrap.b]) / 2
    clear = reach(wrap.a) + reach(wrap.b) + 5
    return BeltSpan(wrap.a, wrap.b, distance=max(own * (1.75 if wrap.sign < 0 else 1.5), clear))
