"""The stacks of a train: each set of members whose axles are parallel, with the axles' places."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain

from gearlab.common.graphs import component_roots
from gearlab.geometry.axles import Axles
from gearlab.geometry.belt_path import distance_for_whole_links
from gearlab.geometry.drives.panels import BeltSpan, belt_span, drawn_diameters, true_span
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh
from gearlab.parts.rims.wheel import WheelRim

_SIDES = (1, -1, 1j, -1j)
_REDUCER_SHAFT = 12  # What stands for its diameter, in modules.


def solid_axles(mechanism: Mechanism) -> Axles:
    """Return a train's structure with nothing engaged, and with each reducer's two shafts in line."""
    released = mechanism.released
    in_line = dict.fromkeys(reducer.ends for reducer in mechanism.reducer_of.values())
    return Axles(replace(released, axes=(*released.axes, *in_line)) if in_line else released)


def stack_roots(axles: Axles) -> dict[str, str]:
    """Return the first member of each member's stack. A bevel planet goes with its carrier."""
    mechanism = axles.mechanism
    joints = (each for each in mechanism.listed_joints if isinstance(each, Mesh | FlexibleDrive))
    groups = chain(axles.axis.items(), axles.axis_carriers.items(), (j.members for j in joints))
    return component_roots(mechanism.members, groups)


class Stack:
    """Members with parallel axles, and where each axle stands.

    Args:
        axles: The structure of the whole train.
        members: Those of this stack.
        copies: How many of each planet there are, by carrier. One that is left out has one.
    """

    def __init__(self, axles: Axles, members: tuple[str, ...], copies: Mapping[str, int]) -> None:
        mechanism = axles.mechanism
        self.axles = axles
        self.members = members
        self.copies = {carrier: copies.get(carrier, 1) for carrier in axles.carriers}
        self.meshes = [mesh for mesh in mechanism.meshes if mesh.a in members]
        joints = (joint for joint in mechanism.non_spur_joints if joint.a in members)
        self.belts = [joint for joint in joints if isinstance(joint, FlexibleDrive)]
        teeth = {gear: mechanism.gears[gear] for gear in members if gear in mechanism.gears}
        diameters, self.is_size_guessed = drawn_diameters(mechanism, members, teeth, self.belts)
        sizes = {gear: mechanism.pitch_diameters[gear] for gear in teeth} | diameters
        sizes |= {end: _REDUCER_SHAFT for end in members if end in mechanism.reducer_of}
        self.radius = {member: size / 2 for member, size in sizes.items()}
        """The pitch radius of each gear, and the radius of each pulley and wheel."""
        self.hubs = list(dict.fromkeys(map(self.hub_of, sizes)))
        """The fixed axes that have something on them or round them."""
        self.plan = PlanLayout(Axles(self._stand_in()))
        self._centres = self._oriented(self.plan.centres)

    def hub_of(self, member: str) -> str:
        """Return the fixed axis that a member is on, or goes round."""
        return self.axles.axis[self.axles.carrier_of(member) or member]

    def centre(self, member: str) -> complex:
        """Return the place of a member's axle. For a planet, that is its first copy's at the start."""
        return self._centres[member]

    def orbit(self, planet: str) -> complex:
        """Return the place of a planet's first copy, from its carrier's axis."""
        return self._centres[planet] - self._centres[self.hub_of(planet)]

    def module_of(self, gear: str) -> float:
        """Return the size of a gear's teeth, as the train gives it."""
        return 2 * self.radius[gear] / self.axles.mechanism.gears[gear]

    def belt_radii(self, belt: FlexibleDrive) -> tuple[float, float]:
        """Return the radii at which a belt runs. The second is negative if it is crossed."""
        sizes = self.axles.mechanism.sizes
        first = self.radius[belt.a]
        return first, belt.sign * first * float(sizes[belt.b] / sizes[belt.a])

    def free_side(self, member: str, favoured: complex) -> complex:
        """Return the side of a member's axle, along x or y, that is furthest from the other axles."""
        others = [self.centre(hub) - self.centre(member) for hub in self.hubs]

        def crowding(side: complex) -> float:
            return round(max(((at / side).real / abs(at) for at in others if at), default=0), 1)

        return min((favoured, *_SIDES), key=lambda side: max(crowding(side), 0))

    def _stand_in(self) -> Mechanism:
        """Return a train of only spur gears, whose axles may stand where this stack's do."""
        axles = self.axles
        mechanism = axles.mechanism
        members = tuple(member for member in self.members if member not in axles.bevel_planets)
        sized = [member for member in members if member in self.radius]
        on_axis = defaultdict(list)
        for member in members:
            on_axis[axles.axis[member]].append(member)
        coaxial = tuple(map(tuple, on_axis.values()))
        carriers = tuple(dict.fromkeys(mesh.carrier for mesh in self.meshes if mesh.carrier))
        spans = [self._span(belt, coaxial) for belt in self.belts]
        teeth = {m: mechanism.gears.get(m) or math.ceil(2 * self.radius[m]) for m in sized}
        return replace(
            mechanism,
            members=members,
            listed_joints=(*self._meshes_by_distance(), *spans),
            carriers=carriers,
            gears=teeth,
            modules={m: mechanism.module_of(m) for m in sized} if mechanism.modules else {},
            shafts=tuple(shaft for shaft in mechanism.shafts if set(shaft) <= set(members)),
            axes=tuple(group for group in coaxial if len(group) > 1 or axles.carrier_of(group[0])),
            internal=tuple(ring for ring in mechanism.internal if ring in members),
            held=(),
            driver=mechanism.driver if mechanism.driver in members else members[0],
            positions=mechanism.positions if mechanism.is_spur else {},
            layers={},
            planets={c: self.copies[c] for c in carriers if self.copies[c] > 1},
        )

    def _meshes_by_distance(self) -> list[Mesh]:
        """Return the meshes. Between two axes, those come first whose distance most others share."""
        diameters = self.axles.mechanism.pitch_diameters

        def demand(mesh: Mesh) -> tuple[frozenset[str], float]:
            ends = frozenset(self.axles.axis[end] for end in mesh.ends)
            return ends, round(mesh.centre_distance(diameters), 6)

        votes = Counter(map(demand, self.meshes))
        return sorted(self.meshes, key=lambda mesh: -votes[demand(mesh)])

    def _span(self, belt: FlexibleDrive, coaxial: tuple[tuple[str, ...], ...]) -> BeltSpan:
        radii = self.belt_radii(belt)
        sizes = {member: math.ceil(2 * radius) for member, radius in self.radius.items()}
        sizes[belt.b] = math.ceil(2 * abs(radii[1]))
        centres = true_span(self.axles.mechanism, belt, 2 * radii[0])
        distance = belt_span(belt, sizes, coaxial, centres).distance
        if belt.a in self.axles.mechanism.gears:
            distance = distance_for_whole_links(distance, radii, math.pi * self.module_of(belt.a))
        return BeltSpan(belt.a, belt.b, distance=distance)

    def _oriented(self, centres: Mapping[str, complex]) -> dict[str, complex]:
        """Return a plan's centres, from behind. Unless they were given, they are turned to suit a screen.

        The shafts of a gearbox lie one above another, and other axles side by side.
        """
        mechanism = self.plan.mechanism
        turn: complex = 1
        if not mechanism.positions:
            start = centres[self.hub_of(mechanism.driver)]
            furthest = max((centres[hub] - start for hub in self.hubs), key=abs, default=0)
            is_gearbox = mechanism.named_shafts and not self.belts
            heading = -1j if is_gearbox else 1
            rims = self.axles.mechanism.rims.values()
            if self.belts and any(isinstance(rim, WheelRim) for rim in rims):
                heading = -1  # A bicycle whose wheel turns clockwise has its pedals on the right.
            turn = heading * abs(furthest) / furthest if furthest else 1
        return {member: -(centre * turn).conjugate() for member, centre in centres.items()}
